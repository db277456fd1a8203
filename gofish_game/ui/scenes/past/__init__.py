"""What past games have left: the scores, and the games themselves."""
