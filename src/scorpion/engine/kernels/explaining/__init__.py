"""Showing why: the chain that a move starts, the lock that a lost position is in, and the facts between two lines."""
