<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>A card-driven contest for nine towns, with a secret headline and a Dummy.</description>

  <!-- What is in the box. Lengths are in half millimetres; a playing card is 126 by 176. -->
  <system>
    <board id="map" image="map.svg" width="780" height="620" x="410" y="330"/>

    <!-- A row of the list a card. Its columns are properties, and each "key" is in its menu. -->
    <cards id="events" list="cards.csv" face="card.svg" back="back.svg">
      <on key="event" title="Play the event" when="@seat = @active and @zone = hand">
        <move to="discard"/>
        <call procedure="event"/>
        <next-phase/>
      </on>
      <on key="campaign" title="Campaign" when="@seat = @active and @zone = hand">
        <ask id="target" type="region" title="In which town?"
             where="count(land, @owner = @seat and (@region = target or adjacent(@region, target))) > 0"/>
        <move to="discard"/>
        <place piece="cube" count="ops" region="{target}" owner="{@seat}"/>
        <next-phase/>
      </on>
    </cards>
    <!-- It has the back and size of those cards, so nobody can see it coming. -->
    <dummy id="dummy" like="events"/>

    <piece id="cube" icon="north-cube.svg" width="30" height="30">
      <restrict keys="move"/>
      <layer file="north-cube.svg" width="30" height="30" when="@owner = north"/>
      <layer file="south-cube.svg" width="30" height="30" when="@owner = south"/>
    </piece>

    <!-- One in each town. A formula is worked out whenever it is read, so the flag is never stale. -->
    <piece id="flag" face="flag.svg" width="36" height="44">
      <restrict keys="move"/>
      <property name="lead" formula="sum(land, if(@owner = north, 1, -1), @id = cube and @region = sender(@region))"/>
      <property name="holder" formula="if(lead > 0, 'north', if(0 > lead, 'south', ''))"/>
      <label text="{worth}" y="-4" size="24" colour="#ffffff"/>
      <layer file="north-flag.svg" width="36" height="44" when="holder = north"/>
      <layer file="south-flag.svg" width="36" height="44" when="holder = south"/>
    </piece>
  </system>

  <game id="standard" help="help.md" width="1130" height="760">
    <seat id="north" colour="#3f78c9"/>
    <seat id="south" colour="#cf4a38"/>

    <!-- Points count from the map's top left corner. A road is listed at one of its two ends. -->
    <map id="land" x="410" y="330" width="780" height="620">
      <property name="worth" value="1"/>
      <region id="norwick" points="42,56 218,56 218,154 42,154" neighbours="elmstead kingsford"/>
      <region id="elmstead" points="302,46 478,46 478,144 302,144" neighbours="highmoor kingsford"/>
      <region id="highmoor" points="562,96 738,96 738,194 562,194" neighbours="saltby"/>
      <region id="westmere" points="32,276 208,276 208,374 32,374" neighbours="norwick oakham"/>
      <region id="kingsford" points="302,276 478,276 478,374 302,374" neighbours="westmere saltby fenwick sutton">
        <property name="worth" value="2"/>
      </region>
      <region id="saltby" points="572,276 748,276 748,374 572,374" neighbours="sutton"/>
      <region id="oakham" points="42,456 218,456 218,554 42,554" neighbours="fenwick"/>
      <region id="fenwick" points="302,506 478,506 478,604 302,604" neighbours="sutton"/>
      <region id="sutton" points="562,496 738,496 738,594 562,594"/>
    </map>

    <deck id="draw" title="Events" of="events" x="895" y="120" discard="discard" passes="1" forbid="all">
      <!-- The Dummy hides somewhere in the bottom half. -->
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
      <on event="end"><call procedure="finish"/></on>
      <on event="empty"><call procedure="finish"/></on>
    </deck>
    <pile id="discard" title="Discards" x="1045" y="120" forbid="take"/>
    <row id="headlines" x="970" y="365" width="286" height="190" forbid="all"/>
    <pile id="aside" title="Set aside" x="970" y="610" forbid="all"/>
    <track id="score" each-seat="true" max="10" x="210 610" y="690" width="380" height="44"/>

    <on event="setup">
      <place piece="flag" to="land" x="200" y="82"/>
      <place piece="flag" to="land" x="460" y="72"/>
      <place piece="flag" to="land" x="720" y="122"/>
      <place piece="flag" to="land" x="190" y="302"/>
      <place piece="flag" to="land" x="460" y="302"/>
      <place piece="flag" to="land" x="730" y="302"/>
      <place piece="flag" to="land" x="200" y="482"/>
      <place piece="flag" to="land" x="460" y="532"/>
      <place piece="flag" to="land" x="720" y="522"/>
      <place piece="cube" count="2" region="norwick" owner="north"/>
      <place piece="cube" count="2" region="sutton" owner="south"/>
      <call procedure="count"/>
    </on>
    <!-- Before every turn, the first too. -->
    <on event="between-turns">
      <move from="headlines" to="discard"/>
      <deal deck="draw" until="count(hand) >= 3"/>
    </on>
    <!-- What players do in a usual turn. Only "modtool odds" and the chart use it. -->
    <on event="typical-turn"><for-each-seat><move from="hand" count="2" to="discard"/></for-each-seat></on>

    <turn ends="never">
      <phase id="headline"><on event="phase-start"><choose choice="headline" seats="all"/></on></phase>
      <phase id="north" title="North plays a card" active="north"/>
      <phase id="south" title="South plays a card" active="south"/>
    </turn>
    <on command="pass" when="@seat = @active and @phase != headline"><next-phase/></on>

    <!-- Nobody learns of the other's card until both have chosen. -->
    <choice id="headline" title="Choose your headline" to="headlines" face="up">
      <ask id="card" type="piece"/>
      <on event="chosen">
        <for-each-seat><with answer="card"><call procedure="event"/></with></for-each-seat>
        <next-phase/>
      </on>
    </choice>

    <on event="gain" zones="land" pieces="cube"><call procedure="count"/></on>

    <procedure id="event"><place piece="cube" count="2" region="{town}" owner="{@seat}"/></procedure>
    <procedure id="count">
      <for-each-seat><set name="score" value="sum(land, worth, @id = flag and holder = @seat)"/></for-each-seat>
    </procedure>
    <procedure id="finish">
      <call procedure="count"/>
      <end-game when="score:south > score:north" winner="south">South wins, {score:south} to {score:north}.</end-game>
      <end-game winner="north">North wins, {score:north} to {score:south}.</end-game>
    </procedure>
  </game>
</module>
