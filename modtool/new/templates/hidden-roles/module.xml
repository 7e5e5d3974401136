<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>Hidden roles: one of the lighthouse keepers wants the ships to sink.</description>

  <!-- What is in the box. Lengths are in half millimetres; a playing card is 126 by 176. -->
  <system>
    <board id="coast" image="coast.svg" width="640" height="440" x="340" y="240"/>
    <cards id="roles" list="roles.csv" face="role.svg" back="back.svg"/>
  </system>

  <game id="standard" help="help.md" width="680" height="580">
    <seats count="6"/>
    <option id="players" min="3" max="6" default="4"/>

    <!-- The one Wrecker, and a Keeper for everyone else. -->
    <deck id="roles" of="roles" copies="@players - 1" x="575" y="330" forbid="all"/>
    <track id="wrecks" title="Ships wrecked" max="6" x="340" y="510" width="640" height="60"/>
    <property name="nights" value="0"/>

    <on event="setup">
      <deal deck="roles"/>
      <set name="nights" value="@players"/>
    </on>

    <!-- Only steps end these phases. The trial is passed over until the last night. -->
    <turn ends="in-order" title="Night">
      <phase id="dusk" ends="never"/>
      <phase id="watch" ends="never"/>
      <phase id="trial" ends="never" active="nobody" when="@turn = nights">
        <on event="phase-start"><choose choice="accuse" seats="all"/></on>
      </phase>
    </turn>

    <on command="pick" title="Pick a companion" when="@seat = @active and @phase = dusk">
      <ask id="companion" type="seat" title="Who keeps watch with you?" where="@answer != @seat"/>
      <say alert="true">{@player} and {as(companion, @player)} keep watch.</say>
      <choose choice="light" seats="{@seat} {companion}"/>
      <next-phase/>
    </on>

    <!-- Everyone learns how many gave each answer, but not who. What a seat is offered is its secret. -->
    <choice id="light" title="What do you do with the light?" anonymous="true">
      <ask>
        <option id="tend" title="Tend it"/>
        <option id="douse" title="Put it out" when="count(hand, @id = wrecker) > 0"/>
      </ask>
      <on event="chosen">
        <set name="wrecks" value="wrecks + answers(douse)"/>
        <say alert="true">{if(answers(douse) > 0, 'The light went out. A ship is wrecked!', 'The light burned all night.')}</say>
        <next-phase/>
      </on>
    </choice>

    <choice id="accuse" title="Who is the Wrecker?">
      <ask type="seat" where="@answer != @seat"/>
      <on event="chosen">
        <for-each-seat>
          <!-- public() says that everyone may know a secret. -->
          <if when="public(count(hand, @id = wrecker) > 0)">
            <end-game when="wrecks = 0" winner="others">{@player} was the Wrecker, and sank no ship. The Keepers win.</end-game>
            <end-game when="2 * answers(@seat) > @players" winner="others">{@player} was the Wrecker, and is caught. The Keepers win.</end-game>
            <end-game winner="{@seat}">{@player} was the Wrecker, and gets away.</end-game>
          </if>
        </for-each-seat>
        <end-game winner="all">Nobody holds the Wrecker's card. The Keepers win.</end-game>
      </on>
    </choice>
  </game>
</module>
