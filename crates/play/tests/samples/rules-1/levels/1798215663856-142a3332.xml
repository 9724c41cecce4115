<?xml version="1.0" encoding="UTF-8"?>
<wiggleroom version="1">
  <puzzle kind="blocks" title="Two lanes"
          start="AB./.C./..."
          goal=".../.../..A/across: B/down: C"/>
  <position steps="0" ms="0" assisted="false">
    <block label="A" column="0" row="0"/>
    <block label="B" column="1" row="0"/>
    <block label="C" column="1" row="1"/>
  </position>
</wiggleroom>
