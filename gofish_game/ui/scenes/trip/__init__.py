"""The fishing trip: its map, each water's landing, and the finale."""
