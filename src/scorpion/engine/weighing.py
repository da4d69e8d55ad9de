"""How hard the hint thinks. These are declared with the protocol, and programs import them from here."""

from .protocol import BY_LOOKING_AHEAD, BY_WORLDS, FROM_MEMORY, QUICK, Method

__all__ = ["BY_LOOKING_AHEAD", "BY_WORLDS", "FROM_MEMORY", "QUICK", "Method"]
