"""The darts screen: the board, the throw and the chalk scoreboard."""
