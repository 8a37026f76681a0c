"""Rough widths of text, for sharing out room before any font is at hand."""

import unicodedata


def text_width(text: str) -> float:
    """In ems."""
    return sum(1.0 if unicodedata.east_asian_width(letter) == "W" else 0.54 for letter in text)
