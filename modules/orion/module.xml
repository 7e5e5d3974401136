<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="orion" title="Orion" version="1.0.0"
        cover="art/cover.svg">
  <description>
    Twenty-five rotors that hand pieces to one another, after the Parker Brothers system of 1971.
  </description>

  <system title="Orion" open="true">
    <board id="plain" image="art/board.svg" width="920" height="920"/>
    <board id="sided" image="art/board-sided.svg" width="920" height="920"/>
    <token id="rotor" face="art/rotor.svg" copies="25" width="160" height="160"/>
    <tokens id="pieces" list="pieces.csv" face="art/piece.svg" back="art/back.svg"
            width="148" height="60"/>
  </system>

  <game id="lines-of-action" title="Orion Lines of Action" cover="art/cover-lines-of-action.svg"
        help="help/lines-of-action.md" boards="plain" width="920" height="920">
    <description>
      Turn the rotors until your six pieces meet. Fogtable's own adaptation.
    </description>
    <seat id="red" colour="#e0483f"/>
    <seat id="blue" colour="#3b8fe6"/>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <grid id="board" shape="rotors" rotor="rotor" columns="5" rows="5" cell="160" x="460" y="460"/>
    <rules script="rotors.lua lines-of-action.lua" minutes="minutes" increment="increment"/>
  </game>

  <game id="hex" title="Orion Hex" cover="art/cover-hex.svg" help="help/hex.md" boards="sided"
        width="920" height="920">
    <description>
      Join your two sides on a board that will not keep still. Fogtable's own adaptation.
    </description>
    <seat id="red" colour="#e0483f"/>
    <seat id="blue" colour="#3b8fe6"/>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <grid id="board" shape="rotors" rotor="rotor" columns="5" rows="5" cell="160" x="460" y="460"/>
    <rules script="rotors.lua hex.lua" minutes="minutes" increment="increment"/>
  </game>

  <game id="free" title="Free play" free-play="true" cover="art/cover.svg" help="help/free.md"
        boards="plain" width="920" height="1050">
    <description>The rotors and four colours of pieces, with no referee.</description>
    <seats count="4"/>
    <option id="players" min="1" max="4" default="2"/>
    <grid id="board" shape="rotors" rotor="rotor" columns="5" rows="5" cell="160" x="460" y="460"/>
    <pile id="reds" of="red" x="160" y="980"/>
    <pile id="blues" of="blue" x="360" y="980"/>
    <pile id="yellows" of="yellow" x="560" y="980"/>
    <pile id="greens" of="green" x="760" y="980"/>
    <turn ends="never"/>
  </game>
</module>
