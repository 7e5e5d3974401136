<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="gears-of-war" title="Gears of War" version="1.0.0"
        cover="cover.svg">
  <description>
    The AI deck of Gears of War: The Board Game, shuffled anew before anyone can count it out.
    A companion for those who own the game.
  </description>

  <system>
    <board id="mat" image="mat.svg" width="1100" height="600"/>
    <cards id="ai" count="99" digits="2" title="AI card {{number}}" face="card.svg" back="back.svg"/>
    <dummy id="dummy" like="ai" face="dummy.svg"/>
  </system>

  <game id="ai-deck" kind="companion" title="AI deck" help="help.md" width="1100" height="600">
    <seats count="4"/>
    <option id="players" min="1" max="4" default="2"/>
    <option id="cards" title="AI cards in the mission" min="1" max="99" default="20"/>
    <option id="stand-in" title="Card that plays the Dummy" min="0" max="99"
            help="0 is the blank Dummy. Any number that the mission does not use will do."/>
    <require that="stand-in = 0 or stand-in > cards">
      Card {stand-in} is one of the mission's {cards}, so it cannot be the Dummy.
      Choose a higher number, or 0 for the blank one.
    </require>

    <group id="marker" of="dummy ai" where="piece.number = stand-in"/>
    <deck id="draw" title="AI deck" of="ai" where="cards >= number" discard="discard"
          x="150" y="160" forbid="shuffle cut">
      <on event="prepare">
        <shuffle/>
        <split parts="2"/>
        <insert pieces="marker" part="2"/>
        <shuffle part="2"/>
        <stack/>
      </on>
      <on event="draw" pieces="marker" title="Dummy">
        <set-aside/>
        <next-deck/>
        <redraw/>
      </on>
    </deck>
    <row id="current" title="This turn" x="550" y="160" width="440" height="190"/>
    <pile id="discard" title="Discards" x="950" y="160"/>
    <pile id="aside" title="Set aside" x="150" y="430" forbid="all"/>
    <row id="in-play" title="Stays in play" x="670" y="430" width="680" height="190"/>

    <turn ends="in-order" confirm="You have not drawn an AI card this turn."
          confirm-when="count(current) = 0"/>
    <on event="turn-end"><move from="current" to="discard"/></on>
    <on event="typical-turn"><draw deck="draw" to="current"/></on>
    <on command="draw-ai" title="Draw an AI card"><draw deck="draw" to="current"/></on>
    <on command="stay" title="Keep in play" for="piece" zones="current hand">
      <move to="in-play"/>
    </on>
  </game>
</module>
