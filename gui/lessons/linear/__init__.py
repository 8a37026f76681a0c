"""Lessons on linear models."""
