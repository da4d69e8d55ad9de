"""Finding a win, or proving that there is none, with every card known."""
