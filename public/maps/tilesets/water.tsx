<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="water" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="../images/village/water.png" width="256" height="128"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="280"/>
   <frame tileid="16" duration="280"/>
   <frame tileid="32" duration="280"/>
   <frame tileid="48" duration="280"/>
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="280"/>
   <frame tileid="17" duration="280"/>
   <frame tileid="33" duration="280"/>
   <frame tileid="49" duration="280"/>
  </animation>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="280"/>
   <frame tileid="18" duration="280"/>
   <frame tileid="34" duration="280"/>
   <frame tileid="50" duration="280"/>
  </animation>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="280"/>
   <frame tileid="19" duration="280"/>
   <frame tileid="35" duration="280"/>
   <frame tileid="51" duration="280"/>
  </animation>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="8">
    <polygon points="0,0 0,8 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="36" duration="280"/>
   <frame tileid="52" duration="280"/>
  </animation>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 8,16 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="37" duration="280"/>
   <frame tileid="53" duration="280"/>
  </animation>
 </tile>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="280"/>
   <frame tileid="22" duration="280"/>
   <frame tileid="38" duration="280"/>
   <frame tileid="54" duration="280"/>
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 8,16 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="7" duration="280"/>
   <frame tileid="23" duration="280"/>
   <frame tileid="39" duration="280"/>
   <frame tileid="55" duration="280"/>
  </animation>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="16">
    <polygon points="0,0 -8,0 -8,-8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="280"/>
   <frame tileid="24" duration="280"/>
   <frame tileid="40" duration="280"/>
   <frame tileid="56" duration="280"/>
  </animation>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="9" duration="280"/>
   <frame tileid="25" duration="280"/>
   <frame tileid="41" duration="280"/>
   <frame tileid="57" duration="280"/>
  </animation>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,8 0,16 -8,16 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="280"/>
   <frame tileid="26" duration="280"/>
   <frame tileid="42" duration="280"/>
   <frame tileid="58" duration="280"/>
  </animation>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="280"/>
   <frame tileid="27" duration="280"/>
   <frame tileid="43" duration="280"/>
   <frame tileid="59" duration="280"/>
  </animation>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="280"/>
   <frame tileid="28" duration="280"/>
   <frame tileid="44" duration="280"/>
   <frame tileid="60" duration="280"/>
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="13" duration="280"/>
   <frame tileid="29" duration="280"/>
   <frame tileid="45" duration="280"/>
   <frame tileid="61" duration="280"/>
  </animation>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,16 -8,16 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="280"/>
   <frame tileid="30" duration="280"/>
   <frame tileid="46" duration="280"/>
   <frame tileid="62" duration="280"/>
  </animation>
 </tile>
 <tile id="15">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="280"/>
   <frame tileid="31" duration="280"/>
   <frame tileid="47" duration="280"/>
   <frame tileid="63" duration="280"/>
  </animation>
 </tile>
 <tile id="64">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="280"/>
   <frame tileid="80" duration="280"/>
   <frame tileid="96" duration="280"/>
   <frame tileid="112" duration="280"/>
  </animation>
 </tile>
 <tile id="65">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="65" duration="280"/>
   <frame tileid="81" duration="280"/>
   <frame tileid="97" duration="280"/>
   <frame tileid="113" duration="280"/>
  </animation>
 </tile>
 <tile id="66">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="280"/>
   <frame tileid="82" duration="280"/>
   <frame tileid="98" duration="280"/>
   <frame tileid="114" duration="280"/>
  </animation>
 </tile>
 <tile id="67">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="67" duration="280"/>
   <frame tileid="83" duration="280"/>
   <frame tileid="99" duration="280"/>
   <frame tileid="115" duration="280"/>
  </animation>
 </tile>
 <tile id="68">
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="8">
    <polygon points="0,0 0,8 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="68" duration="280"/>
   <frame tileid="84" duration="280"/>
   <frame tileid="100" duration="280"/>
   <frame tileid="116" duration="280"/>
  </animation>
 </tile>
 <tile id="69">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 8,16 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="69" duration="280"/>
   <frame tileid="85" duration="280"/>
   <frame tileid="101" duration="280"/>
   <frame tileid="117" duration="280"/>
  </animation>
 </tile>
 <tile id="70">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="70" duration="280"/>
   <frame tileid="86" duration="280"/>
   <frame tileid="102" duration="280"/>
   <frame tileid="118" duration="280"/>
  </animation>
 </tile>
 <tile id="71">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 8,16 0,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="71" duration="280"/>
   <frame tileid="87" duration="280"/>
   <frame tileid="103" duration="280"/>
   <frame tileid="119" duration="280"/>
  </animation>
 </tile>
 <tile id="72">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="16">
    <polygon points="0,0 -8,0 -8,-8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="280"/>
   <frame tileid="88" duration="280"/>
   <frame tileid="104" duration="280"/>
   <frame tileid="120" duration="280"/>
  </animation>
 </tile>
 <tile id="73">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="73" duration="280"/>
   <frame tileid="89" duration="280"/>
   <frame tileid="105" duration="280"/>
   <frame tileid="121" duration="280"/>
  </animation>
 </tile>
 <tile id="74">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,8 0,16 -8,16 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="74" duration="280"/>
   <frame tileid="90" duration="280"/>
   <frame tileid="106" duration="280"/>
   <frame tileid="122" duration="280"/>
  </animation>
 </tile>
 <tile id="75">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,8 8,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="75" duration="280"/>
   <frame tileid="91" duration="280"/>
   <frame tileid="107" duration="280"/>
   <frame tileid="123" duration="280"/>
  </animation>
 </tile>
 <tile id="76">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="76" duration="280"/>
   <frame tileid="92" duration="280"/>
   <frame tileid="108" duration="280"/>
   <frame tileid="124" duration="280"/>
  </animation>
 </tile>
 <tile id="77">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="77" duration="280"/>
   <frame tileid="93" duration="280"/>
   <frame tileid="109" duration="280"/>
   <frame tileid="125" duration="280"/>
  </animation>
 </tile>
 <tile id="78">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0">
    <polygon points="0,0 8,0 8,16 -8,16 -8,8"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="78" duration="280"/>
   <frame tileid="94" duration="280"/>
   <frame tileid="110" duration="280"/>
   <frame tileid="126" duration="280"/>
  </animation>
 </tile>
 <tile id="79">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="79" duration="280"/>
   <frame tileid="95" duration="280"/>
   <frame tileid="111" duration="280"/>
   <frame tileid="127" duration="280"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#3f93cf" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
