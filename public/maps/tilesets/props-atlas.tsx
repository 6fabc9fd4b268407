<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="props-atlas" tilewidth="16" tileheight="16" tilecount="18" columns="6">
 <image source="../images/village/props-atlas.png" width="96" height="48"/>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="2" width="13" height="11"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="2" width="13" height="11"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="8" width="6" height="5"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="8" width="8" height="5"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index" id="2">
   <object id="1" x="13" y="8" width="3" height="5"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="3" height="5"/>
  </objectgroup>
 </tile>
</tileset>
