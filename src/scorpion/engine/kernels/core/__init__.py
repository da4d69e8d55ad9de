"""What every search stands on: sets of cards, the board, its moves and the tree."""
