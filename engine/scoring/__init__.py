"""Karma, turn grades, points and the grade: pure functions of stored facts, with no model."""
