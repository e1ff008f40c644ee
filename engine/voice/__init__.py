"""The voices that can speak for a character, behind one interface."""
