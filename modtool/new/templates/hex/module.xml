<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>A hex wargame. The players move the counters, and keep the rules themselves.</description>

  <!-- What is in the box. Lengths are in half millimetres. -->
  <system>
    <board id="map" image="map.svg" width="960" height="540"/>
    <!-- One row of the list a kind of counter. Its columns fill the gaps in both pictures. -->
    <tokens id="units" list="units.csv" face="unit.svg" reverse="reduced.svg" sides="Full Reduced"
            width="44"/>
    <die id="die"/>
  </system>

  <game id="battle" help="help.md" removed="lost">
    <seat id="blue" colour="#3f87d9"/>
    <seat id="red" colour="#d9534f"/>

    <!-- Counters snap to its cells, from 0101 at the top left. "cell" is the distance between
         neighbours; x and y, its centre. -->
    <grid id="hexes" shape="hex-flat" columns="17" rows="8" cell="60" x="480" y="270"
          show-numbers="true"/>
    <row id="blue-reserve" of="units" where="side = blue" x="200" y="610" width="380" height="60"/>
    <row id="red-reserve" of="units" where="side = red" x="760" y="610" width="380" height="60"/>
    <row id="dice" of="die" x="480" y="610" width="84" height="76"/>
    <row id="lost" title="Eliminated" x="480" y="730" width="940" height="60"/>
    <track id="points" each-seat="true"/>

    <turn ends="in-order"/>
    <on event="turn-end" when="@turn = 12">
      <end-game when="points:blue > points:red" winner="blue">Blue wins, {points:blue} to {points:red}.</end-game>
      <end-game winner="red">Red wins, {points:red} to {points:blue}.</end-game>
    </on>

    <!-- A button. The words in braces are worked out when it is pressed. -->
    <on command="combat" title="Roll for combat">
      <roll from="dice"/>
      <say>{if(@rolled > 4, 'The defender loses a step.', 'No effect.')}</say>
    </on>
  </game>
</module>
