"""Lessons on nearest neighbours."""
