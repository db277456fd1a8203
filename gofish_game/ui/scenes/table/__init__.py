"""The table. `scene` takes a sitting's beats: the `board` shows them, and `prompts` answer them.

The board is made of `pieces`, which are what is there at rest, and `moments`, a script for each event.
"""
