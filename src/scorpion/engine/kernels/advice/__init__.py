"""Choosing a line of play from what the player knows."""
