"""Every sentence shown or spoken, whole: events, reasons and remarks in, `Line`s out."""

from .line import NOTHING, Line, Text, verbatim

__all__ = ["NOTHING", "Line", "Text", "verbatim"]
