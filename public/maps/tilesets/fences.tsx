<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="fences" tilewidth="16" tileheight="32" tilecount="48" columns="16">
 <image source="../images/village/fences.png" width="256" height="96"/>
 <tile id="0" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="6" height="5"/>
  </objectgroup>
 </tile>
 <tile id="1" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="6" height="5"/>
   <object id="3" x="5" y="16" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="2" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="11" height="5"/>
  </objectgroup>
 </tile>
 <tile id="3" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="11" height="5"/>
   <object id="3" x="5" y="16" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="4" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="6" height="5"/>
   <object id="3" x="5" y="21" width="6" height="11"/>
  </objectgroup>
 </tile>
 <tile id="5" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="6" height="5"/>
   <object id="3" x="5" y="16" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="11" height="5"/>
   <object id="3" x="5" y="21" width="6" height="11"/>
  </objectgroup>
 </tile>
 <tile id="7" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="5" y="21" width="11" height="5"/>
   <object id="3" x="5" y="16" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="11" height="5"/>
  </objectgroup>
 </tile>
 <tile id="9" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="11" height="5"/>
   <object id="3" x="5" y="16" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="10" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="16" height="5"/>
  </objectgroup>
 </tile>
 <tile id="11" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="16" height="5"/>
   <object id="3" x="5" y="16" width="6" height="10"/>
  </objectgroup>
 </tile>
 <tile id="12" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="11" height="5"/>
   <object id="3" x="5" y="21" width="6" height="11"/>
  </objectgroup>
 </tile>
 <tile id="13" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="11" height="5"/>
   <object id="3" x="5" y="16" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="14" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="16" height="5"/>
   <object id="3" x="5" y="21" width="6" height="11"/>
  </objectgroup>
 </tile>
 <tile id="15" type="fence">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="24">
    <point/>
   </object>
   <object id="2" x="0" y="21" width="16" height="5"/>
   <object id="3" x="5" y="16" width="6" height="16"/>
  </objectgroup>
 </tile>
 <tile id="16" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="12" height="9"/>
  </objectgroup>
 </tile>
 <tile id="17" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="18" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="19" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="20" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="12" height="13"/>
  </objectgroup>
 </tile>
 <tile id="21" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="23" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="14" height="16"/>
  </objectgroup>
 </tile>
 <tile id="24" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="25" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="26" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="16" height="9"/>
  </objectgroup>
 </tile>
 <tile id="27" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="16" height="12"/>
  </objectgroup>
 </tile>
 <tile id="28" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="29" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="14" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="16" height="13"/>
  </objectgroup>
 </tile>
 <tile id="31" type="hedge">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="12" height="9"/>
  </objectgroup>
 </tile>
 <tile id="33" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="34" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="36" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="12" height="13"/>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="12" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="19" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="39" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="2" y="16" width="14" height="16"/>
  </objectgroup>
 </tile>
 <tile id="40" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="41" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="14" height="12"/>
  </objectgroup>
 </tile>
 <tile id="42" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="16" height="9"/>
  </objectgroup>
 </tile>
 <tile id="43" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="16" height="12"/>
  </objectgroup>
 </tile>
 <tile id="44" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="45" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="14" height="16"/>
  </objectgroup>
 </tile>
 <tile id="46" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="19" width="16" height="13"/>
  </objectgroup>
 </tile>
 <tile id="47" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="26">
    <point/>
   </object>
   <object id="2" x="0" y="16" width="16" height="16"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="fence" type="edge" tile="-1">
   <wangcolor name="fence" color="#bb8a52" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="hedge" type="edge" tile="-1">
   <wangcolor name="hedge" color="#2b6446" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="wall" type="edge" tile="-1">
   <wangcolor name="wall" color="#aeadb8" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="46" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
