"""What every screen stands in: the waters, the sailors in their boats, and the camera."""
