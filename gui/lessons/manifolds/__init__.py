"""Lessons that make a map from distances or from neighbourhoods."""
