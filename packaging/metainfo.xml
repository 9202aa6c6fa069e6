<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.clearwater.minesweeper</id>
  <name>Clearwater</name>
  <summary>A beautiful, exact Minesweeper</summary>
  <developer_name>The Clearwater project</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Clear a sea of mines on boards that never need a guess, with tournament-exact controls.</p>
    <p>
      A coach says why a cell is safe and why a game was lost. Every game is kept, with records and
      replays, and all of it can be played with a keyboard and a screen reader. It works offline.
    </p>
  </description>
  <launchable type="desktop-id">Clearwater.desktop</launchable>
  <provides>
    <binary>clearwater</binary>
    <binary>clearwater-cli</binary>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>application/x-hexcells-level</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
