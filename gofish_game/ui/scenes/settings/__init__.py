"""The settings, and the list of controls."""
