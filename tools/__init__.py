"""Scripts for those who work on MelonLab. None of them ships with it."""
