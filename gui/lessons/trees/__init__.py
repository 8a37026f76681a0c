"""Lessons on decision trees."""
