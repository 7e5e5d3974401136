<module xmlns="urn:fogtable:module:2" id="convoy" version="1.0.0" title="Convoy">
  <system>
    <piece id="ship" face="unit.svg" width="200" height="100" stacks="false"><carrier/></piece>
    <piece id="crate" face="back.svg" width="40" height="40"><cargo/></piece>
    <piece id="reef" face="unit.svg" width="200" height="200" stacks="false">
      <shape points="-100,-100 100,-100 -100,100"/>
      <on key="sound" title="Take a sounding"><say>Sounded at {@click-x}, {@click-y}.</say></on>
    </piece>
    <piece id="wreck" face="back.svg" width="60" height="60">
      <on key="dive" title="Dive"><say>Gold.</say></on>
    </piece>
    <piece id="scout" face="back.svg" width="60" height="60">
      <property name="captain" value="Nemo"/>
      <property name="crew" value="3"/>
      <label text="{captain} and {crew}" y="45"/>
      <label text="Aye" y="-45" when="@selected"/>
      <trail colour="#cc0000"/>
      <halo radius="120" colour="#0044ff" when="@selected"/>
      <on key="roll" title="Muster roll" form="2">
        <ask id="who" name="captain" title="Captain"/>
        <ask id="many" name="crew" type="number" title="Crew" max="9"/>
      </on>
    </piece>
    <board id="water" image="map.svg" width="1000" height="800"/>
  </system>
  <game id="standard" width="1000" height="800">
    <seat id="blue"/> <seat id="red"/>
    <clocks minutes="5"/>
    <map id="sea" x="500" y="400" width="1000" height="800">
      <region id="north" points="0,0 1000,0 1000,300 0,300"/>
      <region id="middle" points="0,300 1000,300 1000,550 0,550"/>
      <region id="south" points="0,550 1000,550 1000,800 0,800"/>
    </map>
    <on event="setup">
      <place piece="ship" to="sea" x="200" y="100"/>
      <place piece="crate" to="sea" x="260" y="100"/>
      <place piece="wreck" to="sea" x="860" y="260"/>
      <place piece="reef" to="sea" x="800" y="200"/>
      <place piece="scout" to="sea" x="200" y="600"/>
    </on>
  </game>
</module>
