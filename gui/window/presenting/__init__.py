"""Preparing a lecture and giving it. docs/presenting.md describes both."""
