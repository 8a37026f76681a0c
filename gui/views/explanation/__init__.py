"""The words beside the figures: caption, formulas, table and notes."""
