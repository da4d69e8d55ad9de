"""The engine's answers in plain English."""
