<module xmlns="urn:fogtable:module:2" id="staff" version="1.0.0" title="Staff">
  <system>
    <pieces id="army" title="Army" palette="true">
      <piece id="guards" face="unit.svg" back="back.svg" width="50" height="50">
        <on key="cheer" title="Cheer"><say>{@title} cheer.</say></on>
      </piece>
      <piece id="rifles" face="unit.svg" back="back.svg" width="50" height="50"/>
      <piece id="smoke" face="back.svg" width="50" height="50" level="1"/>
    </pieces>
    <board id="valley" image="map.svg" width="1000" height="800"/>
  </system>
  <game id="standard" width="1700" height="800">
    <seat id="blue"/> <seat id="red"/>
    <turn ends="never"/>
    <property name="weather" value="dry"/>
    <map id="front" x="500" y="400" width="1000" height="800">
      <region id="plain" place="{pad(@column + 1, 2)}{pad(@row + 1, 2)}" highlight="{weather}">
        <lattice x="50" y="50" dx="100" dy="100"/>
      </region>
      <thread id="sight" colour="#cc0000"/>
      <shade id="night" colour="#000033" inverse="true" off="true"/>
      <highlight id="wet" colour="#0044ff" pattern="stripes"/>
      <highlight for="last-moved" border="3" border-colour="#ff0000"/>
      <highlight for="selection" where="@id = guards" border="5" border-colour="#00ff00"/>
    </map>
    <map id="camp" x="1350" y="400" width="600" height="400">
      <region id="tents" points="0,0 300,0 300,400 0,400"/>
      <region id="depot" points="300,0 600,0 600,400 300,400"/>
    </map>
    <map id="orders" hand="blue"/>
    <chart title="Terrain" file="map.svg"/>
    <inventory id="forces"><folder by="{@map}"/></inventory>

    <on key="rain" title="Rain" when="weather = 'dry'"><set name="weather" value="'wet'"/><say>It rains.</say></on>
    <on key="feed" title="Feed the troops"><say>Soup.</say></on>
    <on key="plan" title="Make a plan"><say>A plan.</say></on>
    <on key="rest" title="Rest"><say>All quiet.</say></on>
    <property name="month" value="5"/>
    <on key="next" title="Month {month}: next"><end-turn/><set name="month" value="month + 1"/></on>
    <toolbar>
      <menu title="Weather" icon="unit.svg"><button key="rain" icon="back.svg"/></menu>
      <button map="camp" title="Camp" icon="unit.svg" bare="true"/>
      <button chart="Terrain" title="Terrain"/>
      <button inventory="forces" title="Forces"/>
      <button key="next"/>
    </toolbar>
    <toolbar map="front">
      <button thread="sight" title="Line of sight"/>
      <button layers="toggle" levels="1" title="Hide smoke" shortcut="F9"/>
      <button shade="night" title="Night"/>
      <button picture="front" title="Picture"/>
    </toolbar>
    <toolbar map="camp">
      <button key="feed"/>
      <button layers="toggle" title="Hide all" shortcut="ESCAPE"/>
    </toolbar>
    <toolbar map="orders"><button key="plan"/></toolbar>

    <on event="setup">
      <place piece="guards" to="front" x="250" y="250"/>
      <place piece="smoke" to="front" x="650" y="650"/>
      <place piece="rifles" to="camp" x="100" y="100"/>
    </on>
  </game>
</module>
