<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>Follow suit and take the most tricks. The server keeps the rules.</description>

  <!-- The pack of the bundled playing cards. Each card has a suit, and a rank from 2 to 14. -->
  <system from="playing-cards"/>

  <game id="standard" help="help.md" width="680" height="740">
    <seats count="4"/>
    <!-- The script finds each option in position.options. -->
    <option id="players" min="2" max="4" default="3"/>
    <option id="cards" title="Cards each" min="1" max="13" default="7"/>
    <option id="trumps">
      <value id="spades"/>
      <value id="hearts"/>
      <value id="diamonds"/>
      <value id="clubs"/>
      <value id="none"/>
    </option>

    <!-- A card that is played to a trick="true" row shows who played it, and has an owner in Lua. -->
    <row id="trick" trick="true" x="420" y="108" width="500" height="196"/>
    <row id="last-trick" trick="true" x="420" y="348" width="500" height="196"/>
    <deck id="draw" title="Stock" of="pack" x="85" y="108"/>
    <pile id="won" each-seat="true" face="down" x="85 255 425 595" y="592"/>

    <on event="setup"><deal deck="draw" count="cards"/></on>
    <rules script="rules.lua"/>
  </game>
</module>
