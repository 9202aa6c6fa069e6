<?xml version="1.0" encoding="UTF-8"?>
<!--
  No mouse bindings: to focus on click, openbox holds each press while it thinks, and input sent
  meanwhile lands wherever the pointer has got to. Under load, that moves clicks to other cells.
-->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard>
    <keybind key="W-q"><action name="Close"/></keybind>
  </keyboard>
  <mouse>
    <!-- With no binding at all, openbox would use its defaults. -->
    <context name="Close">
      <mousebind button="Left" action="Click"><action name="Close"/></mousebind>
    </context>
  </mouse>
</openbox_config>
