<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="playing-cards" title="Playing cards" version="1.0.0"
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
          discard="discard" x="610" y="450">
      <on event="empty"/>
    </deck>
    <pile id="discard" title="Discards" x="790" y="450"/>
    <pile id="won" title="Won" each-seat="true" face="down"
          x="110 1290 1290 110 110 1290 480 920" y="740 130 740 130 435 435 130 130"/>
    <track id="score" each-seat="true" min="-99999" max="99999"/>

    <turn ends="never"/>
    <on command="win" title="Take the trick" when="count(table) > 0">
      <move from="table" to="won"/>
    </on>
    <on command="collect" title="Collect and shuffle" confirm="Take back every card, hands too?">
      <for-each-seat>
        <move from="hand" to="draw"/>
        <move from="won" to="draw"/>
      </for-each-seat>
      <move from="stacks" to="draw"/>
      <move from="table" to="draw"/>
      <prepare deck="draw"/>
    </on>
  </game>
</module>
