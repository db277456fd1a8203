"""The system's own message box. It must work when the game cannot, even when pygame will not load."""

import subprocess
import sys
import textwrap
from contextlib import suppress

_LONGEST, _WIDTH = 800, 72  # letters in all, and in a line
_ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND


def show_error(title: str, message: str) -> None:
    """Returns once it has been closed, or at once where there is no way to show one."""
    message = message[:_LONGEST].replace("\0", "").encode("utf-8", "replace").decode()
    with suppress(Exception):
        sys.modules["pygame"].display.quit()  # a full-screen window would hide the box
    for show in (_by_windows,) * (sys.platform == "win32") + (_by_sdl, _by_a_program):
        with suppress(Exception):  # a damaged install can fail in any way
            show(title, message)
            return


def _by_windows(title: str, message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, title, _ERROR_IN_FRONT)


def _by_sdl(title: str, message: str) -> None:
    import pygame

    pygame.display.message_box(title, _wrapped(message), message_type="error")


def _by_a_program(title: str, message: str) -> None:
    for command in (
        ["zenity", "--error", "--no-markup", f"--title={title}", f"--text={message}"],
        ["kdialog", "--title", title, "--error", message],
        ["xmessage", "-center", "-title", title, _wrapped(message)],
    ):
        with suppress(FileNotFoundError):
            subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
            return


def _wrapped(message: str) -> str:
    return textwrap.fill(message, _WIDTH, break_on_hyphens=False)
