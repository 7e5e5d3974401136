<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>Get four in a row. The server keeps the rules, and offers a practice opponent.</description>

  <!-- What is in the box. Lengths are in half millimetres. -->
  <system>
    <board id="board" image="board.svg" width="600" height="600"/>
    <token id="sun" face="sun.svg" copies="13" width="80"/>
    <token id="moon" face="moon.svg" copies="13" width="80"/>
  </system>

  <game id="standard" help="help.md">
    <seat id="sun" colour="#d98e0b"/>
    <seat id="moon" colour="#5a63c9"/>
    <!-- The script finds each option in position.options. -->
    <option id="length" title="In a row" min="3" max="5" default="4"/>
    <option id="minutes" title="Minutes each" min="0" max="60" help="0 is no clock."/>
    <!-- Its cells are called a1 to e5. It draws nothing, so it lies over the board. -->
    <grid id="squares" columns="5" rows="5" cell="100" x="300" y="300"/>
    <rules script="rules.lua" minutes="minutes"/>
  </game>
</module>
