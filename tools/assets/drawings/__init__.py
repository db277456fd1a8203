"""The finds, the people's hats and the prize boats, as shapes that `make_drawings` writes out."""
