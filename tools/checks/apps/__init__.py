"""What the checks of the built apps share."""
