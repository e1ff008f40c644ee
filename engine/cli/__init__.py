"""The `empathy` command: one module for each subcommand."""
