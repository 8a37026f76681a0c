"""The data set as a table: shown, and edited."""
