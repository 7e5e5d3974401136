<!-- Every step, sort of handler and sort of question, among secrets of every sort, and no leak. -->
<module xmlns="urn:fogtable:module:2" id="every-step" version="1">
  <system>
    <cards id="c" list="cards.csv" face="plain.svg" back="plain.svg">
      <label text="{ops} of {sum(*, ops, @owner = sender(@owner))}"/>
      <on key="play" title="Play for {ops}" when="@zone = hand">
        <move to="discard"/>
        <place piece="cube" count="ops" region="{city}" owner="{@seat}"/>
        <set name="unrest" value="unrest + ops"/>
        <say>{@title} in the {city}</say>
      </on>
      <on key="boast" title="Boast"><say when="ops > 2">I hold {ops}</say><sound file="tick.wav"/></on>
      <on key="confide" title="Confide" when="@zone = hand"><reveal seats="{next(@seat)}"/></on>
    </cards>
    <dummy id="dummy" like="c"/>
    <tokens id="blocks" list="blocks.csv" face="plain.svg" back="back.svg" width="40" height="40">
      <property name="hits" value="0"/>
      <label text="{strength - hits} at {@angle}"/>
      <layer file="plain.svg" width="9" height="9" when="hits % 2"/>
      <on key="hit" title="Hit ({hits})" anyone="true">
        <set name="hits" value="hits + 1"/><turn by="90"/><say>{@title} has {hits}</say>
      </on>
      <on key="stand" title="Stand or lie"><mask/></on>
      <on key="lend" title="Lend"><own seats="nobody"/><mask state="on" seats="{next(@seat)}"/></on>
      <on key="lurk" title="Lurk"><cloak/></on>
      <on key="march" title="March">
        <ask id="goal" type="place"/>
        <go map="field" place="{goal}"/>
      </on>
      <on key="dare" title="Dare"><require that="strength > 2">Too weak.</require></on>
      <on key="defect" title="Defect"><own seats="{next(@seat)}"/></on>
      <on key="rest"><set name="hits" value="0"/></on>
      <cargo x="5" y="5" turns="true"/>
      <trail when="hits = 0 or @selected"/>
      <halo radius="10 * strength"/>
      <label text="{first(field, strength, linked('escort') = 1)} {highest(*, hits)} {carrier(@x)}" y="9"/>
      <on key="escort" title="Escort">
        <link as="escort" where="range(sender(@x), sender(@y)) &lt; 200 and strength > 1" back="true"/>
        <say>{count(*, linked('escort'))} at {distance(@click-x, @click-y)}</say>
      </on>
      <on key="alone" title="Go alone"><unlink as="escort"/><mount state="off"/><clear-trail/></on>
      <on key="ready" title="Ready"><deselect all="true"/><select when="strength > 1"/></on>
      <on key="tally" title="Tally" form="2"><ask id="lost" name="hits" type="number" max="5"/></on>
    </tokens>
    <piece id="cube" face="plain.svg" width="20" height="20">
      <label text="{count(field, @region = sender(@region))}"/>
      <on key="split" title="Split"><make dx="30"/></on>
      <on key="leave" title="Leave"><delete/></on>
    </piece>
    <piece id="sign" face="plain.svg" width="90" height="30">
      <carrier/>
      <shape points="-400,-800 400,-800 0,90"/>
      <label text="{sum(*, strength)} and {sum(*, hits)}, {sum(screen:a, @side)}"/>
      <label text="{taste}"/>
      <layer file="plain.svg" width="9" height="9" when="sum(*, @angle) % 180"/>
    </piece>
    <token id="flag" face="plain.svg" reverse="back.svg" back="back.svg" width="40" height="40" copies="2"/>
    <piece id="order" face="plain.svg" back="plain.svg" width="40" height="56" card="true"/>
    <die id="die" copies="2"/>
  </system>

  <game id="g" width="1600" height="1200">
    <seat id="a"/>
    <seat id="b"/>
    <map id="field" x="450" y="450" width="900" height="900">
      <region id="west" neighbours="east" highlight="{if(sum(field, strength) % 2, 'hot', '')}" points="0,0 450,0 450,900 0,900"><spot id="mill" x="100" y="100"/></region>
      <region id="east" points="450,0 900,0 900,900 450,900"><spot id="ford" x="700" y="100"/></region>
      <log within="{@names} from {@old-place} to {@place}, under {sum(hand:a, ops)}" name="{@title} {hits}"/>
      <thread id="sight" scale="50" report="{@amount} to {@place}, and {sum(hand, ops)}"/>
      <highlight id="hot" colour="#ff0000"/>
      <highlight for="selection" where="strength > 1" border="2"/>
      <on event="gain" pieces="blocks"><say>{@title} arrives with {strength}</say></on>
      <on event="lose"><say>One has left {@old-region}</say></on>
    </map>
    <deck id="draw" of="c" where="ops > 1" x="1100" y="100" discard="discard" passes="0">
      <on event="prepare">
        <shuffle/><split top="1" bottom="1"/><shuffle part="2"/><stack/>
        <split parts="2"/><insert pieces="dummy" part="2"/><shuffle part="2"/><stack/>
      </on>
      <on event="draw" pieces="dummy"><set-aside/><redraw/><end-deck after-turns="1"/></on>
      <on event="empty"><next-deck/></on>
    </deck>
    <pile id="discard" x="1300" y="100"><on event="put"><press key="count"/></on></pile>
    <deck id="own" each-seat="true" of="c" where="ops = 1 and (city = east) = (@seat = a)"
          x="1100 1300" y="400" discard="used" passes="0" shows-to-taker="true"/>
    <pile id="used" each-seat="true" x="1100 1300" y="600"/>
    <pile id="plans" face="down" loads="true" x="1500" y="100">
      <on event="shuffle"><say>Shuffled by {@seat}</say></on>
    </pile>
    <grid id="hexes" shape="hex-flat" columns="4" rows="3" cell="60" x="1650" y="950"/>
    <map id="mat" seats="a b" x="1250" y="950" width="400" height="300"/>
    <area id="screen" each-seat="true" private="true" of="die" copies="1"
          x="250 700" y="1050" width="400" height="200"/>
    <inventory id="all" text="{@title} {hits}" sort="{strength}" heading="{@names} {stacked(strength)}">
      <folder by="{@zone}"/><folder by="{ops}"/>
    </inventory>
    <inventory id="strong" where="strength > 1 or ops > 2"/>
    <track id="unrest" max="999"/>
    <clocks minutes="1"/>
    <property name="taste" value="0" each-seat="true"/>

    <on event="scenario"><clear when="false"/></on>
    <on event="setup">
      <deal deck="draw" count="3"/>
      <move from="box" pieces="blocks" to="field" face="down"/>
      <place piece="sign" to="field" x="400" y="800"/>
      <place piece="order" count="6" to="discard"/>
      <place piece="order" count="3" to="table" x="1700" y="500" face="down" stack="true"/>
      <place piece="flag" count="2" to="hexes" place="0101" face="down" side="2"/>
      <resume turn="2" phase="supply"/>
    </on>
    <on event="turn-start"><say>I hold {sum(hand, ops)}</say></on>
    <on event="turn-end"><send key="rest" in="field"/></on>
    <turn ends="in-order">
      <phase id="supply"><on event="phase-end"><draw deck="own"/></on></phase>
      <phase id="battle" active="{next(@active)}"/>
    </turn>

    <choice id="plan" to="plans">
      <ask id="card" type="piece"/>
      <on event="chosen"><for-each-seat><say>I planned {card.ops}</say></for-each-seat></on>
    </choice>
    <choice id="vote" anonymous="true">
      <ask><option id="yes"/><option id="no"/></ask>
      <on event="chosen"><set name="unrest" value="answers(yes)"/><say>{answer(a)}</say></on>
    </choice>

    <on key="count" title="Count"><say>{count(*, ops > 2)} strong cards</say></on>
    <on command="plan"><choose choice="plan"/></on>
    <on command="vote"><choose choice="vote" seats="all"/></on>
    <on command="roll"><roll from="screen"/><if when="@rolled > 3"><say>High</say></if></on>
    <on command="whisper" when="sum(draw, ops) % 2"><say seats="{@seat}">Psst</say></on>
    <on command="probe">
      <if when="sum(hand:b, ops) > 7"><require that="false">High</require></if>
      <require when="@turn % 2 = 0" that="sum(*, hits) % 2">Even</require>
    </on>
    <on command="recruit">
      <ask id="size" type="number" min="1" max="2"/>
      <ask id="where" type="region"/>
      <repeat count="size"><call procedure="recruit"/></repeat>
    </on>
    <procedure id="recruit"><place piece="cube" region="{where}"/></procedure>
    <on command="expose">
      <ask id="target" type="piece" from="field" where="strength > 0"/>
      <with answer="target"><flip face="up"/></with>
    </on>
    <on command="survey"><for-each-piece from="field" where="hits > 0"><say>{@title}</say></for-each-piece></on>
    <on command="tidy" for="zone" zones="plans discard"><reverse/><cut/></on>
    <on command="order"><sort zone="discard" value="ops"/><sort zone="plans" value="public(ops)" descending="true"/></on>
    <on command="turn-over"><flip-pile zone="plans" state="down"/><gather from="plans" to="discard"/></on>
    <on command="renew"><prepare deck="draw"/></on>
    <on command="yield">
      <ask id="whom" type="seat"/>
      <activate seats="{whom}"/><next-phase/>
    </on>
    <on command="time"><clock state="next"/><set name="taste" value="1 - taste"/></on>
    <on command="rush"><end-turn/><end-game when="@turn > 40" winner="{seats(adjacent('east', 'west') and @seat = @active)}">Time is up.</end-game></on>
  </game>
</module>
