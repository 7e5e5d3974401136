<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="four-field-kono" title="Four-field kono" version="1.0.0">
  <description>
    A traditional Korean game on the piecepack. Step to an empty square, or jump one of your own
    coins to capture the enemy just beyond it. You lose with one coin left, or with no move.
  </description>

  <system from="piecepack"/>

  <game id="kono" title="Four-field kono" width="440" height="440">
    <seat id="day" colour="#cf3b32"/>
    <seat id="night" colour="#2563b8"/>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <area id="field" x="220" y="220" width="400" height="400"/>
    <grid id="board" columns="4" rows="4" cell="100" x="220" y="220"/>
    <rules script="kono.lua" minutes="minutes" increment="increment"/>
  </game>
</module>
