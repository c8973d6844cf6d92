"""How far a player has come: the statistics, and the map of the classic deals."""
