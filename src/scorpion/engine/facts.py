"""Programs and pickles name these two by this module."""

from .explanations import Why
from .protocol import Fact

__all__ = ["Fact", "Why"]
