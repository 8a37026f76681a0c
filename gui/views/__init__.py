"""Painting a Page, on screen and for export, and turning the mouse into edits."""
