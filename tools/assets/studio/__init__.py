"""Records the voices' clips with Kokoro, and listens to them with Whisper."""
