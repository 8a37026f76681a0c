"""Tables: their form in memory, the built-in ones, generated ones, and reading files."""
