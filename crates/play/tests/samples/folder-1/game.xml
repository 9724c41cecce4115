<?xml version="1.0" encoding="UTF-8"?>
<wiggleroom version="1">
  <puzzle kind="blocks" level="expert"
          start="BAAC/BAAC/DEEF/DGHF/I..J"
          goal="..../..../..../.AA./.AA."/>
  <position steps="1" ms="2236" assisted="false">
    <block label="A" column="1" row="0"/>
    <block label="B" column="0" row="0"/>
    <block label="C" column="3" row="0"/>
    <block label="D" column="0" row="2"/>
    <block label="E" column="1" row="2"/>
    <block label="F" column="3" row="2"/>
    <block label="G" column="1" row="3"/>
    <block label="H" column="2" row="3"/>
    <block label="I" column="1" row="4"/>
    <block label="J" column="3" row="4"/>
  </position>
  <played>
    <move path="I:R" ms="0"/>
  </played>
</wiggleroom>
<!-- A copy of the game last played. All games are kept in games/. -->
