"""A deck as its editor has it: the table in a file, and what has been ticked, fixed and typed since."""
