<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="fog-deck" title="Fog deck" version="1.0.0"
        cover="cover.svg">
  <description>
    Numbered cards for any card-driven game. Choose how many, the hands, and how the deck hides its end.
  </description>

  <system>
    <board id="mat" image="mat.svg" width="1400" height="620"/>
    <cards id="numbers" count="300" prefix="card-" digits="3" face="card.svg" back="back.svg"/>
    <dummy id="dummy" like="numbers" face="dummy.svg"/>
    <cards id="signal" count="12" title="Signal {{number}}" face="signal.svg" back="back.svg"/>
    <dummy id="last-round" title="Last Round" like="numbers" face="last-round.svg"/>
    <die id="die" copies="2"/>
  </system>

  <game id="standard" kind="companion" title="Any card-driven game" help="help.md" removed="removed"
        width="1400" height="620">
    <seats count="8"/>
    <option id="players" min="1" max="8" default="2"/>
    <option id="cards" min="1" max="300" default="110"/>
    <option id="hand" title="Hand size" min="0" max="30" default="8"
            help="Each player can change theirs during the game."/>
    <option id="deal" title="Each turn">
      <value id="refill" title="Fill the hands up"/>
      <value id="full" title="Deal a whole new hand">On top of any cards that were kept.</value>
      <value id="once" title="Deal nothing">After the opening hands, players draw for themselves.</value>
    </option>
    <option id="fog" title="End of the deck">
      <value id="dummy" title="The Dummy">
        It hides in the bottom half. When it comes up, the next turn is the deck's last.
      </value>
      <value id="reshuffle" title="The Dummy, reshuffling">
        It hides in the bottom half. When it comes up, the next deck begins at once.
      </value>
      <value id="remove" title="Cards removed">Some cards sit out each deck, unseen by all.</value>
      <value id="piles" title="A signal in every pile">
        The deck is built from equal piles, each with one signal card, such as an epidemic.
      </value>
      <value id="scoring" title="Two scoring signals">
        They hide in the second and the fourth of five piles.
      </value>
      <value id="last-n" title="Last Round card">
        It lies above a fixed number of cards, and makes the current turn the deck's last.
      </value>
      <value id="none" title="No fog"/>
    </option>
    <option id="remove" title="Cards removed" min="0" max="999" default="16" shown-if="fog=remove"/>
    <option id="piles" min="1" max="12" default="4" shown-if="fog=piles"/>
    <option id="last-n" title="Cards under it" min="0" max="999" default="15" shown-if="fog=last-n"/>
    <option id="deal-counts-as" title="A Dummy in the deal" shown-if="fog=dummy">
      <value id="ending-turn" title="Ends the deck with that hand"/>
      <value id="next-turn" title="Allows one more hand"/>
    </option>
    <option id="decks" min="0" max="20" default="1"
            help="How many times the game goes through the cards. 0 is without limit."/>

    <require that="fog != remove or cards > remove">
      There are only {cards} cards, so {remove} cannot be removed.
    </require>
    <require that="cards - if(fog = remove, remove, 0) >= @players * hand">
      The opening hands need {@players * hand} cards, but the deck has only
      {cards - if(fog = remove, remove, 0)}.
    </require>
    <require that="fog != last-n or cards >= last-n">
      There are only {cards} cards, so {last-n} cannot lie under the Last Round card.
    </require>
    <require that="fog != piles or cards >= piles">{cards} cards cannot make {piles} piles.</require>
    <require that="fog != scoring or cards >= 5">{cards} cards cannot make five piles.</require>

    <deck id="draw" title="Draw pile" of="numbers" where="cards >= number" passes="decks"
          discard="discard" unseen="unseen" x="150" y="160">
      <on event="prepare"><shuffle/></on>
      <on event="prepare" when="fog=dummy or fog=reshuffle">
        <split parts="2"/> <insert pieces="dummy" part="2"/> <shuffle part="2"/> <stack/>
      </on>
      <on event="prepare" when="fog=remove"><move count="remove" to="unseen"/></on>
      <on event="prepare" when="fog=piles">
        <split parts="piles"/> <insert pieces="signal" part="each"/> <shuffle part="each"/> <stack/>
      </on>
      <on event="prepare" when="fog=scoring">
        <split parts="5"/>
        <insert pieces="signal-1" part="2"/> <shuffle part="2"/>
        <insert pieces="signal-2" part="4"/> <shuffle part="4"/>
        <stack/>
      </on>
      <on event="prepare" when="fog=last-n">
        <split bottom="last-n"/> <insert pieces="last-round" part="2"/> <stack/>
      </on>

      <on event="draw" pieces="dummy" when="fog=dummy">
        <set-aside/> <redraw else-from="discard"/>
        <end-deck after-turns="if(@between-turns and deal-counts-as = next-turn, 2, 1)"/>
      </on>
      <on event="draw" pieces="dummy" when="fog=reshuffle">
        <set-aside/>
        <!-- Large opening hands may reach it, and the game must not end before it begins. -->
        <if when="@turn = 0 and pass(here) = decks"><end-deck/> <else><next-deck/></else></if>
        <redraw/>
      </on>
      <on event="draw" pieces="signal" when="fog=piles or fog=scoring"><set-aside/> <redraw/></on>
      <on event="draw" pieces="last-round" when="fog=last-n"><set-aside/> <redraw/> <end-deck/></on>
    </deck>
    <pile id="discard" title="Discards" x="330" y="160"/>
    <pile id="aside" title="Set aside" when="fog != remove and fog != none" x="150" y="430" forbid="all"/>
    <pile id="unseen" title="Sitting out" when="fog=remove" face="down" x="150" y="430" forbid="all"/>
    <pile id="removed" x="330" y="430"/>
    <row id="played" title="Played this turn" x="890" y="160" width="860" height="190"/>
    <row id="in-play" title="Stays in play" x="780" y="430" width="640" height="190"/>
    <row id="dice" of="die" x="1230" y="430" width="142" height="84"/>
    <track id="hand-size" each-seat="true" max="30" start="hand"/>

    <on event="turn-end"><move from="played" to="discard"/></on>
    <on event="between-turns">
      <deal when="deal=refill" deck="draw" until="count(hand) >= hand-size"/>
      <deal when="deal=full or (deal=once and @turn = 0)" deck="draw" count="hand-size"/>
    </on>
    <on event="typical-turn">
      <for-each-seat>
        <move from="hand" to="discard"/>
        <draw when="deal=once or hand = 0" deck="draw" to="discard"/>
      </for-each-seat>
    </on>

    <on command="play" for="piece" zones="hand"><move to="played"/></on>
    <on command="stay" title="Keep in play" for="piece" zones="hand played">
      <move to="in-play"/>
    </on>
    <on command="roll-1" title="Roll 1"><roll from="dice" count="1" end="bottom"/></on>
    <on command="roll-2" title="Roll 2"><roll from="dice"/></on>
  </game>
</module>
