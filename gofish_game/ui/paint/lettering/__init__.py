"""Text in any script, measured, fitted to a box and drawn."""

from .fitting import fit, fits, wrapped
from .fonts import Font
from .printing import typeset
from .runs import missing_letters, width

__all__ = ["Font", "fit", "fits", "missing_letters", "typeset", "width", "wrapped"]
