"""Lessons on the linear algebra that the reductions rest on."""
