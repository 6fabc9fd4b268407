<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="hen" tilewidth="16" tileheight="16" tilecount="28" columns="7" objectalignment="bottom">
 <properties>
  <property name="AnimationSpeed" type="float" value="8"/>
 </properties>
 <image source="../images/characters/hen.png" width="112" height="64"/>
 <tile id="0" type="animal">
  <properties>
   <property name="animation" value="idle-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="125"/>
   <frame tileid="0" duration="125"/>
   <frame tileid="0" duration="125"/>
   <frame tileid="0" duration="125"/>
   <frame tileid="0" duration="125"/>
   <frame tileid="2" duration="125"/>
   <frame tileid="0" duration="125"/>
   <frame tileid="0" duration="125"/>
   <frame tileid="1" duration="125"/>
   <frame tileid="0" duration="125"/>
   <frame tileid="1" duration="125"/>
   <frame tileid="0" duration="125"/>
  </animation>
 </tile>
 <tile id="3" type="animal">
  <properties>
   <property name="animation" value="walk-down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="125"/>
   <frame tileid="4" duration="125"/>
   <frame tileid="5" duration="125"/>
   <frame tileid="6" duration="125"/>
  </animation>
 </tile>
 <tile id="7" type="animal">
  <properties>
   <property name="animation" value="idle-up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="7" duration="125"/>
   <frame tileid="7" duration="125"/>
   <frame tileid="7" duration="125"/>
   <frame tileid="7" duration="125"/>
   <frame tileid="7" duration="125"/>
   <frame tileid="9" duration="125"/>
   <frame tileid="7" duration="125"/>
   <frame tileid="7" duration="125"/>
   <frame tileid="8" duration="125"/>
   <frame tileid="7" duration="125"/>
   <frame tileid="8" duration="125"/>
   <frame tileid="7" duration="125"/>
  </animation>
 </tile>
 <tile id="10" type="animal">
  <properties>
   <property name="animation" value="walk-up"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="125"/>
   <frame tileid="11" duration="125"/>
   <frame tileid="12" duration="125"/>
   <frame tileid="13" duration="125"/>
  </animation>
 </tile>
 <tile id="14" type="animal">
  <properties>
   <property name="animation" value="idle-left"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="125"/>
   <frame tileid="14" duration="125"/>
   <frame tileid="14" duration="125"/>
   <frame tileid="14" duration="125"/>
   <frame tileid="14" duration="125"/>
   <frame tileid="16" duration="125"/>
   <frame tileid="14" duration="125"/>
   <frame tileid="14" duration="125"/>
   <frame tileid="15" duration="125"/>
   <frame tileid="14" duration="125"/>
   <frame tileid="15" duration="125"/>
   <frame tileid="14" duration="125"/>
  </animation>
 </tile>
 <tile id="17" type="animal">
  <properties>
   <property name="animation" value="walk-left"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="17" duration="125"/>
   <frame tileid="18" duration="125"/>
   <frame tileid="19" duration="125"/>
   <frame tileid="20" duration="125"/>
  </animation>
 </tile>
 <tile id="21" type="animal">
  <properties>
   <property name="animation" value="idle-right"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="21" duration="125"/>
   <frame tileid="21" duration="125"/>
   <frame tileid="21" duration="125"/>
   <frame tileid="21" duration="125"/>
   <frame tileid="21" duration="125"/>
   <frame tileid="23" duration="125"/>
   <frame tileid="21" duration="125"/>
   <frame tileid="21" duration="125"/>
   <frame tileid="22" duration="125"/>
   <frame tileid="21" duration="125"/>
   <frame tileid="22" duration="125"/>
   <frame tileid="21" duration="125"/>
  </animation>
 </tile>
 <tile id="24" type="animal">
  <properties>
   <property name="animation" value="walk-right"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" name="pivot" x="8" y="14">
    <point/>
   </object>
   <object id="2" x="5" y="11" width="6" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="24" duration="125"/>
   <frame tileid="25" duration="125"/>
   <frame tileid="26" duration="125"/>
   <frame tileid="27" duration="125"/>
  </animation>
 </tile>
</tileset>
