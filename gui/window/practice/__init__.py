"""The dialogs for practice, homework and marking."""
