"""The players: choosing one, making one, dressing one, and removing one."""
