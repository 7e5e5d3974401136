<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>A card-driven game whose deck ends when nobody expects it.</description>

  <!-- What is in the box. Lengths are in half millimetres; a playing card is 126 by 176. -->
  <system>
    @CARDS@
    <!-- It has the back and size of those cards, so nobody can see it coming. -->
    <dummy id="dummy" like="cards"/>
    <die id="die" copies="2"/>
  </system>

  <game id="standard" help="help.md">
    <seat id="north"/>
    <seat id="south"/>

    <!-- The lobby offers each option, beside a chart of what it does to the deck. -->
    <option id="fog" title="End of the deck">
      <value id="dummy" title="The Dummy">When it comes up, the next turn is the deck's last.</value>
      <value id="none" title="Play every card"/>
    </option>
    <option id="decks" values="1 2 3" help="How many times the game goes through the cards."/>
    <option id="hand-size" title="Cards a turn" min="0" max="20" default="@HAND@"/>
    <require that="@COUNT@ >= 2 * hand-size">There are not enough cards for such hands.</require>

    <deck id="draw" title="Draw pile" of="@IN-DECK@" discard="discard" passes="decks">
      <!-- For every deck: the Dummy hides somewhere in the bottom half. -->
      <on event="prepare" when="fog=dummy">
        <shuffle/>
        <split parts="2"/>
        <insert pieces="dummy" part="2"/>
        <shuffle part="2"/>
        <stack/>
      </on>
      <!-- Whoever draws it shows it, and takes another card. -->
      <on event="draw" pieces="dummy" when="fog=dummy">
        <set-aside/>
        <redraw else-from="discard"/>
        <end-deck after-turns="1"/>
      </on>
    </deck>
    <!-- x and y are a centre. A zone without them goes to the right of the one before. -->
    <pile id="discard" title="Discards"/>
    <pile id="aside" title="Set aside" when="fog=dummy" forbid="all"/>
    @MORE-DECKS@
    <row id="dice" of="die" width="160" height="84"/>
    <row id="played" title="Played this turn" x="450" y="400" width="820" height="200"/>
    <track id="score" each-seat="true"/>

    <on event="turn-end"><move from="played" to="discard"/></on>
    <!-- Before every turn, the first too. -->
    <on event="between-turns"><deal deck="draw" until="count(hand) >= hand-size"/></on>
    <!-- What players do in a usual turn. Only "modtool odds" and the chart use it. -->
    <on event="typical-turn"><for-each-seat><move from="hand" to="discard"/></for-each-seat></on>

    <on command="play" for="piece" zones="hand"><move to="played"/></on>
    <on command="roll"><roll from="dice"/></on>
  </game>
</module>
