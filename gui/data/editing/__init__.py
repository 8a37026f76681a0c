"""Edits to a table. Each takes a Dataset and returns a new one, or raises InputError."""
