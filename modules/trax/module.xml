<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="trax" title="Trax" version="1.0.0"
        cover="art/cover-trax.svg">
  <description>Loops and lines from one kind of tile, with no board. By David Smith.</description>

  <system title="Trax" open="false">
    <token id="tile" title="Tile" face="art/straights.svg" reverse="art/curves.svg"
           back="art/back.svg" sides="Straights Curves" copies="64" endless="true"
           width="100" height="100"/>
  </system>

  <game id="trax" title="Trax" cover="art/cover-trax.svg" help="help/trax.md" width="900"
        height="900">
    <description>Make a loop or a line of your colour, within eight tiles by eight.</description>
    <seat id="white" colour="#f7f1e3"/>
    <seat id="black" colour="#26211f"/>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <grid id="tiles" shape="plane" cell="100" x="450" y="450"/>
    <rules script="tiles.lua trax.lua" minutes="minutes" increment="increment"/>
  </game>

  <game id="unlimited" title="Unlimited Trax" cover="art/cover-unlimited.svg"
        help="help/unlimited.md" width="900" height="900">
    <description>Loops and lines, with endless tiles and room for them all.</description>
    <seat id="white" colour="#f7f1e3"/>
    <seat id="black" colour="#26211f"/>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <grid id="tiles" shape="plane" cell="100" x="450" y="450"/>
    <rules script="tiles.lua trax.lua" minutes="minutes" increment="increment"/>
  </game>

  <game id="loop" title="Loop Trax" cover="art/cover-loop.svg" help="help/loop.md" width="900"
        height="900">
    <description>Only a loop wins. The best way to learn.</description>
    <seat id="white" colour="#f7f1e3"/>
    <seat id="black" colour="#26211f"/>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <grid id="tiles" shape="plane" cell="100" x="450" y="450"/>
    <rules script="tiles.lua trax.lua" minutes="minutes" increment="increment"/>
  </game>

  <game id="free" title="Free play" free-play="true" cover="art/cover-free.svg" help="help/free.md"
        width="1300" height="1100">
    <description>Sixty-four tiles, with no referee.</description>
    <seat id="white" colour="#f7f1e3"/>
    <seat id="black" colour="#26211f"/>
    <grid id="tiles" shape="plane" cell="100" x="750" y="550"/>
    <pile id="supply" title="Tiles" of="tile" x="400" y="550"/>
    <turn ends="never"/>
  </game>
</module>
