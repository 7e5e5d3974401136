<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="uprising" title="Uprising" version="1.0.0" cover="cover.svg">
  <description>
    Rebels and Crown fight for six districts of a city, with cards, cubes and hidden blocks.
    A short game, and an example to copy.
  </description>

  <system>
    <board id="plan" image="map.svg" width="780" height="660" x="410" y="350"/>

    <cards id="events" list="cards.csv" face="card.svg" back="back.svg">
      <label text="Cubes there now: {count(city, @id = cube and @region = sender(district))}"
             y="73" size="10" colour="#5b4a36" when="@zone != 'box'"/>
      <on key="play" title="Play the event" when="@seat = @active and @zone = hand">
        <move to="discard"/>
        <call procedure="event"/>
      </on>
      <on key="sell" title="Discard for coins" when="@seat = @active and @zone = hand">
        <move to="discard"/>
        <set name="coins" value="coins + cubes"/>
      </on>
    </cards>
    <dummy id="dummy" title="Last Night" like="events" face="dummy.svg"/>

    <piece id="cube" icon="red.svg" width="34" height="34">
      <property name="force" value="1"/>
      <layer file="red.svg" width="34" height="34" when="@owner = rebels"/>
      <layer file="blue.svg" width="34" height="34" when="@owner = crown"/>
    </piece>

    <piece id="block" face="block.svg" back="block-back.svg" width="64" height="64">
      <property name="force" formula="4 - @angle / 90"/>
      <on key="strike" title="Strike" when="@seat = @active and public(force > 1)">
        <ask id="target" type="piece" title="Which cube?" pieces="cube"
             where="@owner != @seat and @region = sender(@region)"/>
        <with answer="target"><delete/></with>
        <turn by="90"/>
        <say>The {@seat} struck in the {@region}.</say>
      </on>
    </piece>

    <piece id="tally" face="tally.svg" width="96" height="36">
      <property name="balance"
                formula="sum(city, if(@owner = rebels, force, 0 - force), @region = sender(@region))"/>
      <label text="{count(city, @id = cube and @owner = crown and @region = sender(@region))}"
             x="24" size="24" colour="#ffffff"/>
      <label text="{count(city, @id = cube and @owner = rebels and @region = sender(@region))}"
             x="-24" size="24" colour="#ffffff"/>
      <restrict keys="move"/>
    </piece>

    <die id="die" copies="2"/>
  </system>

  <game id="standard" help="help.md" width="1110" height="900">
    <seat id="rebels" colour="#cf4a38"/>
    <seat id="crown" colour="#3f78c9"/>

    <map id="city" x="410" y="350" width="780" height="660">
      <region id="citadel" points="0,0 270,0 250,320 0,340"/>
      <region id="temple" points="270,0 515,0 535,340 250,320"/>
      <region id="gardens" points="515,0 780,0 780,315 535,340"/>
      <region id="docks" points="0,340 250,320 270,660 0,660"/>
      <region id="market" points="250,320 535,340 515,660 270,660"/>
      <region id="foundry" points="535,340 780,315 780,660 515,660"/>
    </map>

    <deck id="draw" title="Events" of="events" x="885" y="130" discard="discard" passes="1"
          forbid="all">
      <on event="prepare">
        <shuffle/>
        <split parts="2"/>
        <insert pieces="dummy" part="2"/>
        <shuffle part="2"/>
        <stack/>
      </on>
      <on event="draw" pieces="dummy">
        <set-aside/>
        <redraw/>
        <end-deck after-turns="1"/>
      </on>
      <on event="empty"><call procedure="score"/></on>
      <on event="end"><call procedure="score"/></on>
    </deck>
    <pile id="discard" title="Discards" x="1031" y="130"/>
    <row id="headlines" x="958" y="385" width="282" height="190" forbid="all"/>
    <pile id="aside" title="Set aside" x="958" y="650" forbid="all"/>
    <row id="screen" each-seat="true" private="true" of="die" copies="1"
         x="95 725" y="750" width="150" height="90"/>

    <track id="unrest" min="0" max="10" start="5" x="410" y="750" width="440" height="70"/>
    <track id="coins" each-seat="true" max="9" start="2"/>

    <on event="setup">
      <place piece="tally" to="city" x="130" y="78"/>
      <place piece="tally" to="city" x="392" y="78"/>
      <place piece="tally" to="city" x="650" y="78"/>
      <place piece="tally" to="city" x="130" y="412"/>
      <place piece="tally" to="city" x="392" y="412"/>
      <place piece="tally" to="city" x="650" y="412"/>
      <for-each-seat>
        <roll from="screen"/>
        <repeat count="2">
          <place piece="block" region="{if(@seat = rebels, 'docks', 'citadel')}" owner="{@seat}"
                 face="down" angle="90 * random(0, 2)"/>
        </repeat>
      </for-each-seat>
    </on>

    <on event="between-turns">
      <move from="headlines" to="discard"/>
      <deal deck="draw" count="3"/>
    </on>

    <turn ends="never">
      <phase id="headline">
        <on event="phase-start"><choose choice="headline" seats="all"/></on>
      </phase>
      <phase id="revolt" active="rebels" ends="in-order" button="End the revolt"/>
      <phase id="crackdown" active="crown" ends="in-order" button="End the turn"/>
    </turn>

    <choice id="headline" title="Choose your headline" to="headlines" face="up">
      <ask id="card" type="piece"/>
      <on event="chosen">
        <for-each-seat>
          <with answer="card"><call procedure="event"/></with>
        </for-each-seat>
        <next-phase/>
      </on>
    </choice>

    <on command="recruit" when="@seat = @active and coins > 0">
      <ask id="size" type="number" title="How many cubes?" min="1" max="coins"/>
      <ask id="where" type="region" title="In which district?"/>
      <place piece="cube" count="size" region="{where}" owner="{@seat}"/>
      <set name="coins" value="coins - size"/>
    </on>

    <on command="plot" when="@seat = @active and coins > 0"
        confirm="Pay a coin to roll the die behind your screen again?">
      <set name="coins" value="coins - 1"/>
      <roll from="screen"/>
    </on>

    <procedure id="event">
      <place piece="cube" count="cubes" region="{district}" owner="{@seat}"/>
      <set name="unrest" value="unrest + if(@seat = rebels, sway, 0 - sway)"/>
      <end-game when="unrest = 10">The city rises. The Rebels win.</end-game>
      <end-game when="unrest = 0">The streets fall silent. The Crown wins.</end-game>
    </procedure>

    <property name="lead" formula="count(city, @id = tally and balance > 0) - count(city, @id = tally and 0 > balance)"/>
    <property name="luck" formula="sum(screen:rebels, @side) - sum(screen:crown, @side)"/>

    <procedure id="score">
      <flip from="city" pieces="block" face="up"/>
      <end-game when="public(lead > 0)">The Rebels hold more districts, and win.</end-game>
      <end-game when="public(0 > lead)">The Crown holds more districts, and wins.</end-game>
      <end-game when="public(luck > 0)">The city is split, but the Rebels' plot wins it.</end-game>
      <end-game>The city is split, but the Crown's plot wins it.</end-game>
    </procedure>
  </game>
</module>
