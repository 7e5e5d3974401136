<?xml version="1.0" encoding="UTF-8"?>
<!-- "modtool serve" shows every change as you save it, and "modtool check" finds mistakes. -->
<module xmlns="urn:fogtable:module:2" id="@ID@" title="@TITLE@" version="0.1.0">
  <description>A block wargame: you see where the enemy stands, but not who, or how strong.</description>

  <!-- What is in the box. Lengths are in half millimetres; a playing card is 126 by 176. -->
  <system>
    <board id="map" image="map.svg" width="900" height="620" x="470" y="330"/>

    <!-- What all blocks share. Each "key" is in the menu of a block, for its owner. -->
    <prototype id="block">
      <restrict keys="move"/>
      <property name="strength" formula="4 - @angle / 90"/>
      <on key="march" title="March" when="@seat = @active">
        <ask id="goal" type="region" title="Where to?"
             where="adjacent(goal, sender(@region)) and count(field, @owner != @seat and @region = goal) = 0"/>
        <mask state="on"/>
        <move region="{goal}" face="down"/>
        <say>{@seat} marches to {goal}.</say>
        <end-game when="goal = if(@seat = blue, 'east-keep', 'west-keep')" winner="{@seat}">
          {@seat} takes the {goal}, and wins.
        </end-game>
        <end-turn/>
      </on>
      <on key="attack" title="Attack" when="@seat = @active">
        <ask id="enemy" type="piece" title="Which block?" from="field"
             where="@owner != @seat and adjacent(@region, sender(@region))"/>
        <call procedure="fire"/>
        <with answer="enemy">
          <call procedure="suffer"/>
          <call procedure="fire" when="@zone = field"/>
        </with>
        <call procedure="suffer"/>
        <end-turn/>
      </on>
    </prototype>

    <!-- With an owner and a back, a piece that lies face down is seen only by that seat. -->
    <tokens id="blue-army" list="blue.csv" owner="blue" face="block.svg" back="blue-back.svg" width="64">
      <inherit from="block"/>
    </tokens>
    <tokens id="red-army" list="red.csv" owner="red" face="block.svg" back="red-back.svg" width="64">
      <inherit from="block"/>
    </tokens>
  </system>

  <game id="standard" help="help.md" width="940" height="660">
    <seat id="blue" colour="#3f78c9"/>
    <seat id="red" colour="#cf4a38"/>
    <option id="turns" min="4" max="40" default="20" help="The game ends after this many turns."/>

    <!-- Points count from the map's top left corner. A border is listed on one of its two sides. -->
    <map id="field" x="470" y="330" width="900" height="620">
      <region id="west-keep" title="West Keep" neighbours="pinewood ford marsh"
              points="0,180 235,200 255,310 235,420 0,440"/>
      <region id="pinewood" title="Pinewood" neighbours="ford heights"
              points="0,0 450,0 440,190 235,200 0,180"/>
      <region id="marsh" title="Marsh" neighbours="ford meadows"
              points="0,440 235,420 460,430 450,620 0,620"/>
      <region id="ford" title="The Ford" neighbours="heights meadows east-keep"
              points="235,200 440,190 665,200 645,310 665,420 460,430 235,420 255,310"/>
      <region id="heights" title="Heights" neighbours="east-keep"
              points="450,0 900,0 900,180 665,200 440,190"/>
      <region id="meadows" title="Meadows" neighbours="east-keep"
              points="460,430 665,420 900,440 900,620 450,620"/>
      <region id="east-keep" title="East Keep"
              points="900,180 900,440 665,420 645,310 665,200"/>
    </map>
    <property name="hits" value="0"/>

    <!-- In a random order, so that a block's place does not tell which it is. -->
    <on event="setup">
      <move from="box" pieces="blue-army" end="random" region="west-keep" face="down"/>
      <move from="box" pieces="red-army" end="random" region="east-keep" face="down"/>
    </on>

    <turn ends="in-order"><phase id="orders" title="March or attack" ends="never"/></turn>
    <on command="pass" when="@seat = @active"><end-turn/></on>
    <on event="turn-end" when="@turn = turns">
      <flip from="field" face="up"/>
      <end-game when="public(as(blue, might) > as(red, might))" winner="blue">
        Blue wins, {public(as(blue, might))} to {public(as(red, might))}.
      </end-game>
      <end-game winner="red">Red wins, {public(as(red, might))} to {public(as(blue, might))}.</end-game>
    </on>
    <property name="might" formula="sum(field, strength, @owner = @seat) +
                                    if(count(field, @owner = @seat and @region = ford) > 0, 3, 0)"/>

    <!-- These two are about the block at hand. public() says that everyone may know a secret. -->
    <procedure id="fire">
      <mask state="off"/>
      <repeat count="public(strength)">
        <set name="hits" value="hits + 1" when="random(1, 6) >= public(fire)"/>
      </repeat>
      <say alert="true">{@title}: {hits} of {strength} dice hit.</say>
    </procedure>
    <procedure id="suffer">
      <mask state="off"/>
      <if when="hits >= public(strength)">
        <say alert="true">{@title}: eliminated.</say>
        <delete/>
        <else><turn by="90 * hits"/></else>
      </if>
      <set name="hits" value="0"/>
    </procedure>
  </game>
</module>
