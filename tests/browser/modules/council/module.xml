<module xmlns="urn:fogtable:module:2" id="council" version="1.0.0" title="Council">
  <system>
    <cards id="laws" count="8" face="card.svg" back="back.svg"/>
    <die id="die" copies="2"/>
    <token id="seal" face="card.svg" width="60" height="60" owner="north"/>
  </system>
  <game id="standard" width="1000" height="600">
    <seat id="north"/>
    <seat id="south"/>
    <deck id="draw" of="laws" x="120" y="140"/>
    <pile id="passed" x="320" y="140"/>
    <pile id="plans" each-seat="true" private="true" x="620 840" y="140"/>
    <area id="tray" each-seat="true" private="true" of="die" copies="1" x="300 700" y="440" width="260" height="140"/>
    <row id="desk" of="seal" x="470" y="140" width="90" height="90"/>
    <on command="stamp" for="piece" zones="desk"><say>Stamped.</say></on>
    <on command="admire" for="piece" zones="desk" anyone="true"><say>Admired.</say></on>
    <on event="setup"><deal deck="draw" count="2"/></on>
    <turn ends="together"/>

    <on command="decree">
      <ask id="tone" title="How?"><option id="kindly"/><option id="sternly"/></ask>
      <ask id="whom" type="seat" title="To whom?"/>
      <ask id="place" type="zone" title="About what?" zones="draw passed"/>
      <ask id="words" type="text" title="Your words" default="Hear ye"/>
      <say>{tone} to {whom} about {place}: {words}</say>
    </on>
    <on command="pass" title="Pass a law" confirm="It cannot be repealed.">
      <ask id="law" type="piece" title="Which?" from="hand"/>
      <with answer="law"><move to="passed"/></with>
    </on>
    <on command="repeal">
      <ask id="law" type="piece" from="passed"/>
      <with answer="law"><move to="hand"/></with>
    </on>

    <choice id="bid" title="Bid for the chair">
      <ask type="number" min="0" max="5"/>
      <on event="chosen"><activate seats="{if(answer('north') > answer('south'), 'north', 'south')}"/></on>
    </choice>
    <on command="auction"><choose choice="bid" seats="all"/></on>
  </game>
</module>
