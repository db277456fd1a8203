"""The languages that the system's user prefers, best first."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def system_languages() -> list[str]:
    """As gettext has it, the first variable that is set decides. A desktop may set none."""
    if given := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return [each.partition(".")[0].partition("@")[0] for each in given.split(":")]
    return _of_the_desktop()


def _of_the_desktop() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, LookupError, RuntimeError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return []
