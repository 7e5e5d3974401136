<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="alhambra" title="Alhambra" version="1.0.0"
        cover="cover.svg">
  <description>
    The money, the scoring cards and the bag of buildings of Alhambra.
    A companion for those who own the game.
  </description>

  <system>
    <board id="mat" image="mat.svg" width="1500" height="960"/>
    <cards id="money" list="money.csv" copies="3" face="money.svg" back="back.svg"/>
    <cards id="scoring" count="2" title="Scoring {{number}}" face="scoring.svg" back="back.svg"/>
    <cards id="buildings" list="buildings.csv" title="{{kind}} {{price}}"
           face="tile.svg" back="tile-back.svg" width="110" height="110"/>
  </system>

  <game id="standard" kind="companion" help="help.md" width="1500" height="960">
    <seats count="6"/>
    <option id="players" min="2" max="6" default="3"/>

    <deck id="draw" title="Money" of="money" copies="if(@players = 2, 2, 3)" discard="discard"
          x="130" y="150" forbid="shuffle cut">
      <on event="prepare" when="pass(here) = 1">
        <split parts="5"/>
        <insert pieces="scoring-1" part="2"/> <shuffle part="2"/>
        <insert pieces="scoring-2" part="4"/> <shuffle part="4"/>
        <stack/>
      </on>
      <on event="draw" pieces="scoring" title="Scoring card">
        <set-aside/>
        <say alert="true">Scoring round {number}: count the buildings and the walls.</say>
        <redraw/>
      </on>
    </deck>
    <row id="market" title="Money to take" capacity="4" x="550" y="150" width="600" height="190"/>
    <pile id="discard" title="Paid" x="970" y="150"/>
    <row id="aside" title="Scored" x="1260" y="150" width="300" height="190" forbid="all"/>

    <deck id="bag" title="Buildings" of="buildings" bag="true" x="130" y="380" width="110" height="110"/>
    <row id="blue" title="For blue" capacity="1" x="320" y="380" width="130" height="130"/>
    <row id="green" title="For green" capacity="1" x="480" y="380" width="130" height="130"/>
    <row id="orange" title="For orange" capacity="1" x="640" y="380" width="130" height="130"/>
    <row id="yellow" title="For yellow" capacity="1" x="800" y="380" width="130" height="130"/>
    <row id="neutral" title="Third collector" when="@players = 2"
         x="1180" y="380" width="500" height="130"/>
    <row id="bought" title="Buildings" each-seat="true" width="680" height="116"
         x="390 1110 390 1110 390 1110" y="560 560 715 715 870 870"/>
    <track id="score" each-seat="true"/>

    <on event="setup">
      <shuffle zone="draw"/>
      <deal deck="draw" until="public(sum(hand, value) >= 20)"/>
      <draw deck="draw" count="4" to="market"/>
      <prepare deck="draw"/>
      <draw when="@players = 2" deck="bag" count="6" to="neutral"/>
    </on>
    <turn ends="in-order"/>
    <on event="between-turns">
      <draw deck="draw" count="4" to="market"/>
      <draw when="count(bag) > 0" deck="bag" to="blue"/>
      <draw when="count(bag) > 0" deck="bag" to="green"/>
      <draw when="count(bag) > 0" deck="bag" to="orange"/>
      <draw when="count(bag) > 0" deck="bag" to="yellow"/>
      <say when="4 > count(blue) + count(green) + count(orange) + count(yellow)" alert="true">
        The bag cannot fill the market. Give out the last buildings, and score a third time.
      </say>
    </on>
    <on event="typical-turn"><move from="market" count="1" to="discard"/></on>

    <on command="take" title="Take into my hand" for="piece" zones="market"><move to="hand"/></on>
    <on command="pay" for="piece" zones="hand"><move to="discard"/></on>
    <on command="buy" for="piece" zones="blue green orange yellow"><move to="bought"/></on>
  </game>
</module>
