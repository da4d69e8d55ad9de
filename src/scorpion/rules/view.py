"""Kept for older programs, and for their pickles, which look for these classes here."""

from .position import Status, View

__all__ = ["Status", "View"]
