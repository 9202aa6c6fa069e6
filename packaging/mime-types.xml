<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="clearwater"/>
    <!-- The weight outranks video types that claim the same extension. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷盘面</comment>
    <icon name="clearwater"/>
    <glob pattern="*.abf"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-hexcells-level">
    <comment>Hexcells level</comment>
    <comment xml:lang="zh_CN">Hexcells 关卡</comment>
    <icon name="clearwater"/>
    <glob pattern="*.hexcells"/>
  </mime-type>
</mime-info>
