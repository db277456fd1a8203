"""Draws the eight waters: a module for each place, and a few of what they share."""
