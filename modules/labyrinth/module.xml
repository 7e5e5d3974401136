<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="labyrinth" title="Labyrinth" version="2.0.0"
        cover="cover.svg">
  <description>
    Labyrinth: The War on Terror, with an end that nobody can count down to. For those who own the game.
  </description>

  <system open="false">
    <board id="mat" image="mat.svg" width="1400" height="800"/>
    <cards id="events" list="cards.csv" title="Card {{number}}" face="card.svg" back="back.svg"/>
    <dummy id="dummy" like="events" face="dummy.svg"/>
    <die id="die" copies="3"/>
    <board id="world" image="map/world.svg" width="2060" height="946" x="1030" y="473"/>

    <!-- What every country has. Governance is the die that the Jihadist needs: 1 is Good, 2 Fair,
         3 Poor, 4 Islamist Rule, and 0 is untested. -->
    <prototype id="country">
      <property name="country" formula="@id"/>
      <property name="cadre" value="0"/>
      <property name="events" value=""/>
      <property name="troops-here" formula="count(world, @id = troop and @region = sender(@id))"/>
      <property name="cells-here" formula="count(world, @id = cell and @region = sender(@id))"/>
      <property name="active-here" formula="count(world, @id = cell and @region = sender(@id) and active)"/>
      <property name="plots-here" formula="count(world, @owner = jihadist and @region = sender(@id))"/>
      <property name="losses" formula="if(troops-here >= 2 or posture = 'hard', 2, 1)"/>
      <label text="{@title}" y="4" size="19" colour="#1d1812"/>
      <label text="Cadre" y="-34" size="20" colour="#ffffff" background="#1b1d20" when="cadre"/>
      <label text="{events}" x="86" y="-64" size="19" align="end" colour="#1d1812" background="#f2b84b"
             when="events != ''"/>
      <restrict keys="move"/>
      <restrict keys="ideas|disrupt|expose|alert|deploy|recall|invade|withdraw|reassess" hide="true"
                when="@seat != us"/>
      <restrict keys="recruit|travel|minor-jihad|major-jihad|plot" hide="true" when="@seat != jihadist"/>
      <restrict keys="expose" hide="true" when="active-here = 0 or active-here = cells-here"/>
      <restrict keys="recall" hide="true" when="troops-here = 0"/>
    </prototype>

    <prototype id="operations">
      <on key="disrupt" title="Disrupt" when="cells-here > 0 or cadre">
        <set name="amount" value="active-here"/>
        <call procedure="disrupt"/>
      </on>
      <on key="expose" title="Disrupt, sleepers first">
        <set name="amount" value="max(0, losses - cells-here + active-here)"/>
        <call procedure="disrupt"/>
      </on>
      <on key="alert" title="Alert" when="plots-here > 0">
        <for-each-piece from="world" where="@owner = jihadist and @region = sender(@id)" count="1">
          <send key="block"/>
        </for-each-piece>
      </on>
      <on key="deploy" title="Deploy troops here">
        <ask id="size" type="number" title="How many troops?" min="1" max="15" default="2"/>
        <ask id="source" type="piece" title="From where?" pieces="muslim non-muslim troops-box"
             where="country != sender(country) and troops-here > 0"/>
        <set name="amount" value="size"/>
        <set name="origin" value="source.country"/>
        <set name="goal" value="country"/>
        <call procedure="deploy"/>
        <say alert="true">Troops sent from {source} to {@title}: {size}.</say>
      </on>
      <on key="recall" title="Deploy troops to their track">
        <ask id="size" type="number" title="How many troops?" min="1" max="troops-here" default="{troops-here}"/>
        <set name="amount" value="size"/>
        <set name="origin" value="country"/>
        <set name="goal" value="'troops-track'"/>
        <call procedure="deploy"/>
        <say alert="true">Troops sent from {@title} to their track: {size}.</say>
      </on>

      <on key="recruit" title="Recruit" when="(cells-here > 0 or cadre) and recruits > 0">
        <ask id="tries" type="number" title="How many operations?" min="1" max="3" default="{points}"/>
        <call procedure="test"/>
        <set name="amount" value="tries"/>
        <if when="governance = 4 or change != 'none'">
          <set name="hits" value="tries"/>
          <say>Recruiting in {@title} needs no dice.</say>
          <else>
            <set name="need" value="recruit"/>
            <call procedure="roll"/>
            <say>Recruiting in {@title} needs {need} or less, and rolls {dice}.</say>
          </else>
        </if>
        <set name="amount" value="min(hits, recruits)"/>
        <say alert="true">Cells recruited in {@title}: {amount}.</say>
        <set name="cadre" value="0" when="amount > 0"/>
        <call procedure="add-cells"/>
      </on>
      <on key="travel" title="Travel from here" when="cells-here > 0">
        <ask id="tries" type="number" title="How many cells?" min="1" max="min(3, cells-here)"/>
        <ask id="target" type="piece" title="Where to?" pieces="muslim non-muslim"/>
        <set name="origin" value="country"/>
        <set name="amount" value="tries"/>
        <set name="hits" value="tries"/>
        <with answer="target">
          <call procedure="test"/>
          <if when="country != origin and governance != 4 and
                    not count(world, country = origin and
                              (find(join(' ', links, ' '), join(' ', sender(country), ' ')) >= 0 or find(links, sender(bloc)) >= 0))">
            <set name="need" value="governance"/>
            <call procedure="roll"/>
            <say>Travel to {@title} needs {need} or less, and rolls {dice}.</say>
          </if>
          <set name="cadre" value="0" when="hits > 0"/>
        </with>
        <say alert="true">Cells that reach {target} from {@title}: {hits} of {tries}.</say>
        <set name="amount" value="tries - hits"/>
        <call procedure="remove-cells"/>
        <set name="amount" value="hits"/>
        <set name="goal" value="target.country"/>
        <call procedure="move-cells"/>
      </on>
      <on key="plot" title="Plot" when="cells-here > 0 and governance != 4">
        <ask id="kind" title="Which plot, if the die allows?">
          <option id="plot-1" title="Plot 1" when="count(plots, @id = plot-1)"/>
          <option id="plot-2" title="Plot 2" when="count(plots, @id = plot-2)"/>
          <option id="plot-3" title="Plot 3" when="count(plots, @id = plot-3)"/>
          <option id="wmd" title="WMD" when="count(plots, @id = wmd)"/>
        </ask>
        <call procedure="test"/>
        <!-- Each attempt with one card takes another cell. -->
        <set name="amount" value="if(plotted = @id, amount-plotted + 1, 1)"/>
        <set name="plotted" value="country"/>
        <set name="amount-plotted" value="amount"/>
        <call procedure="activate"/>
        <set name="amount" value="1"/>
        <set name="need" value="governance"/>
        <call procedure="roll"/>
        <say alert="true" when="hits = 0">A plot in {@title} needs {need} or less, rolls {dice} and fails.</say>
        <say alert="true" when="hits > 0">A plot in {@title} needs {need} or less, rolls {dice} and is placed.</say>
        <set name="goal" value="country"/>
        <for-each-piece from="plots" where="public(@id = kind)" count="hits">
          <go map="world" region="{goal}"/>
          <send key="moved"/>
        </for-each-piece>
      </on>
    </prototype>

    <tokens id="muslim" list="muslim.csv" face="map/muslim.svg" width="176" height="120">
      <property name="governance" value="0"/>
      <property name="alignment" value="neutral"/>
      <property name="bloc" value="none"/>
      <property name="aid" value="0"/>
      <property name="besieged" value="0"/>
      <property name="change" value="none"/>
      <property name="recruit" formula="governance"/>
      <property name="governance-title" formula="item('Untested,Good,Fair,Poor,Islamist Rule', ',', governance)"/>
      <property name="alignment-title" formula="if(alignment = 'ally', 'Ally', if(alignment = 'neutral', 'Neutral', 'Adversary'))"/>
      <property name="worth" formula="resources + oil * count(lapsing, number = 117 or number = 118)"/>
      <inherit from="country"/>
      <label text="Untested" x="-16" y="37" size="19" colour="#6b5f49" when="governance = 0"/>
      <label text="{governance-title} {alignment-title}" x="-16" y="37" size="19" colour="#ffffff"
             when="governance = 1 or governance = 3"/>
      <label text="{governance-title} {alignment-title}" x="-16" y="37" size="19" colour="#1d1812" when="governance = 2"/>
      <label text="{governance-title}" x="-16" y="37" size="19" colour="#ffffff" when="governance = 4"/>
      <label text="Aid {aid}" x="78" y="66" size="15" colour="#ffffff" background="#1f6fb5" when="aid > 0"/>
      <label text="Besieged" x="23" y="66" size="15" colour="#ffffff" background="#a5281b" when="besieged"/>
      <label text="Regime ch." x="-54" y="66" size="15" colour="#ffffff" background="#2b7345"
             when="change = 'green'"/>
      <label text="Regime ch." x="-54" y="66" size="15" colour="#1d1812" background="#e8c88e"
             when="change = 'tan'"/>
      <layer file="map/good.svg" x="-16" y="37" width="132" height="30" when="governance = 1"/>
      <layer file="map/fair.svg" x="-16" y="37" width="132" height="30" when="governance = 2"/>
      <layer file="map/poor.svg" x="-16" y="37" width="132" height="30" when="governance = 3"/>
      <layer file="map/islamist.svg" x="-16" y="37" width="132" height="30" when="governance = 4"/>

      <restrict keys="invade" hide="true" when="governance != 4 and @id != iraq and @id != libya"/>
      <restrict keys="withdraw" hide="true" when="change = 'none'"/>
      <on key="ideas" title="War of Ideas"
          when="governance != 4 and alignment != 'adversary' and not (governance = 1 and alignment = 'ally')">
        <set name="amount" value="governance"/>
        <call procedure="test"/>
        <if when="amount = 0 and governance > points">
          <say alert="true">War of Ideas in {@title} would need {governance} operations.</say>
          <else><call procedure="persuade"/></else>
        </if>
      </on>
      <inherit from="operations"/>
      <on key="invade" title="Regime change">
        <ask id="size" type="number" title="How many troops?" min="6" max="15"/>
        <ask id="source" type="piece" title="From where?" pieces="muslim non-muslim troops-box"
             where="country != sender(country) and troops-here >= 6"/>
        <set name="amount" value="size"/>
        <set name="origin" value="source.country"/>
        <set name="goal" value="country"/>
        <call procedure="deploy"/>
        <say alert="true">Troops sent from {source} to {@title}: {size}.</say>
        <set name="amount" value="cells-here"/>
        <call procedure="activate"/>
        <set name="change" value="'green'"/>
        <set name="governance" value="0"/>
        <call procedure="test"/>
        <set name="alignment" value="'ally'"/>
        <say alert="true">Regime change makes {@title} an ally.</say>
        <call procedure="roll-prestige"/>
      </on>
      <on key="withdraw" title="Withdraw" when="troops-here > 0">
        <ask id="size" type="number" title="How many troops?" min="1" max="troops-here" default="{troops-here}"/>
        <ask id="target" type="piece" title="Where to?" pieces="muslim troops-box"
             where="country != sender(country) and (alignment = 'ally' or @id = troops-box)"/>
        <set name="amount" value="size"/>
        <set name="origin" value="country"/>
        <set name="goal" value="target.country"/>
        <call procedure="deploy"/>
        <say alert="true">Troops sent from {@title} to {target}: {size}.</say>
        <set name="aid" value="0"/>
        <set name="besieged" value="1"/>
        <say alert="true">The withdrawal leaves {@title} besieged, and without aid.</say>
        <call procedure="roll-prestige"/>
      </on>
      <on key="minor-jihad" title="Minor jihad" when="cells-here > 0 and governance != 4">
        <ask id="tries" type="number" title="How many cells?" min="1" max="min(3, cells-here)" default="{points}"/>
        <set name="amount" value="tries"/>
        <call procedure="activate"/>
        <call procedure="jihad"/>
        <call procedure="worsen"/>
      </on>
      <on key="major-jihad" title="Major jihad" when="cells-here - troops-here >= 5 and governance != 4">
        <ask id="tries" type="number" title="How many operations?" min="1" max="3" default="{points}"/>
        <set name="amount" value="cells-here"/>
        <call procedure="activate"/>
        <set name="amount" value="tries"/>
        <call procedure="jihad"/>
        <if when="hits + besieged >= 5 - governance">
          <call procedure="overthrow"/>
          <else>
            <if when="governance = 3 and tries = 3">
              <set name="besieged" value="1"/>
              <set name="alignment" value="if(alignment = 'adversary', 'neutral', 'ally')"/>
              <say alert="true">The jihad fails. {@title} is besieged, and leans towards the US.</say>
            </if>
            <call procedure="worsen"/>
          </else>
        </if>
      </on>
      <divider/>
      <on key="test" title="Test" when="governance = 0"><call procedure="test"/></on>
      <on key="adjust" title="Adjust {@title}" form="2">
        <ask id="new-governance" name="governance" title="Governance">
          <option id="0" title="Untested"/> <option id="1" title="Good"/> <option id="2" title="Fair"/>
          <option id="3" title="Poor"/> <option id="4" title="Islamist Rule"/>
        </ask>
        <ask id="new-alignment" name="alignment" title="Alignment">
          <option id="ally"/> <option id="neutral"/> <option id="adversary"/>
        </ask>
        <ask id="troops" type="number" title="Troops" max="15" default="{troops-here}"/>
        <ask id="new-cadre" name="cadre" title="Cadre">
          <option id="0" title="No"/> <option id="1" title="Yes"/>
        </ask>
        <ask id="sleepers" type="number" title="Sleeper cells" max="15" default="{cells-here - active-here}"/>
        <ask id="actives" type="number" title="Active cells" max="15" default="{active-here}"/>
        <ask id="new-aid" name="aid" type="number" title="Aid" max="9"/>
        <ask id="new-besieged" name="besieged" title="Besieged regime">
          <option id="0" title="No"/> <option id="1" title="Yes"/>
        </ask>
        <ask id="new-change" name="change" title="Regime change">
          <option id="none"/> <option id="green" title="This turn"/> <option id="tan" title="Earlier"/>
        </ask>
        <ask id="new-events" name="events" title="Event markers"/>
        <call procedure="adjust"/>
        <say>Its governance is {governance-title}, and its alignment {alignment-title}. Aid: {aid}.</say>
      </on>
    </tokens>

    <tokens id="non-muslim" list="non-muslim.csv" face="map/non-muslim.svg" width="176" height="120">
      <property name="change" value="none"/>
      <property name="posture-title" formula="if(posture = 'hard', 'Hard', if(posture = 'soft', 'Soft', 'Untested'))"/>
      <inherit from="country"/>
      <label text="Good" x="-54" y="37" size="19" colour="#ffffff" when="governance = 1"/>
      <label text="Fair" x="-54" y="37" size="19" colour="#1d1812" when="governance = 2"/>
      <label text="Recruits on {recruit}" y="66" size="15" colour="#1d1812" background="#bccad7" when="recruit != governance"/>
      <label text="Untested" x="30" y="37" size="19" colour="#4c5b69" when="posture = 'untested'"/>
      <label text="Hard" x="30" y="37" size="19" colour="#ffffff" when="posture = 'hard'"/>
      <label text="Soft" x="30" y="37" size="19" colour="#1d1812" when="posture = 'soft'"/>
      <layer file="map/good.svg" x="-54" y="37" width="56" height="30" when="governance = 1"/>
      <layer file="map/fair.svg" x="-54" y="37" width="56" height="30" when="governance = 2"/>
      <layer file="map/hard.svg" x="30" y="37" width="104" height="30" when="posture = 'hard'"/>
      <layer file="map/soft.svg" x="30" y="37" width="104" height="30" when="posture = 'soft'"/>

      <restrict keys="ideas|posture" hide="true" when="@id = israel or @id = iran"/>
      <restrict keys="ideas" hide="true" when="@id = united-states"/>
      <restrict keys="reassess" hide="true" when="@id != united-states"/>
      <restrict keys="deploy" hide="true" when="@id != philippines"/>
      <restrict keys="disrupt|expose" hide="true" when="@id = iran"/>
      <on key="ideas" title="War of Ideas">
        <call procedure="roll-posture"/>
        <set name="prestige" value="prestige + 1" when="posture = us-posture"/>
      </on>
      <on key="reassess" title="Reassessment">
        <set name="posture" value="if(posture = 'hard', 'soft', 'hard')"/>
        <say alert="true">The US is now {posture-title}.</say>
      </on>
      <inherit from="operations"/>
      <divider/>
      <on key="posture" title="Roll its posture"><call procedure="roll-posture"/></on>
      <on key="adjust" title="Adjust {@title}" form="2">
        <ask id="new-posture" name="posture" title="Posture">
          <option id="none" when="@id = iran"/> <option id="untested" when="@id != iran"/>
          <option id="hard" when="@id != iran"/> <option id="soft" when="@id != iran"/>
        </ask>
        <ask id="new-events" name="events" title="Event markers"/>
        <ask id="troops" type="number" title="Troops" max="15" default="{troops-here}"/>
        <ask id="new-cadre" name="cadre" title="Cadre">
          <option id="0" title="No"/> <option id="1" title="Yes"/>
        </ask>
        <ask id="sleepers" type="number" title="Sleeper cells" max="15" default="{cells-here - active-here}"/>
        <ask id="actives" type="number" title="Active cells" max="15" default="{active-here}"/>
        <call procedure="adjust"/>
        <say when="@id != iran">Its posture is {posture-title}.</say>
      </on>
    </tokens>

    <!-- A unit that is dropped in a country goes to its place there, and on a track to its own. -->
    <prototype id="unit">
      <property name="slot" value="-1"/>
      <property name="in-country" formula="@region != troops-track and count(world, country = sender(@region))"/>
      <on key="moved">
        <go back="true" when="@region = ''"/>
        <go where="country = sender(@region)" dx="shift" dy="-34" when="in-country"/>
        <go map="world" x="1456 + slot % 8 * 44" y="if(@id = troop, 700, 852) + slot / 8 * 40" when="not in-country"/>
      </on>
    </prototype>
    <piece id="troop" face="map/troop.svg" width="36" height="36" copies="15" endless="false" level="1">
      <property name="shift" value="-60"/>
      <inherit from="unit"/>
    </piece>
    <piece id="cell" face="map/cell.svg" width="34" height="34" copies="15" endless="false" level="1">
      <property name="active" value="0"/>
      <property name="shift" formula="if(active, 20, -20)"/>
      <layer file="map/active.svg" width="34" height="34" when="active"/>
      <on key="moved"><set name="active" value="0" when="not in-country"/></on>
      <inherit from="unit"/>
      <restrict keys="wake" hide="true" when="active or not in-country"/>
      <restrict keys="hide" hide="true" when="not active"/>
      <on key="wake" title="Make it active"><set name="active" value="1"/><send key="moved"/></on>
      <on key="hide" title="Make it a sleeper"><set name="active" value="0"/><send key="moved"/></on>
    </piece>

    <tokens id="plot" list="plots.csv" face="map/plot.svg" back="map/plot-back.svg" width="36">
      <on key="moved">
        <go where="country = sender(@region)" dx="60" dy="-34"/>
      </on>
      <on key="block" title="Alert" anyone="true" when="@zone = world">
        <flip face="up"/>
        <say alert="true">The alert in {@region} blocks {@title}.</say>
        <call procedure="spend-plot"/>
      </on>
    </tokens>

    <prototype id="plaque">
      <restrict keys="move"/>
    </prototype>
    <piece id="troops-box" title="Troops track" face="map/panel.svg" width="360" height="140" stacks="false">
      <property name="country" value="troops-track"/>
      <property name="troops-here" formula="count(world, @id = troop and @region = troops-track)"/>
      <label text="Low intensity: 9 cards" y="-48" size="22" colour="#e8c88e" when="us-hand = 9"/>
      <label text="War: 8 cards" y="-48" size="22" colour="#e8c88e" when="us-hand = 8"/>
      <label text="Overstretch: 7 cards" y="-48" size="22" colour="#e8c88e" when="us-hand = 7"/>
      <inherit from="plaque"/>
    </piece>
    <piece id="cells-box" title="Cells track" face="map/panel.svg" width="360" height="140" stacks="false">
      <label text="Funding allows {recruits} cells, {jihadist-hand} cards" y="-48" size="22" colour="#9fdcb4"/>
      <inherit from="plaque"/>
    </piece>
    <piece id="world-posture" face="map/panel.svg" width="176" height="120" stacks="false">
      <label text="World posture" y="-36" size="19" colour="#b9c7d3"/>
      <label text="Hard {world-lean}" size="30" colour="#ffffff" when="world-lean > 0"/>
      <label text="Soft {0 - world-lean}" size="30" colour="#ffffff" when="0 > world-lean"/>
      <label text="Even" size="30" colour="#ffffff" when="world-lean = 0"/>
      <label text="US penalty: {penalty}" y="36" size="19" colour="#f2b84b" when="penalty > 0"/>
      <inherit from="plaque"/>
    </piece>
    <piece id="victory" face="map/panel.svg" width="470" height="190" stacks="false">
      <label text="Good resources" x="-215" y="-63" size="24" align="start" colour="#9cc7f2"/>
      <label text="{good-resources} of 12" x="215" y="-63" size="26" align="end" colour="#ffffff"/>
      <label text="Fair or Good countries" x="-215" y="-21" size="24" align="start" colour="#9cc7f2"/>
      <label text="{fair-countries} of 15" x="215" y="-21" size="26" align="end" colour="#ffffff"/>
      <label text="Islamist resources" x="-215" y="21" size="24" align="start" colour="#9fdcb4"/>
      <label text="{islamist-resources} of 6" x="215" y="21" size="26" align="end" colour="#ffffff"/>
      <label text="Poor or Islamist countries" x="-215" y="63" size="24" align="start" colour="#9fdcb4"/>
      <label text="{poor-countries} of 15" x="215" y="63" size="26" align="end" colour="#ffffff"/>
      <inherit from="plaque"/>
    </piece>
    <piece id="in-force" title="Events in force" face="map/panel.svg" width="230" height="140" stacks="false">
      <property name="events" value=""/>
      <label text="Events in force" y="-48" size="22" colour="#b9c7d3"/>
      <label text="{part(events, 0, 18)}" y="-6" size="22" colour="#f2b84b"/>
      <label text="{part(events, 18, 36)}" y="26" size="22" colour="#f2b84b"/>
      <inherit from="plaque"/>
      <on key="adjust" title="Adjust" form="1">
        <ask id="new-events" name="events" title="The numbers of the cards"/>
        <say>Events in force: {events}</say>
      </on>
    </piece>
  </system>

  <game id="standard" kind="companion" help="help.md" boards="mat" removed="removed" width="1400" height="800">
    <description>Only the event deck, with an end that nobody can count down to, for two who sit at their own board.</description>
    <seat id="jihadist" colour="#3f9a5f"/>
    <seat id="us" title="US" colour="#3f87d9"/>

    <option id="fog" title="End of the deck" default="dummy">
      <value id="dummy" title="The Dummy">
        A blank card hides in the bottom half. When it comes up, the next turn is the deck's last.
      </value>
      <value id="remove" title="Cards removed">Some cards sit out each deck, unseen by both.</value>
      <value id="none" title="As published">Every deck is played to its end.</value>
    </option>
    <option id="decks" values="1 2 3" help="How many times the game goes through the cards."/>
    <option id="remove" title="Cards removed" min="0" max="999" default="18" shown-if="fog=remove"
            help="Both opening hands together is a good number."/>
    <option id="deal-counts-as" title="A Dummy in the deal" shown-if="fog=dummy">
      <value id="ending-turn" title="Ends the deck with that hand">
        The deal belongs to the turn that is ending, so the hand being dealt is the last.
      </value>
      <value id="next-turn" title="Allows one more hand">
        The deal belongs to the new turn, so one more turn follows it.
      </value>
    </option>
    <require that="fog != remove or 102 >= remove">
      With {remove} of the 120 cards removed, the opening hands of 9 cannot be dealt.
      Remove at most 102.
    </require>

    <deck id="draw" title="Draw pile" of="events" x="150" y="160" passes="decks"
          discard="discard" unseen="unseen" forbid="shuffle cut reshuffle">
      <on event="prepare" when="fog=dummy">
        <shuffle/>
        <split parts="2"/>
        <insert pieces="dummy" part="2"/>
        <shuffle part="2"/>
        <stack/>
      </on>
      <on event="prepare" when="fog=remove">
        <shuffle/>
        <move count="remove" to="unseen"/>
      </on>
      <on event="draw" pieces="dummy" when="fog=dummy">
        <set-aside/>
        <redraw else-from="discard"/>
        <end-deck after-turns="if(@between-turns and deal-counts-as = next-turn, 2, 1)"/>
      </on>
    </deck>
    <pile id="discard" title="Discards" x="330" y="160"/>
    <pile id="aside" title="Set aside" when="fog=dummy" x="150" y="410" forbid="all"/>
    <pile id="unseen" title="Sitting out" when="fog=remove" face="down" x="150" y="410" forbid="all"/>
    <pile id="removed" x="330" y="410"/>
    <row id="played" title="Played this turn" x="890" y="160" width="860" height="190"/>
    <row id="lapsing" title="Lapsing: until the turn ends" x="680" y="410" width="440" height="190"/>
    <row id="dice" of="die" x="1130" y="410" width="208" height="84"/>
    <hand id="kept" title="Kept card" seat="us" capacity="1"/>

    <track id="funding" title="Jihadist hand" min="7" max="9" start="9"
           x="380" y="670" width="560" height="110">
      <space value="7" label="7 cards" note="Tight funding"/>
      <space value="8" label="8 cards" note="Moderate"/>
      <space value="9" label="9 cards" note="Ample"/>
    </track>
    <track id="troops" title="US hand" min="7" max="9" start="9"
           x="1020" y="670" width="560" height="110">
      <space value="7" label="7 cards" note="Overstretch"/>
      <space value="8" label="8 cards" note="War"/>
      <space value="9" label="9 cards" note="Low intensity"/>
    </track>

    <turn confirm="You still hold cards. They will stay in your hand, on top of the new deal."
          confirm-when="count(hand) > 0"/>
    <on event="turn-end">
      <move from="played" to="discard"/>
      <move from="lapsing" to="discard"/>
      <move from="table" pieces="events" where="not @masked" to="discard"/>
      <move from="stacks" pieces="events" where="not @masked" to="discard"/>
      <move from="kept" to="hand:us"/>
    </on>
    <on event="between-turns">
      <deal deck="draw" count="if(@seat = us, troops, funding)"/>
    </on>
    <on event="typical-turn">
      <for-each-seat><move from="hand" to="discard"/></for-each-seat>
    </on>

    <on command="play" for="piece" zones="hand"><move to="played"/></on>
    <on command="lapse" title="Keep until the turn ends" for="piece" zones="hand played">
      <move to="lapsing"/>
    </on>
    <on command="keep" title="Keep for the next turn" for="piece" zones="hand:us"
        when="@seat = us and count(kept) = 0">
      <move to="kept"/>
    </on>
    <on command="roll-1" title="Roll 1"><roll from="dice" count="1" end="bottom"/></on>
    <on command="roll-2" title="Roll 2"><roll from="dice" count="2" end="bottom"/></on>
    <on command="roll-3" title="Roll 3"><roll from="dice"/></on>
  </game>

  <game id="full" title="Labyrinth with its map" help="full.md" cover="map/cover.svg" boards="world"
        removed="removed" width="2060" height="1190">
    <description>
      The map, the tracks and the deck. The table keeps the books and rolls the dice, and you read
      the events from your own cards.
    </description>
    <seat id="jihadist" colour="#3f9a5f"/>
    <seat id="us" title="US" colour="#3f87d9"/>

    <option id="scenario" title="Scenario">
      <value id="lets-roll" title="Let's Roll!">The opening of the game.</value>
      <value id="call-me-al" title="You Can Call Me Al">The same, with a Soft US.</value>
      <value id="anaconda" title="Anaconda">Troops are in Afghanistan.</value>
      <value id="mission-accomplished" title="Mission Accomplished?">Troops are in Iraq too.</value>
    </option>
    <option id="fog" title="End of the deck" default="dummy">
      <value id="dummy" title="The Dummy">
        A blank card hides in the bottom half. When it comes up, the next turn is the deck's last.
      </value>
      <value id="remove" title="Cards removed">Some cards sit out each deck, unseen by both.</value>
      <value id="none" title="As published">Every deck is played to its end.</value>
    </option>
    <option id="decks" values="1 2 3" help="How many times the game goes through the cards."/>
    <option id="remove" title="Cards removed" min="0" max="999" default="18" shown-if="fog=remove"
            help="Both opening hands together is a good number."/>
    <option id="deal-counts-as" title="A Dummy in the deal" shown-if="fog=dummy">
      <value id="ending-turn" title="Ends the deck with that hand">
        The deal belongs to the turn that is ending, so the hand being dealt is the last.
      </value>
      <value id="next-turn" title="Allows one more hand">
        The deal belongs to the new turn, so one more turn follows it.
      </value>
    </option>
    <require that="fog != remove or 96 >= remove">
      With {remove} cards removed, the opening hands cannot be dealt. Remove at most 96.
    </require>

    <map id="world" title="World" x="1030" y="473" width="2060" height="946">
      <region id="canada" points="32,20 216,20 216,156 32,156"/>
      <region id="united-states" title="United States" points="32,172 216,172 216,308 32,308"/>
      <region id="united-kingdom" title="United Kingdom" points="232,20 416,20 416,156 232,156"/>
      <region id="scandinavia" points="632,20 816,20 816,156 632,156"/>
      <region id="benelux" points="432,20 616,20 616,156 432,156"/>
      <region id="germany" points="432,172 616,172 616,308 432,308"/>
      <region id="eastern-europe" title="Eastern Europe" points="632,172 816,172 816,308 632,308"/>
      <region id="france" points="232,172 416,172 416,308 232,308"/>
      <region id="italy" points="432,324 616,324 616,460 432,460"/>
      <region id="spain" points="232,324 416,324 416,460 232,460"/>
      <region id="serbia" points="852,172 1036,172 1036,308 852,308"/>
      <region id="israel" points="832,628 1016,628 1016,764 832,764"/>
      <region id="india" points="1632,476 1816,476 1816,612 1632,612"/>
      <region id="russia" points="1032,20 1216,20 1216,156 1032,156"/>
      <region id="caucasus" points="1232,172 1416,172 1416,308 1232,308"/>
      <region id="china" points="1832,20 2016,20 2016,156 1832,156"/>
      <region id="kenya" title="Kenya/Tanzania" points="772,780 956,780 956,916 772,916"/>
      <region id="thailand" points="1832,172 2016,172 2016,308 1832,308"/>
      <region id="philippines" points="1832,324 2016,324 2016,460 1832,460"/>
      <region id="iran" points="1432,324 1616,324 1616,460 1432,460"/>
      <region id="morocco" points="32,476 216,476 216,612 32,612"/>
      <region id="algeria" title="Algeria/Tunisia" points="232,476 416,476 416,612 232,612"/>
      <region id="libya" points="432,476 616,476 616,612 432,612"/>
      <region id="egypt" points="632,628 816,628 816,764 632,764"/>
      <region id="sudan" points="532,780 716,780 716,916 532,916"/>
      <region id="somalia" points="1012,780 1196,780 1196,916 1012,916"/>
      <region id="jordan" points="1032,628 1216,628 1216,764 1032,764"/>
      <region id="syria" points="1032,476 1216,476 1216,612 1032,612"/>
      <region id="central-asia" title="Central Asia" points="1432,20 1616,20 1616,156 1432,156"/>
      <region id="turkey" points="1032,324 1216,324 1216,460 1032,460"/>
      <region id="lebanon" points="832,476 1016,476 1016,612 832,612"/>
      <region id="yemen" points="1232,780 1416,780 1416,916 1232,916"/>
      <region id="iraq" points="1232,476 1416,476 1416,612 1232,612"/>
      <region id="saudi-arabia" title="Saudi Arabia" points="1232,628 1416,628 1416,764 1232,764"/>
      <region id="gulf-states" title="Gulf States" points="1432,476 1616,476 1616,612 1432,612"/>
      <region id="pakistan" points="1632,324 1816,324 1816,460 1632,460"/>
      <region id="afghanistan" points="1632,172 1816,172 1816,308 1632,308"/>
      <region id="indonesia" title="Indonesia/Malaysia" points="1832,476 2016,476 2016,612 1832,612"/>
      <region id="troops-track" title="the troops track" points="1430,630 1790,630 1790,770 1430,770"/>
      <region id="cells-track" title="the cells track" points="1430,782 1790,782 1790,922 1430,922"/>
    </map>

    <deck id="draw" title="Draw pile" of="events" x="94" y="1058" passes="decks"
          discard="discard" unseen="unseen" forbid="shuffle cut reshuffle">
      <on event="prepare" when="fog=dummy">
        <shuffle/>
        <split parts="2"/>
        <insert pieces="dummy" part="2"/>
        <shuffle part="2"/>
        <stack/>
      </on>
      <on event="prepare" when="fog=remove">
        <shuffle/>
        <move count="remove" to="unseen"/>
      </on>
      <on event="draw" pieces="dummy" when="fog=dummy">
        <set-aside/>
        <redraw else-from="discard"/>
        <end-deck after-turns="if(@between-turns and deal-counts-as = next-turn, 2, 1)"/>
      </on>
      <on event="empty"><call procedure="end-of-deck"/></on>
      <on event="end"><call procedure="end-of-deck"/></on>
    </deck>
    <pile id="discard" title="Discards" x="240" y="1058"/>
    <pile id="removed" x="386" y="1058"/>
    <pile id="aside" title="Set aside" when="fog=dummy" x="532" y="1058" forbid="all"/>
    <pile id="unseen" title="Sitting out" when="fog=remove" face="down" x="532" y="1058" forbid="all"/>
    <row id="played" title="Played this turn" x="800" y="1058" width="360" height="190">
      <on event="gain" pieces="events">
        <set name="points" value="public(ops)"/>
        <set name="plotted" value="''"/>
      </on>
    </row>
    <row id="lapsing" x="1100" y="1058" width="200" height="190"/>
    <row id="plots" title="Available plots" seat="jihadist" private="true" x="1925" y="680" width="230" height="56"/>
    <row id="dice" of="die" x="140" y="654" width="208" height="76"/>
    <hand id="kept" title="Kept card" seat="us" capacity="1"/>

    <track id="prestige" title="US prestige" min="1" max="12" x="1590" y="998" width="720" height="68"
           start="if(scenario = anaconda, 8, if(scenario = mission-accomplished, 3, 7))">
      <space value="1" label="1" note="-1"/> <space value="2" label="2" note="-1"/> <space value="3" label="3" note="-1"/>
      <space value="4" label="4" note="0"/> <space value="5" label="5" note="0"/> <space value="6" label="6" note="0"/>
      <space value="7" label="7" note="+1"/> <space value="8" label="8" note="+1"/> <space value="9" label="9" note="+1"/>
      <space value="10" label="10" note="+2"/> <space value="11" label="11" note="+2"/> <space value="12" label="12" note="+2"/>
    </track>
    <track id="funding" title="Jihadist funding" min="1" max="9" x="1423" y="1110" width="386" height="60"
           start="if(scenario = anaconda, 6, if(scenario = mission-accomplished, 5, 9))"/>
    <track id="reserves" each-seat="true" max="2" x="1712 1880" y="1110" width="140" height="60"/>
    <track id="steady" title="Skip the drop in funding" max="1"/>

    <!-- What the table works out. -->
    <property name="us-hand" formula="min(9, 7 + count(world, @id = troop and @region = troops-track) / 5)"/>
    <property name="jihadist-hand" formula="7 + (funding - 1) / 3"/>
    <property name="recruits"
              formula="max(0, count(world, @id = cell and @region = cells-track) - 5 * (9 - jihadist-hand))"/>
    <property name="us-posture" formula="first(world, posture, @id = united-states)"/>
    <property name="world-lean"
              formula="max(-3, min(3, count(world, @id != united-states and posture = 'hard') -
                                      count(world, @id != united-states and posture = 'soft')))"/>
    <property name="penalty" formula="max(0, if(us-posture = 'hard', 0 - world-lean, world-lean))"/>
    <property name="good-resources" formula="sum(world, worth, @set = muslim and governance = 1)"/>
    <property name="islamist-resources" formula="sum(world, worth, @set = muslim and governance = 4)"/>
    <property name="fair-countries" formula="count(world, @set = muslim and (governance = 1 or governance = 2))"/>
    <property name="poor-countries" formula="count(world, @set = muslim and governance >= 3)"/>
    <property name="us-wins"
              formula="good-resources >= 12 or fair-countries >= 15 or
                       count(world, @id = cell and @region = cells-track) = 15"/>
    <property name="jihadist-wins"
              formula="(prestige = 1 and poor-countries >= 15) or struck or (islamist-resources >= 6 and
                       count(world, governance = 4 and count(world, governance = 4 and
                             find(join(' ', links, ' '), join(' ', sender(@id), ' ')) >= 0)))"/>

    <!-- What the procedures are told, and what they answer. -->
    <property name="amount" value="0"/> <property name="origin" value=""/> <property name="goal" value=""/>
    <property name="need" value="0"/> <property name="die" value="0"/> <property name="dice" value=""/>
    <property name="hits" value="0"/> <property name="bonus" value="0"/>
    <!-- The operations of the latest card, where it has plotted, and whether a WMD has hit the US. -->
    <property name="points" value="3"/> <property name="plotted" value=""/>
    <property name="amount-plotted" value="0"/> <property name="struck" value="0"/>
    <property name="arsenal" value="3"/>

    <on event="scenario">
      <for-each-piece from="box" pieces="muslim non-muslim">
        <place piece="{@id}" region="{@id}"/>
      </for-each-piece>
      <place piece="troops-box" to="world" x="1610" y="700"/>
      <place piece="cells-box" to="world" x="1610" y="852"/>
      <place piece="world-posture" to="world" x="122" y="392"/>
      <place piece="victory" to="world" x="271" y="827"/>
      <place piece="in-force" to="world" x="1925" y="852"/>
      <move from="box" pieces="plot-1 plot-2 plot-3" to="plots" face="down"/>

      <for-each-piece from="world" pieces="libya">
        <set name="governance" value="3"/> <set name="alignment" value="'adversary'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="syria">
        <set name="governance" value="2"/> <set name="alignment" value="'adversary'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="saudi-arabia">
        <set name="governance" value="3"/> <set name="alignment" value="'ally'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="gulf-states">
        <set name="governance" value="2"/> <set name="alignment" value="'ally'"/>
      </for-each-piece>
      <place piece="troop" count="2" region="gulf-states"/>
      <for-each-piece from="world" pieces="somalia">
        <set name="besieged" value="1"/>
      </for-each-piece>
    </on>
    <on event="scenario" when="scenario != mission-accomplished">
      <for-each-piece from="world" pieces="iraq">
        <set name="governance" value="3"/> <set name="alignment" value="'adversary'"/>
      </for-each-piece>
      <place piece="troop" count="2" region="saudi-arabia"/>
    </on>
    <on event="scenario" when="scenario = lets-roll or scenario = call-me-al">
      <for-each-piece from="world" pieces="pakistan">
        <set name="governance" value="2"/> <set name="alignment" value="'neutral'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="afghanistan">
        <set name="governance" value="4"/> <set name="alignment" value="'adversary'"/>
      </for-each-piece>
      <place piece="cell" count="4" region="afghanistan"/>
    </on>
    <on event="scenario" when="scenario = call-me-al">
      <for-each-piece from="world" pieces="united-states">
        <set name="posture" value="'soft'"/>
      </for-each-piece>
      <move from="draw" pieces="card-078" to="removed"/>
    </on>
    <on event="scenario" when="scenario = anaconda">
      <for-each-piece from="world" pieces="pakistan">
        <set name="governance" value="3"/> <set name="alignment" value="'ally'"/>
        <set name="events" value="'80'"/>
      </for-each-piece>
      <place piece="cell" count="1" region="pakistan"/>
      <for-each-piece from="world" pieces="afghanistan">
        <set name="governance" value="3"/> <set name="alignment" value="'ally'"/>
        <set name="change" value="'tan'"/>
      </for-each-piece>
      <place piece="troop" count="6" region="afghanistan"/>
      <place piece="cell" count="1" region="afghanistan"/>
      <for-each-piece from="world" pieces="central-asia">
        <set name="governance" value="3"/> <set name="alignment" value="'ally'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="united-states">
        <set name="events" value="'43'"/>
      </for-each-piece>
      <move from="draw" pieces="card-043 card-109" to="removed"/>
      <say alert="true">The Jihadist first puts a cell in each of three countries, but not the US, and tests them.</say>
    </on>
    <on event="scenario" when="scenario = mission-accomplished">
      <place piece="cell" count="1" region="syria"/>
      <place piece="cell" count="1" region="iran"/>
      <place piece="cell" count="1" region="saudi-arabia"/>
      <for-each-piece from="world" pieces="iraq">
        <set name="governance" value="3"/> <set name="alignment" value="'ally'"/>
        <set name="change" value="'tan'"/>
      </for-each-piece>
      <place piece="troop" count="6" region="iraq"/>
      <place piece="cell" count="3" region="iraq"/>
      <for-each-piece from="world" pieces="pakistan">
        <set name="governance" value="2"/> <set name="alignment" value="'ally'"/>
        <set name="events" value="'80'"/>
      </for-each-piece>
      <place piece="cell" count="1" region="pakistan"/>
      <for-each-piece from="world" pieces="afghanistan">
        <set name="governance" value="3"/> <set name="alignment" value="'ally'"/>
        <set name="change" value="'tan'"/>
      </for-each-piece>
      <place piece="troop" count="5" region="afghanistan"/>
      <place piece="cell" count="1" region="afghanistan"/>
      <for-each-piece from="world" pieces="central-asia">
        <set name="governance" value="2"/> <set name="alignment" value="'neutral'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="indonesia">
        <set name="governance" value="2"/> <set name="alignment" value="'neutral'"/>
      </for-each-piece>
      <place piece="cell" count="1" region="indonesia"/>
      <for-each-piece from="world" pieces="philippines">
        <set name="posture" value="'soft'"/>
        <set name="events" value="'57'"/>
      </for-each-piece>
      <place piece="troop" count="2" region="philippines"/>
      <place piece="cell" count="1" region="philippines"/>
      <for-each-piece from="world" pieces="united-kingdom">
        <set name="posture" value="'hard'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="united-states">
        <set name="events" value="'5 43'"/>
      </for-each-piece>
      <for-each-piece from="world" pieces="in-force">
        <set name="events" value="'31 34 44'"/>
      </for-each-piece>
      <move from="draw" pieces="card-005 card-037 card-043 card-057 card-109 card-116" to="removed"/>
      <for-each-piece from="world" where="bloc = 'schengen'"><call procedure="roll-posture"/></for-each-piece>
    </on>
    <on event="scenario">
      <place piece="troop" count="15" region="troops-track"/>
      <place piece="cell" count="15" region="cells-track"/>
      <for-each-piece from="world" pieces="troop cell">
        <set name="slot" value="count(world, shift = sender(shift) and slot >= 0)"/>
        <send key="moved"/>
      </for-each-piece>
    </on>

    <turn confirm="You still hold cards. They will stay in your hand, on top of the new deal."
          confirm-when="count(hand) > 0"/>
    <on event="turn-end">
      <call procedure="resolve-plots"/>
      <set name="funding" value="funding - 1" when="not steady"/>
      <set name="prestige" value="prestige - if(count(world, governance = 4), 1, 0) +
                                  if(abs(world-lean) = 3 and penalty = 0, 1, 0)"/>
      <for-each-seat><set name="reserves" value="0" when="reserves > 0"/></for-each-seat>
      <move from="played" to="discard"/>
      <move from="lapsing" to="discard"/>
      <move from="world" pieces="events" where="not @masked" to="discard"/>
      <move from="table" pieces="events" where="not @masked" to="discard"/>
      <move from="stacks" pieces="events" where="not @masked" to="discard"/>
      <move from="kept" to="hand:us"/>
    </on>
    <on event="between-turns">
      <deal deck="draw" count="if(@seat = us, us-hand, jihadist-hand)"/>
    </on>
    <on event="turn-start">
      <for-each-piece from="world" where="change = 'green'"><set name="change" value="'tan'"/></for-each-piece>
    </on>
    <on event="typical-turn">
      <for-each-seat><move from="hand" to="discard"/></for-each-seat>
    </on>

    <on command="operations" title="Play for operations" for="piece" zones="hand">
      <move to="played"/>
      <call procedure="warn-of-event"/>
    </on>
    <on command="event" title="Play the event" for="piece" zones="hand">
      <move to="played"/>
      <say alert="true">The {@seat} plays the event of {@title}.</say>
    </on>
    <on command="reserve" title="Add to reserves" for="piece" zones="hand" when="2 > reserves">
      <move to="played"/>
      <set name="reserves" value="reserves + ops"/>
      <call procedure="warn-of-event"/>
    </on>
    <on command="lapse" title="Keep until the turn ends" for="piece" zones="played"><move to="lapsing"/></on>
    <on command="keep" title="Keep for the next turn" for="piece" zones="hand:us"
        when="@seat = us and count(kept) = 0">
      <move to="kept"/>
    </on>
    <on command="spend" title="Use reserves" when="reserves > 0">
      <set name="points" value="min(3, points + reserves)"/>
      <set name="reserves" value="0"/>
      <say>With its reserves, the {@seat} has {points} operations.</say>
    </on>
    <on command="resolve" title="Resolve the plots" when="count(world, @owner = jihadist) > 0">
      <call procedure="resolve-plots"/>
    </on>
    <on command="win" title="Declare victory" when="us-wins or jihadist-wins"
        confirm="A condition of victory is met. End the game?">
      <end-game when="jihadist-wins and (struck or not us-wins)">The Jihadist wins.</end-game>
      <end-game when="not jihadist-wins">The US wins.</end-game>
      <call procedure="score"/>
    </on>
    <on command="roll-1" title="Roll a die"><roll from="dice" count="1" end="bottom"/></on>
    <on command="prestige" title="Roll prestige" for="zone" zones="dice"><call procedure="roll-prestige"/></on>
    <on command="wmd" title="Add a WMD plot" for="zone" zones="plots" when="@seat = jihadist">
      <move from="box" pieces="wmd" count="1" to="plots" face="down"/>
      <say alert="true">The Jihadist gains a WMD plot.</say>
    </on>

    <procedure id="warn-of-event">
      <say alert="true" when="side != @seat and side != 'both'">
        {@title} belongs to the other side, so its event happens too, if it can.
      </say>
    </procedure>

    <!-- Rolls `amount` dice into `dice`, and counts in `hits` those of `need` or less. -->
    <procedure id="roll">
      <set name="hits" value="0"/>
      <repeat count="amount">
        <set name="die" value="random(1, 6)"/>
        <set name="dice" value="if(@index = 1, die, join(dice, ', ', die))"/>
        <set name="hits" value="hits + 1" when="need >= die"/>
      </repeat>
    </procedure>

    <!-- The procedures below are about the country at hand. -->
    <procedure id="test">
      <call procedure="roll-posture" when="posture = 'untested'"/>
      <if when="governance = 0">
        <set name="die" value="random(1, 6)"/>
        <set name="governance" value="if(die >= 5, 2, 3)"/>
        <say>{@title} rolls {die} for its governance, and is {governance-title}.</say>
      </if>
    </procedure>

    <procedure id="roll-posture">
      <set name="die" value="random(1, 6)"/>
      <set name="posture" value="if(die + if(@id = united-states, 1, 0) >= 5, 'hard', 'soft')"/>
      <say alert="true" when="@turn > 0">{@title} rolls {die} for its posture, and is {posture-title}.</say>
    </procedure>

    <procedure id="persuade">
      <set name="bonus" value="(prestige - 1) / 3 - 1 - penalty + aid -
                               if(governance = 2 and alignment = 'ally', 1, 0) +
                               if(count(world, governance = 1 and alignment = 'ally' and
                                        find(join(' ', links, ' '), join(' ', sender(@id), ' ')) >= 0), 1, 0)"/>
      <set name="die" value="random(1, 6)"/>
      <say>War of Ideas in {@title} needs 5, and rolls {die} with a modifier of {bonus}.</say>
      <if when="die + bonus >= 5">
        <set name="governance" value="governance - 1" when="alignment = 'ally'"/>
        <set name="alignment" value="'ally'"/>
        <call procedure="clear-markers" when="governance = 1"/>
        <say alert="true">{@title} is now a {governance-title} Ally.</say>
        <else>
          <say alert="true" when="die + bonus = 4 and aid = 0">{@title} is not won over, but gets aid.</say>
          <say alert="true" when="die + bonus != 4 or aid > 0">{@title} is not won over.</say>
          <set name="aid" value="1" when="die + bonus = 4 and aid = 0"/>
        </else>
      </if>
    </procedure>

    <procedure id="clear-markers">
      <set name="aid" value="0"/> <set name="besieged" value="0"/> <set name="change" value="'none'"/>
    </procedure>

    <!-- Removes up to `amount` active cells, and with the losses that are left exposes sleepers. -->
    <procedure id="disrupt">
      <set name="prestige" value="prestige + 1" when="troops-here >= 2"/>
      <if when="cells-here = 0">
        <set name="cadre" value="0"/>
        <say alert="true">The cadre in {@title} is removed.</say>
        <else>
          <set name="amount" value="min(min(amount, losses), active-here)"/>
          <set name="hits" value="min(losses - amount, cells-here - active-here)"/>
          <say alert="true">Disruption in {@title}. Cells removed: {amount}. Sleepers exposed: {hits}.</say>
          <call procedure="remove-cells"/>
          <set name="amount" value="active-here + hits"/>
          <call procedure="activate"/>
          <set name="cadre" value="1" when="cells-here = 0"/>
        </else>
      </if>
    </procedure>

    <procedure id="jihad">
      <call procedure="test"/>
      <set name="need" value="governance"/>
      <call procedure="roll"/>
      <set name="amount" value="amount - hits"/>
      <say alert="true">Jihad in {@title} needs {need} or less, and rolls {dice}. Cells lost: {amount}.</say>
      <call procedure="remove-cells"/>
    </procedure>

    <procedure id="worsen">
      <say when="hits > 0 and aid > 0">Aid that {@title} loses: {min(aid, hits)}.</say>
      <set name="aid" value="max(0, aid - hits)"/>
      <if when="hits > 0 and 3 > governance">
        <set name="governance" value="min(3, governance + hits)"/>
        <say alert="true">{@title} is now {governance-title}.</say>
      </if>
    </procedure>

    <procedure id="overthrow">
      <set name="governance" value="4"/>
      <set name="alignment" value="'adversary'"/>
      <call procedure="clear-markers"/>
      <say alert="true">{@title} falls under Islamist Rule.</say>
      <set name="funding" value="funding + worth"/>
      <set name="prestige" value="1" when="troops-here > 0"/>
      <if when="@id = pakistan and arsenal > 0">
        <move from="box" pieces="wmd" count="arsenal" to="plots" face="down"/>
        <set name="arsenal" value="0"/>
        <say alert="true">Its arsenal gives the Jihadist three WMD plots.</say>
      </if>
    </procedure>

    <!-- Makes `amount` of the cells active, counting those that already are. -->
    <procedure id="activate">
      <for-each-piece from="world" where="@id = cell and @region = sender(@id) and not active"
                      count="max(0, amount - active-here)">
        <set name="active" value="1"/>
        <send key="moved"/>
      </for-each-piece>
    </procedure>

    <procedure id="add-cells">
      <set name="origin" value="'cells-track'"/> <set name="goal" value="country"/>
      <call procedure="move-cells"/>
    </procedure>

    <procedure id="remove-cells">
      <set name="origin" value="country"/> <set name="goal" value="'cells-track'"/>
      <call procedure="move-cells"/>
    </procedure>

    <procedure id="adjust">
      <set name="amount" value="abs(troops - troops-here)"/>
      <set name="origin" value="if(troops > troops-here, 'troops-track', @id)"/>
      <set name="goal" value="if(troops > troops-here, @id, 'troops-track')"/>
      <call procedure="move-troops"/>
      <set name="amount" value="cells-here"/>
      <call procedure="remove-cells"/>
      <set name="amount" value="sleepers + actives"/>
      <call procedure="add-cells"/>
      <set name="amount" value="actives"/>
      <call procedure="activate"/>
      <say>The {@seat} adjusts {@title}. Troops: {troops-here}. Cells: {cells-here}, of them active: {active-here}.</say>
    </procedure>

    <!-- These move `amount` units from the region `origin` to `goal`. Active cells go first, and arrive as sleepers. -->
    <procedure id="move-cells">
      <repeat count="amount">
        <for-each-piece from="world" count="1"
                        where="@id = cell and @region = origin and
                               active = highest(world, active, @id = cell and @region = origin)">
          <set name="active" value="0"/>
          <go region="{goal}"/>
          <send key="moved"/>
        </for-each-piece>
      </repeat>
    </procedure>

    <procedure id="move-troops">
      <for-each-piece from="world" where="@id = troop and @region = origin" count="amount">
        <go region="{goal}"/>
        <send key="moved"/>
      </for-each-piece>
    </procedure>

    <procedure id="deploy">
      <require that="count(world, @id = troop and @region = origin) >= amount">
        There are not that many troops there.
      </require>
      <call procedure="move-troops"/>
    </procedure>

    <procedure id="roll-prestige">
      <set name="die" value="random(1, 6)"/>
      <set name="need" value="random(1, 6)"/>
      <set name="hits" value="random(1, 6)"/>
      <set name="bonus" value="min(need, hits) * if(die - min(1, penalty) >= 5, 1, -1)"/>
      <say alert="true">Prestige rolls {die}, then {need} and {hits}, and changes by {bonus}.</say>
      <set name="prestige" value="prestige + bonus"/>
    </procedure>

    <!-- A plot's `strength` is its dice; a WMD has three. -->
    <procedure id="resolve-plots">
      <for-each-piece from="world" where="@owner = jihadist">
        <flip face="up"/>
        <say alert="true">{@title} goes off in {@region}.</say>
        <set name="amount" value="strength"/>
        <set name="bonus" value="if(@id = wmd, 1, 0)"/>
        <for-each-piece from="world" where="country = sender(@region)">
          <call procedure="test"/>
          <call procedure="plot-in-muslim" when="@set = muslim"/>
          <call procedure="plot-elsewhere" when="@set != muslim"/>
        </for-each-piece>
        <call procedure="spend-plot"/>
      </for-each-piece>
    </procedure>

    <procedure id="plot-in-muslim">
      <set name="funding" value="funding + if(governance = 1, 2, 1)"/>
      <set name="prestige" value="if(bonus, 1, prestige - 1)" when="troops-here > 0"/>
      <if when="3 > governance or aid > 0">
        <set name="need" value="governance"/>
        <call procedure="roll"/>
        <say>It needs {need} or less, and rolls {dice}.</say>
        <call procedure="worsen"/>
      </if>
    </procedure>

    <procedure id="plot-elsewhere">
      <set name="funding" value="if(@id = iran, funding + 1, if(bonus or @id = united-states, 9,
                                    funding + amount * if(governance = 1, 2, 1)))"/>
      <set name="prestige" value="if(bonus, 1, prestige - 1)" when="troops-here > 0"/>
      <if when="bonus and @id = united-states">
        <set name="struck" value="1"/>
        <say alert="true">A WMD in the US wins the game for the Jihadist.</say>
        <else>
          <call procedure="roll-posture" when="@id != iran and @id != israel"/>
          <call procedure="roll-prestige" when="@id = united-states"/>
          <say alert="true" when="bloc = 'schengen'">The Jihadist rolls the posture of two other Schengen countries.</say>
        </else>
      </if>
    </procedure>

    <procedure id="spend-plot">
      <if when="@id = wmd">
        <delete/>
        <else><move to="plots" face="down"/></else>
      </if>
    </procedure>

    <procedure id="end-of-deck">
      <if when="pass(draw) >= decks">
        <call procedure="score"/>
        <else><next-deck deck="draw"/></else>
      </if>
    </procedure>

    <!-- A regime change of this turn counts as Islamist Rule. -->
    <procedure id="score">
      <set name="amount" value="sum(world, worth, @set = muslim and (governance = 4 or change = 'green'))"/>
      <end-game when="good-resources > 2 * amount">
        The US wins, with {good-resources} Good resources against {amount} Islamist.
      </end-game>
      <end-game>The Jihadist wins, with {amount} Islamist resources against {good-resources} Good.</end-game>
    </procedure>
  </game>
</module>
