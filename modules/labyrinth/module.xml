<?xml version="1.0" encoding="UTF-8"?>
<module xmlns="urn:fogtable:module:2" id="labyrinth" title="Labyrinth" version="1.0.0"
        cover="cover.svg">
  <description>
    The event deck of Labyrinth: The War on Terror, with an end that nobody can count down to.
    A companion for those who own the game.
  </description>

  <system>
    <board id="mat" image="mat.svg" width="1400" height="800"/>
    <cards id="events" count="120" prefix="card-" digits="3" face="card.svg" back="back.svg"/>
    <dummy id="dummy" like="events" face="dummy.svg"/>
    <die id="die" copies="3"/>
  </system>

  <game id="standard" help="help.md" removed="removed" width="1400" height="800">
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
</module>
