<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.freecell</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>FreeCell</name>
  <summary>Play the classic numbered deals</summary>
  <description>
    <p>
      FreeCell is the patience game in which every card lies face up. This one has the classic
      numbered deals, and it saves every move, so closing it never costs a game.
    </p>
    <ul>
      <li>Hints from a solver, which also says whether a game can still be won</li>
      <li>A review that shows where your moves went, puzzles, a daily deal and a tutorial</li>
      <li>Baker's Game, ForeCell, Eight Off and Seahaven Towers</li>
      <li>Play with a mouse, a keyboard, a touch screen or a gamepad</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.example.freecell.desktop</launchable>
  <provides>
    <binary>freecell</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
