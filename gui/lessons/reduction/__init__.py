"""Lessons on projections, and what all reductions share."""
