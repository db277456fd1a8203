"""Plays, tests or runs a tool with nothing but Python, in a virtual environment that it makes for itself.

python tools/run.py [OPTIONS]         play; `--help` lists the options
python tools/run.py test [ARGUMENTS]  run the tests; the arguments go to pytest
python tools/run.py tools             list the tools
python tools/run.py NAME [ARGUMENTS]  run one, first installing what it needs
"""

import ast
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each script in these folders is a tool. They have no __init__.py, since a package beside
# tournament.py would hide a player's own module of the same name.
FOLDERS = ("assets", "checks", "measure")
TOOLS = {
    **{path.stem: path for folder in FOLDERS for path in sorted((ROOT / "tools" / folder).glob("*.py"))},
    "package": ROOT / "tools/package/__main__.py",
    "tournament": ROOT / "tools/tournament.py",
}
# Which of pyproject.toml's extras each needs, beyond the game's own libraries.
EXTRAS = {
    "test": "test",
    "make_drawings": "art",
    "make_sounds": "sound",
    "make_voice": "voice",
    "check_voice": "voice",
    "train_shark": "train",
    "package": "package",
    "check_windows": "package",
}


def module_of(tool: str) -> str:
    return ".".join(TOOLS[tool].relative_to(ROOT).with_suffix("").parts)


def listing() -> str:
    """Read from the docstrings, since importing a tool would need its libraries."""
    lines = ["python tools/run.py NAME [ARGUMENTS]; `NAME --help` says more."]
    for folder in dict.fromkeys(path.parent for path in TOOLS.values()):
        lines += ["", f"{folder.relative_to(ROOT).as_posix()}/"]
        for name, path in TOOLS.items():
            if path.parent == folder:
                about = ast.get_docstring(ast.parse(path.read_bytes())) or ""
                lines.append(f"  {name:16} " + about.partition("\n")[0])
    return "\n".join(lines)


def _project() -> dict:
    import tomllib

    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def extra(name: str) -> list[str]:
    return _project()["optional-dependencies"][name]


def requirements(word: str) -> list[str]:
    return [*_project()["dependencies"], *(extra(EXTRAS[word]) if word in EXTRAS else [])]


def prepare(needed: list[str]) -> None:
    """Installs only when the list has changed, so that playing again needs no network."""
    stamp = VENV / f"has-{hashlib.sha256(repr(needed).encode()).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up; this happens once.", file=sys.stderr)
    if not (PYTHON.exists() and any(VENV.glob("has-*"))):
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, *needed], check=True, stdout=sys.stderr)
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is how an older Python finds out
        sys.exit("Go Fish needs Python 3.11 or newer.")
    word, *rest = arguments or [""]
    if word == "tools":
        print(listing())
        return 0
    try:
        prepare(requirements(word))
    except subprocess.CalledProcessError:
        sys.exit(f"Could not set up {VENV}: the message above says why.")
    if word == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *rest], cwd=ROOT)
    command = [module_of(word), *rest] if word in TOOLS else ["gofish_game", *arguments]
    # The folder stays the player's own, so that a relative path in an option means what they meant.
    status = subprocess.call([PYTHON, "-P", "-m", *command], env={**os.environ, "PYTHONPATH": str(ROOT)})
    if word in ("-h", "--help"):
        print("\n`python tools/run.py test` runs the tests, and `python tools/run.py tools` lists the tools.")
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
