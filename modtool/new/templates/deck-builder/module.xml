<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>A deck-builder: buy better cards for your own deck, and houses for points.</description>

  <!-- What is in the box. Lengths are in half millimetres; a playing card is 126 by 176. -->
  <system>
    <!-- A row of a list a kind of card. Its columns are properties, and fill the gaps in the face. -->
    <cards id="starters" list="starters.csv" face="card.svg" back="back.svg"/>
    <cards id="goods" list="goods.csv" face="card.svg" back="back.svg"/>
  </system>

  <game id="standard" help="help.md" width="960" height="760">
    <seat id="first" title="First player" colour="#3f78c9"/>
    <seat id="second" title="Second player" colour="#cf4a38"/>
    <option id="rounds" min="2" max="20" default="8" help="Each player has this many turns."/>

    <deck id="supply" of="goods" x="95" y="115" forbid="all">
      <on event="empty"><call procedure="finish"/></on>
    </deck>
    <row id="market" x="565" y="115" width="730" height="190" forbid="all"/>
    <row id="played" title="Played this turn" x="480" y="360" width="900" height="190" forbid="all"/>

    <!-- Every seat has these. "draw" means that of the seat that acts, and "draw:first" a certain
         one. When a deck runs out, its own discards are shuffled into the next. -->
    <deck id="draw" title="Deck" each-seat="true" of="starters" copies="if(@id = penny, 8, 2)"
          discard="discard" x="95 865" y="610" forbid="all"/>
    <pile id="discard" title="Discards" each-seat="true" x="285 675" y="610" forbid="all"/>
    <track id="purse" title="Coins" max="99" x="480" y="560" width="160" height="60"/>
    <track id="score" title="Points" each-seat="true" start="2"/>

    <on event="setup">
      <draw deck="supply" count="5" to="market"/>
      <for-each-seat><draw deck="draw" count="5"/></for-each-seat>
    </on>

    <turn ends="in-order"/>
    <on event="turn-end">
      <move from="played" to="discard"/>
      <move from="hand" to="discard"/>
      <set name="purse" value="0"/>
      <call procedure="finish" when="@turn = 2 * rounds"/>
      <draw deck="draw" count="5"/>
    </on>

    <!-- A button, and two entries in the menus of cards. -->
    <on command="play-all" title="Play my hand" when="@seat = @active and count(hand) > 0">
      <set name="purse" value="purse + public(sum(hand, coins))"/>
      <set name="due" value="public(sum(hand, draws))"/>
      <move from="hand" to="played"/>
      <draw deck="draw" count="due"/>
    </on>
    <on command="play" for="piece" zones="hand" when="@seat = @active">
      <move to="played"/>
      <set name="purse" value="purse + coins"/>
      <draw deck="draw" count="draws"/>
    </on>
    <on command="buy" for="piece" zones="market" when="@seat = @active">
      <require that="purse >= cost">That costs {cost}, and you have {purse}. Play cards for coins first.</require>
      <set name="purse" value="purse - cost"/>
      <set name="score" value="score + points"/>
      <move to="discard"/>
      <draw deck="supply" to="market"/>
    </on>
    <property name="due" value="0"/>

    <procedure id="finish">
      <end-game when="score:first > score:second" winner="first">
        The first player wins, {score:first} to {score:second}.
      </end-game>
      <end-game winner="second">The second player wins, {score:second} to {score:first}.</end-game>
    </procedure>
  </game>
</module>
