<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="italian-cards" title="Italian cards" version="1.0.0"
        cover="cover.svg">
  <description>Forty cards in coins, cups, swords and clubs.</description>

  <!-- In the list, strength and points are those of Briscola, and prime is for Scopa's primiera. -->
  <system title="Italian cards" open="true">
    <cards id="pack" list="cards.csv" face="card.svg" back="back.svg" width="110" height="180"/>
  </system>

  <game id="free" title="Free play" free-play="true" help="help/free.md" width="1200" height="860">
    <description>The pack of forty, for any game that you know.</description>
    <seats count="6"/>
    <option id="players" min="2" max="6" default="2"/>

    <deck id="draw" title="Stock" of="pack" discard="discard" x="100" y="400">
      <on event="empty"/>
    </deck>
    <pile id="discard" title="Discards" x="240" y="400"/>
    <row id="trick" trick="true" x="640" y="400" width="620" height="200"/>
    <pile id="won" each-seat="true" face="down" x="100 300 500 700 900 1100" y="720"/>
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

  <game id="briscola" title="Briscola" cover="cover-briscola.svg" help="help/briscola.md"
        width="700" height="760">
    <description>Three cards in hand, a suit of trumps, and 120 points to fight over.</description>
    <seats count="4"/>
    <option id="players" default="2">
      <value id="2" title="2"/>
      <value id="4" title="4">In pairs: players 1 and 3 against 2 and 4.</value>
    </option>

    <deck id="draw" title="Stock" of="pack" x="85" y="350"/>
    <row id="trump" title="Briscola" x="85" y="110" width="130" height="200"/>
    <row id="trick" trick="true" x="430" y="110" width="490" height="200"/>
    <row id="last-trick" trick="true" x="430" y="350" width="490" height="200"/>
    <pile id="won" each-seat="true" face="down" x="85 260 435 610" y="600"/>
    <rules script="sides.lua briscola.lua"/>
  </game>

  <game id="scopa" title="Scopa" cover="cover-scopa.svg" help="help/scopa.md"
        width="700" height="940">
    <description>Capture cards by their sum, hunt the seven of coins, and sweep the table.</description>
    <seats count="4"/>
    <option id="players" default="2">
      <value id="2" title="2"/>
      <value id="4" title="4">In pairs: players 1 and 3 against 2 and 4.</value>
    </option>
    <option id="target" title="Play to" default="11">
      <value id="0" title="One hand"/>
      <value id="11" title="11 points"/>
      <value id="16" title="16 points"/>
      <value id="21" title="21 points"/>
    </option>

    <row id="middle" title="On the table" x="350" y="205" width="650" height="390"/>
    <deck id="draw" title="Stock" of="pack" x="85" y="545"/>
    <row id="last-capture" trick="true" x="430" y="545" width="490" height="200"/>
    <pile id="won" each-seat="true" face="down" x="85 260 435 610" y="790"/>
    <rules script="sides.lua scopa.lua"/>
  </game>
</module>
