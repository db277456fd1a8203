"""From pictures to pixels: what a scene returns, what art is drawn with, and the painter."""
