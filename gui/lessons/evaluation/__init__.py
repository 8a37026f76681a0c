"""Lessons on measuring a model."""
