<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="pandemic" title="Pandemic" version="1.0.0"
        cover="cover.svg">
  <description>
    Both decks of Pandemic, with the Epidemics spread for you and the infections put back on top.
    A companion for those who own the game.
  </description>

  <system>
    <board id="mat" image="mat.svg" width="1400" height="860"/>
    <cards id="cities" list="cities.csv" prefix="city-" digits="2" face="city.svg" back="back.svg"/>
    <cards id="events" count="5" prefix="event-" title="Event {{number}}"
           face="event.svg" back="back.svg"/>
    <cards id="epidemic" count="6" title="Epidemic" face="epidemic.svg" back="back.svg"/>
    <cards id="infections" list="cities.csv" prefix="infection-" digits="2"
           face="infection.svg" back="infection-back.svg"/>
  </system>

  <game id="standard" kind="companion" help="help.md" removed="removed" width="1400" height="860">
    <seats count="4"/>
    <option id="players" min="2" max="4" default="2"/>
    <option id="epidemics" default="4">
      <value id="4" title="4: introductory"/>
      <value id="5" title="5: standard"/>
      <value id="6" title="6: heroic"/>
    </option>

    <deck id="draw" title="Player deck" of="cities events" discard="discard"
          x="150" y="160" forbid="shuffle cut reshuffle">
      <on event="prepare">
        <split parts="epidemics"/>
        <insert pieces="epidemic" part="each"/>
        <shuffle part="each"/>
        <stack/>
      </on>
      <on event="draw" pieces="epidemic">
        <set-aside/>
        <set name="rate" value="rate + 1"/>
        <move from="infected" to="infection-discard"/>
        <draw deck="infection" end="bottom" to="infected"/>
        <for-each-piece from="infected">
          <say alert="true" shows="{@id}">Put three cubes on {@title}.</say>
        </for-each-piece>
        <move from="infected" to="infection-discard"/>
        <shuffle zone="infection-discard"/>
        <move from="infection-discard" to="infection"/>
      </on>
      <on event="empty"><end-game>The player deck has run out, and the game is lost.</end-game></on>
    </deck>
    <pile id="discard" title="Player discards" x="330" y="160"/>
    <row id="aside" title="Epidemics so far" x="790" y="160" width="660" height="190" forbid="all"/>
    <pile id="removed" x="1250" y="160"/>

    <deck id="infection" title="Infection deck" of="infections" discard="infection-discard"
          x="150" y="420" forbid="shuffle cut reshuffle"/>
    <pile id="infection-discard" title="Infection discards" x="330" y="420"/>
    <row id="infected" title="Just infected" x="890" y="420" width="860" height="190"/>

    <track id="rate" title="Infection rate" min="1" max="7" x="700" y="630" width="1240" height="80">
      <space value="1" label="2"/> <space value="2" label="2"/> <space value="3" label="2"/>
      <space value="4" label="3"/> <space value="5" label="3"/>
      <space value="6" label="4"/> <space value="7" label="4"/>
    </track>
    <track id="outbreaks" max="8" x="700" y="770" width="1240" height="80"/>

    <on event="setup">
      <shuffle zone="draw"/>
      <deal deck="draw" count="6 - @players"/>
      <prepare deck="draw"/>
      <repeat count="3">
        <say>The next three cities get {4 - @index} {if(@index = 3, 'cube', 'cubes')} each.</say>
        <draw deck="infection" count="3" to="infected"/>
      </repeat>
    </on>
    <turn ends="in-order"/>
    <on event="typical-turn">
      <draw deck="draw" count="2"/>
      <call procedure="infect"/>
    </on>

    <procedure id="infect">
      <move from="infected" to="infection-discard"/>
      <draw deck="infection" count="2 + if(rate > 3, 1, 0) + if(rate > 5, 1, 0)" to="infected"/>
    </procedure>
    <on command="draw-two" title="Draw two cards"><draw deck="draw" count="2"/></on>
    <on command="infect" title="Infect cities"><call procedure="infect"/></on>
    <on command="show-hand" title="Show my hand" when="count(hand) > 0"><reveal from="hand"/></on>
  </game>
</module>
