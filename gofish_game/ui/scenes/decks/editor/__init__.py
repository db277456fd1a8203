"""The deck editor: a table on a signboard, with the cards and the ways on beside it."""
