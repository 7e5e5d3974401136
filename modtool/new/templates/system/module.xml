<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>Take one, two or three coins. Whoever takes the last one loses.</description>

  <!-- All components come from that module; "modtool pack" copies them in. Any other will do. -->
  <system from="piecepack"/>

  <game id="standard">
    <seat id="first"/>
    <seat id="second"/>
    <option id="coins" min="4" max="24" default="15"/>
    <deck id="bag" of="coins" bag="true" x="110" y="120" width="100" height="100"/>
    <grid id="heap" columns="6" rows="4" cell="100" x="520" y="260"/>
    <rules script="rules.lua"/>
  </game>
</module>
