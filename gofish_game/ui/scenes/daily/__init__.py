"""The daily pond: its calendar, and who in the house did best."""
