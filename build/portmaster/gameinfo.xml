<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./FreeCell.sh</path>
    <name>FreeCell</name>
    <desc>The card game in which every card lies face up, with the classic numbered deals, a daily deal, puzzles, hints and a review of each game.</desc>
    <genre>Card game</genre>
    <image>./freecell/screenshot.png</image>
  </game>
</gameList>
