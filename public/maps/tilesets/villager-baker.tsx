<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="villager-baker" tilewidth="16" tileheight="24" tilecount="28" columns="7" objectalignment="bottom">
 <image source="../images/characters/villager-baker.png" width="112" height="96"/>
 <tile id="0" type="villager">
  <properties>
   <property name="animation" value="idle-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="700"/>
   <frame tileid="1" duration="500"/>
   <frame tileid="0" duration="600"/>
   <frame tileid="2" duration="120"/>
   <frame tileid="0" duration="300"/>
   <frame tileid="1" duration="500"/>
  </animation>
 </tile>
 <tile id="3" type="villager">
  <properties>
   <property name="animation" value="walk-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="160"/>
   <frame tileid="4" duration="160"/>
   <frame tileid="5" duration="160"/>
   <frame tileid="6" duration="160"/>
  </animation>
 </tile>
 <tile id="7" type="villager">
  <properties>
   <property name="animation" value="idle-up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="7" duration="700"/>
   <frame tileid="8" duration="500"/>
   <frame tileid="7" duration="600"/>
   <frame tileid="9" duration="120"/>
   <frame tileid="7" duration="300"/>
   <frame tileid="8" duration="500"/>
  </animation>
 </tile>
 <tile id="10" type="villager">
  <properties>
   <property name="animation" value="walk-up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="160"/>
   <frame tileid="11" duration="160"/>
   <frame tileid="12" duration="160"/>
   <frame tileid="13" duration="160"/>
  </animation>
 </tile>
 <tile id="14" type="villager">
  <properties>
   <property name="animation" value="idle-left"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="700"/>
   <frame tileid="15" duration="500"/>
   <frame tileid="14" duration="600"/>
   <frame tileid="16" duration="120"/>
   <frame tileid="14" duration="300"/>
   <frame tileid="15" duration="500"/>
  </animation>
 </tile>
 <tile id="17" type="villager">
  <properties>
   <property name="animation" value="walk-left"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="17" duration="160"/>
   <frame tileid="18" duration="160"/>
   <frame tileid="19" duration="160"/>
   <frame tileid="20" duration="160"/>
  </animation>
 </tile>
 <tile id="21" type="villager">
  <properties>
   <property name="animation" value="idle-right"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="21" duration="700"/>
   <frame tileid="22" duration="500"/>
   <frame tileid="21" duration="600"/>
   <frame tileid="23" duration="120"/>
   <frame tileid="21" duration="300"/>
   <frame tileid="22" duration="500"/>
  </animation>
 </tile>
 <tile id="24" type="villager">
  <properties>
   <property name="animation" value="walk-right"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="22">
    <point/>
   </object>
   <object id="2" x="4" y="19" width="8" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="160"/>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
</tileset>
