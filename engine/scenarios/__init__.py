"""Scenarios: everything about a character, as validated data files."""

APPROACHES = ("skilled", "clumsy", "repairing")
"""The trainees that each built-in scenario has a demo of."""
