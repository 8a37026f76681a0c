"""Which column is the target, and which are of no use. docs/importing.md gives the rules."""
