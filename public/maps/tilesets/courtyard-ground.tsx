<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="courtyard-ground" tilewidth="32" tileheight="16" tilecount="80" columns="8">
 <image source="../images/courtyard/ground.png" width="256" height="160"/>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="320"/>
   <frame tileid="59" duration="320"/>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="320"/>
   <frame tileid="66" duration="320"/>
   <frame tileid="67" duration="320"/>
   <frame tileid="68" duration="320"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="71" duration="320"/>
   <frame tileid="72" duration="320"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="420"/>
   <frame tileid="74" duration="420"/>
   <frame tileid="75" duration="420"/>
   <frame tileid="74" duration="420"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="31">
   <wangcolor name="grass" color="#6bad4f" tile="31" probability="1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moss" type="corner" tile="55">
   <wangcolor name="moss" color="#2b6446" tile="55" probability="1"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
