"""Choosing, previewing and loading what the cards show."""
