<?xml version="1.0" encoding="UTF-8"?>
<wiggleroom version="1">
  <puzzle kind="blocks" title="ne &amp; &lt;Co&gt;"
          start="A.B/.#."
          goal="..A/..."/>
  <position steps="0" ms="0" assisted="false">
    <block label="A" column="0" row="0"/>
    <block label="B" column="2" row="0"/>
  </position>
</wiggleroom>
