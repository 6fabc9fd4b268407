<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="courtyard-shadows" tilewidth="32" tileheight="16" tilecount="96" columns="8">
 <image source="../images/courtyard/shadows.png" width="256" height="192"/>
</tileset>
