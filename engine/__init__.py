"""The Adaptive Empathy Engine. Its commands and JSON are public; these modules are not."""
