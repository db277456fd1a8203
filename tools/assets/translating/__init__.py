"""What translators work from, and what their catalogues are checked by."""
