<module xmlns="urn:fogtable:module:1" id="border" version="1.0.0" title="Border">
  <system>
    <prototype id="unit">
      <property name="steps" value="2"/>
      <property name="order" value="Hold"/>
      <label text="{order} {steps}" y="17" size="10" background="#ffffff"/>
      <hotspot key="rally" x="19" y="-19" width="12" height="12"/>
      <restrict keys="hit" when="steps = 0"/>
      <on key="hit" title="Take a loss" shortcut="ctrl+L"><set name="steps" value="steps - 1"/></on>
      <on key="rally"><set name="steps" value="2"/></on>
      <on key="order" title="Give an order" menu="Staff" ask="Which?" choices="Hold|March">
        <set name="order" value="@answer"/>
      </on>
      <on key="name" title="Rename" menu="Staff" ask="What now?" answer="{order}">
        <set name="order" value="@answer"/>
      </on>
      <on key="hide" title="Hide" menu="Staff"><cloak to="toggle"/></on>
    </prototype>
    <pieces id="army" title="Blue/Infantry" palette="true">
      <piece id="guards" title="Guards" face="unit.svg" back="back.svg" width="50" height="50"><inherit from="unit"/></piece>
      <piece id="rifles" title="Rifles" face="unit.svg" back="back.svg" width="50" height="50"><inherit from="unit"/></piece>
      <piece id="militia" title="Militia" face="unit.svg" width="50" height="50"><inherit from="unit"/></piece>
      <piece id="scouts" title="Scouts" icon="back.svg" width="50" height="50">
        <inherit from="unit"/>
        <layer file="fort.svg" width="50" height="50" when="steps = 2"/>
        <layer file="unit.svg" width="50" height="50" when="steps = 1"/>
      </piece>
    </pieces>
    <pieces id="works">
      <piece id="fort" title="Fort" face="fort.svg" width="50" height="50"><restrict keys="move"/></piece>
      <piece id="smoke" title="Smoke" face="fort.svg" width="50" height="50" level="1"/>
    </pieces>
    <board id="valley" image="map.svg" width="1000" height="800"/>
  </system>
  <game id="standard" width="20000" height="800">
    <seat id="blue" title="Blue"/>
    <seat id="red" title="Red"/>
    <map id="front" title="Front" x="500" y="400" width="1000" height="800">
      <region name="Plain" place="{pad(@column + 1, 2)}{pad(@row + 1, 2)}">
        <lattice shape="square" x="50" y="50" dx="100" dy="100"/>
      </region>
    </map>
    <map id="camp" title="Camp" seats="blue" x="19500" y="400" width="600" height="400"/>
    <pile id="losses" title="Losses" face="up" x="950" y="50" width="60" height="60"/>
    <pile id="plans" title="Plans" face="up" x="19600" y="400" width="60" height="60"/>
    <chart title="Terrain" file="map.svg"/>
    <on key="weather" title="Roll for weather" shortcut="F2"><report>It rains.</report></on>
    <scenario>
      <put piece="fort" to="front" x="750" y="450"/>
      <put piece="smoke" to="front" x="150" y="750"/>
      <put piece="scouts" to="losses"/>
      <put piece="guards" to="front" x="250" y="250"/>
      <put piece="rifles" to="front" x="450" y="250"/>
      <put piece="militia" to="camp" x="100" y="100"/>
    </scenario>
  </game>
</module>
