<module xmlns="urn:fogtable:module:2" id="buttons" version="1.0.0" title="Buttons">
  <system>
    <cards id="notes" count="2" face="unit.svg" back="unit.svg"/>
    <piece id="dial" face="unit.svg" width="100" height="100">
      <property name="n" value="1"/>
      <label text="n={n}" y="35" size="14" background="#ffffff"/>
      <hotspot key="add" x="-25" width="50" height="100"/>
      <hotspot key="double" width="100" height="100"/>
      <restrict keys="add" when="n > 20"/>
      <on key="add"><set name="n" value="n + 3"/></on>
      <on key="double"><set name="n" value="n * 2"/></on>
    </piece>
  </system>
  <game id="standard" width="600" height="400">
    <seat id="north"/>
    <seat id="south"/>
    <map id="panel" x="200" y="200" width="400" height="400"/>
    <deck id="draw" of="notes" x="500" y="200"/>
    <on event="setup"><place piece="dial" to="panel" x="200" y="200"/></on>
  </game>
</module>
