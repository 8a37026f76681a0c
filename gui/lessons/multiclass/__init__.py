"""Lessons on many classes."""
