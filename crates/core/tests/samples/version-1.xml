<?xml version="1.0" encoding="UTF-8"?>
<wiggleroom version="1">
  <puzzle kind="blocks" title="Tom &amp; Jerry" level="expert" seed="7"
          start="BAAC/BAAC/DEEF/DGHF/I..J"
          goal="..../..../..../.AA./.AA."/>
  <position steps="4" ms="5250" assisted="true">
    <block label="A" column="1" row="0"/>
    <block label="B" column="0" row="0"/>
    <block label="C" column="3" row="0"/>
    <block label="D" column="0" row="2"/>
    <block label="E" column="1" row="2"/>
    <block label="F" column="3" row="3"/>
    <block label="G" column="1" row="3"/>
    <block label="H" column="2" row="3"/>
    <block label="I" column="0" row="4"/>
    <block label="J" column="2" row="4"/>
  </position>
  <played>
    <move path="J:LL" ms="0"/>
    <move path="J:R" ms="900"/>
    <move path="F:D" ms="2100"/>
  </played>
  <undone>
    <move path="E:R" ms="4000"/>
  </undone>
  <picture base64="AQID"/>
</wiggleroom>
