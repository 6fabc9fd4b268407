<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="forest-props" tilewidth="121" tileheight="144" tilecount="9" columns="0" objectalignment="bottomleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="tree">
  <image source="../images/forest/oak.png" width="121" height="144"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="62" y="143">
    <point/>
   </object>
   <object id="2" x="54" y="140" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="1" type="tree">
  <image source="../images/forest/birch.png" width="74" height="110"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="36" y="109">
    <point/>
   </object>
   <object id="2" x="33" y="106" width="6" height="4"/>
  </objectgroup>
 </tile>
 <tile id="2" type="tree">
  <image source="../images/forest/fir.png" width="68" height="131"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="34" y="130">
    <point/>
   </object>
   <object id="2" x="30" y="127" width="8" height="4"/>
  </objectgroup>
 </tile>
 <tile id="3" type="rock">
  <image source="../images/forest/boulder.png" width="38" height="26"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="19" y="25">
    <point/>
   </object>
   <object id="2" x="2" y="3" width="34" height="23"/>
  </objectgroup>
 </tile>
 <tile id="4" type="rock">
  <image source="../images/forest/stone.png" width="18" height="12"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="9" y="11">
    <point/>
   </object>
   <object id="2" x="2" y="3" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="5" type="log">
  <image source="../images/forest/log.png" width="49" height="14"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="25" y="13">
    <point/>
   </object>
   <object id="2" x="3" y="3" width="44" height="11"/>
  </objectgroup>
 </tile>
 <tile id="6" type="plant">
  <image source="../images/forest/fern.png" width="30" height="19"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="15" y="18">
    <point/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="plant">
  <image source="../images/forest/toadstools.png" width="19" height="14"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="13">
    <point/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="post">
  <image source="../images/forest/lantern.png" width="15" height="36"/>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="2" y="35">
    <point/>
   </object>
   <object id="2" x="0" y="32" width="4" height="4"/>
  </objectgroup>
 </tile>
</tileset>
