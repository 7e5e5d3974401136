<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="playing-cards" title="Playing cards" version="1.1.0"
        cover="cover.svg">
  <description>A pack of 52 with jokers, for any game that you know. Two to eight players.</description>

  <system open="true">
    <cards id="pack" list="cards.csv" face="card.svg" back="back.svg"/>
    <cards id="jokers" back="back.svg">
      <card id="joker" copies="2" face="joker.svg"/>
    </cards>
  </system>

  <game id="free" title="Free play" free-play="true" help="help.md" width="1400" height="900">
    <seats count="8"/>
    <option id="players" min="2" max="8" default="2"/>
    <option id="jokers" values="0 1 2" default="2"/>
    <option id="lowest" title="Pack" default="2">
      <value id="2" title="52 cards"/>
      <value id="6" title="36 cards">Sixes to aces.</value>
      <value id="7" title="32 cards">Sevens to aces.</value>
      <value id="9" title="24 cards">Nines to aces.</value>
    </option>

    <group id="in-use" of="pack" where="rank >= lowest"/>
    <deck id="draw" title="Stock" of="in-use jokers" copies="if(@id = joker, jokers, 1)"
          discard="discard" x="100" y="430">
      <on event="empty"/>
    </deck>
    <pile id="discard" title="Discards" x="280" y="430"/>
    <row id="trick" trick="true" x="700" y="430" width="620" height="196"/>
    <pile id="won" title="Won" each-seat="true" face="down"
          x="120 285 450 615 780 945 1110 1275" y="770"/>
    <track id="score" each-seat="true" min="-99999" max="99999"/>

    <turn ends="never"/>
    <on command="play" title="Play to the trick" for="piece" zones="hand"><move to="trick"/></on>
    <on command="win" title="Take the trick" when="count(trick) + count(table) > 0">
      <move from="trick" to="won"/>
      <move from="table" to="won"/>
      <move from="stacks" to="won"/>
    </on>
    <on command="collect" title="Collect and shuffle" confirm="Take back every card, hands too?">
      <for-each-seat>
        <move from="hand" to="draw"/>
        <move from="won" to="draw"/>
      </for-each-seat>
      <move from="trick" to="draw"/>
      <move from="stacks" to="draw"/>
      <move from="table" to="draw"/>
      <prepare deck="draw"/>
    </on>
  </game>

  <game id="hearts" title="Hearts" cover="cover-hearts.svg" help="hearts.md" width="680" height="740">
    <description>Duck the hearts and the queen of spades, or take them all and shoot the moon.</description>
    <seat id="south"/> <seat id="west"/> <seat id="north"/> <seat id="east"/>
    <option id="target" title="Play to" default="100">
      <value id="0" title="One hand"/>
      <value id="50" title="50 points"/>
      <value id="100" title="100 points"/>
    </option>

    <hand id="passing"/>
    <deck id="draw" title="Stock" of="pack" x="340" y="108"/>
    <row id="trick" trick="true" x="340" y="108" width="554" height="196"/>
    <row id="last-trick" trick="true" x="340" y="348" width="554" height="196"/>
    <pile id="won" each-seat="true" face="down" x="85 255 425 595" y="592"/>
    <rules script="hearts.lua"/>
  </game>
</module>
