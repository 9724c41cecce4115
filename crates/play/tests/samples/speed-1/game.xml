<?xml version="1.0" encoding="UTF-8"?>
<wiggleroom version="1">
  <puzzle kind="tiles" seed="6681128501520002924"
          start="6 8 1/5 3 7/4 2 0"
          goal="1 2 3/4 5 6/7 8 0"/>
  <position steps="11" ms="8203" assisted="false">
    <block label="1" column="0" row="0"/>
    <block label="2" column="1" row="1"/>
    <block label="3" column="2" row="0"/>
    <block label="4" column="1" row="2"/>
    <block label="5" column="0" row="2"/>
    <block label="6" column="0" row="1"/>
    <block label="7" column="2" row="2"/>
    <block label="8" column="2" row="1"/>
  </position>
  <played>
    <move path="D" ms="1996"/>
    <move path="R" ms="2064"/>
    <move path="D" ms="2117"/>
    <move path="L" ms="2289"/>
    <move path="U" ms="2364"/>
    <move path="R" ms="2515"/>
    <move path="U" ms="2608"/>
    <move path="R" ms="2763"/>
    <move path="D" ms="2841"/>
    <move path="D" ms="2955"/>
    <move path="L" ms="3104"/>
  </played>
</wiggleroom>
<!-- A copy of the game last played. All games are kept in games/. -->
