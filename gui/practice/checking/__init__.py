"""Check my work: a student's own numbers, set beside those of a run."""
