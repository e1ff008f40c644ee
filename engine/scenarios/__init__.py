"""Scenarios: everything about a character, as validated data files."""
