"""Choosing, editing and loading what the cards show."""
