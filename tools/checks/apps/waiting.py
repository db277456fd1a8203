"""Every wait has an end, and it is long, so that a busy machine fails nothing."""

import os
import select
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

PATIENCE = 600  # seconds


class Done(NamedTuple):
    status: int
    out: str
    errors: str


def expect(holds: object, what: str, found: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {what}\n{found}")
    print(f"ok: {what}", flush=True)


def eventually(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.1)
    expect(holds, what, f"It had not happened after {PATIENCE} s.")


def finish(command: Sequence[str | Path], environment: Mapping[str, str]) -> Done:
    out, errors = bytearray(), bytearray()
    status = relay(command, environment, out.extend, errors.extend)
    return Done(status, *(said.decode(errors="replace").replace("\r\n", "\n") for said in (out, errors)))


def relay(
    command: Sequence[str | Path],
    environment: Mapping[str, str],
    out: Callable[[bytes], object],
    errors: Callable[[bytes], object],
    folder: Path = Path("/"),
    patience: float = PATIENCE,
) -> int:
    """Python under Wine needs pipes, and Wine's own programs hold those open after the command has ended."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, cwd=folder, **pipes) as process:
        takers, deadline = {process.stdout: out, process.stderr: errors}, time.monotonic() + patience
        while time.monotonic() < deadline:
            status = process.poll()
            ready, _, _ = select.select(takers, [], [], 0.02 if status is None else 0)
            if status is not None and not ready:
                return status
            for pipe in ready:
                if data := os.read(pipe.fileno(), 65536):
                    takers[pipe](data)
                else:
                    del takers[pipe]
        process.kill()
    sys.exit(f"FAILED: {command} had not ended after {patience} s")
