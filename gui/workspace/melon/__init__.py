"""The .melon file. docs/melon-files.md gives the format."""
