"""The aquarium under the jetty: what a player has found, alive, and the shadows of what is still to find."""
