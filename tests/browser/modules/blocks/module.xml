<module xmlns="urn:fogtable:module:2" id="blocks" version="1.0.0" title="Blocks">
  <system>
    <token id="horse" face="unit.svg" back="back.svg" width="60" height="60" owner="north"/>
    <token id="mob" face="unit.svg" back="back.svg" width="60" height="60" owner="south"/>
  </system>
  <game id="standard" width="1100" height="500">
    <seat id="north"/>
    <seat id="south"/>
    <map id="land" x="300" y="200" width="600" height="400"/>
    <grid id="field" shape="hex-flat" columns="6" rows="4" cell="80" x="860" y="200" show-numbers="true"/>
    <on event="setup">
      <place piece="horse" to="field" place="0202" face="down"/>
      <place piece="mob" to="field" place="0202" face="down"/>
    </on>
  </game>
</module>
