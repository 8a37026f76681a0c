"""Practice problems, homework and marking. It needs no Qt."""
