"""The rooms of the aquarium, as SVG."""
