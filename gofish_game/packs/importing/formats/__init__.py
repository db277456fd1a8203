"""A small reader for each format."""
