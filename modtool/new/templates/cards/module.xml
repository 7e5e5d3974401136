<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>A card game.</description>

  <!-- What is in the box. Lengths are in half millimetres; a playing card is 126 by 176. -->
  <system>
    @CARDS@
  </system>

  <game id="standard" help="help.md">
    <!-- The lobby offers each option. "players" says how many of the seats are used. -->
    <seats count="6"/>
    <option id="players" min="1" max="6" default="2"/>
    <option id="hand-size" title="Cards to start with" min="0" max="20" default="@HAND@"/>
    <require that="@COUNT@ >= @players * hand-size">There are not enough cards for such hands.</require>

    <!-- A deck is shuffled, and shuffled again with its discards when it runs out. x and y are a
         centre; a zone without them goes to the right of the one before. -->
    <deck id="draw" title="Draw pile" of="@IN-DECK@" discard="discard"/>
    <pile id="discard" title="Discards"/>
    @MORE-DECKS@
    <row id="played" title="In play" x="450" y="400" width="820" height="200"/>
    <track id="score" each-seat="true"/>

    <!-- A handler runs its steps when its event comes. -->
    <on event="setup">
      <deal deck="draw" count="hand-size"/>
    </on>
    <turn ends="in-order"/>
    <on event="turn-end"><move from="played" to="discard"/></on>

    <!-- An entry in the menu of every card in a hand. -->
    <on command="play" for="piece" zones="hand"><move to="played"/></on>
  </game>
</module>
