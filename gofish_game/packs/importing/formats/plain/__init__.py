"""Lists in plain text: `lists` is the reader, and the rest are its steps."""
