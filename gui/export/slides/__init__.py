"""A deck as slides. One layout serves PowerPoint and PDF."""
