"""What is open in a window: the scene, its undo history and its playback."""
