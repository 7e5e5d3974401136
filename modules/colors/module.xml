<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="colors" title="Colors" version="1.0.0"
        cover="art/cover-colors.svg">
  <description>Forty-nine squares, and seven pieces in each of seven colours.</description>

  <system title="Colors" open="false">
    <board id="squares" image="art/board.svg" width="760" height="760" x="380" y="520"/>
    <tokens id="pieces" list="pieces.csv" copies="7" face="art/piece.svg" back="art/back.svg"
            width="84" height="84"/>
  </system>

  <game id="colors" title="Colors" cover="art/cover-colors.svg" help="help/colors.md"
        width="760" height="1040">
    <description>Take pieces in lines, and end with even numbers. By Ennio Peres.</description>
    <seat id="first"/>
    <seat id="second"/>
    <option id="layout" default="random">
      <value id="random" title="At random"/>
      <value id="placed" title="Placed in turn">
        The players fill the board first, with no luck.
      </value>
    </option>
    <option id="zero" title="None of a colour" default="even">
      <value id="even" title="Scores">Zero is even, so there is no draw.</value>
      <value id="nothing" title="Does not score"/>
    </option>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <grid id="board" columns="7" rows="7" cell="100" x="380" y="520"/>
    <row id="taken" each-seat="true" grouped="true" x="380 380" y="965 55" width="750"
         height="100"/>
    <deck id="bag" of="pieces" bag="true" when="layout = random" x="380" y="965"/>
    <pile id="red-supply" title="Red" of="red" when="layout = placed" x="50" y="1120"/>
    <pile id="orange-supply" title="Orange" of="orange" when="layout = placed" x="160" y="1120"/>
    <pile id="yellow-supply" title="Yellow" of="yellow" when="layout = placed" x="270" y="1120"/>
    <pile id="green-supply" title="Green" of="green" when="layout = placed" x="380" y="1120"/>
    <pile id="light-blue-supply" title="Light blue" of="light-blue" when="layout = placed"
          x="490" y="1120"/>
    <pile id="blue-supply" title="Blue" of="blue" when="layout = placed" x="600" y="1120"/>
    <pile id="violet-supply" title="Violet" of="violet" when="layout = placed" x="710" y="1120"/>
    <rules script="colors.lua" minutes="minutes" increment="increment"/>
  </game>

  <game id="entropy" title="Entropy" cover="art/cover-entropy.svg" help="help/entropy.md"
        width="760" height="910">
    <description>Order makes patterns, and Chaos spoils them. By Eric Solomon.</description>
    <seat id="first"/>
    <seat id="second"/>
    <option id="minutes" title="Minutes each" min="0" max="180" default="0" help="0 is no clock."/>
    <option id="increment" title="Seconds added a move" min="0" max="60" default="0"/>
    <grid id="board" columns="7" rows="7" cell="100" x="380" y="520"/>
    <deck id="bag" of="pieces" bag="true" x="310" y="65"/>
    <pile id="drawn" title="To place" x="450" y="65"/>
    <rules script="entropy.lua" minutes="minutes" increment="increment"/>
  </game>

  <game id="free" title="Free play" free-play="true" cover="art/cover-free.svg" help="help/free.md"
        width="900" height="1040">
    <description>The board and the bag, with no referee.</description>
    <seat id="first"/>
    <seat id="second"/>
    <grid id="board" columns="7" rows="7" cell="100" x="380" y="520"/>
    <row id="taken" each-seat="true" grouped="true" x="380 380" y="965 55" width="750"
         height="100"/>
    <deck id="bag" of="pieces" bag="true" x="830" y="520"><on event="empty"/></deck>
    <track id="score" each-seat="true" max="999"/>
    <turn ends="never"/>
    <on command="collect" title="Return all to the bag" confirm="Clear the board?">
      <for-each-seat>
        <move from="hand" to="bag"/>
        <move from="taken" to="bag"/>
      </for-each-seat>
      <move from="board" to="bag"/>
      <move from="table" to="bag"/>
    </on>
  </game>
</module>
