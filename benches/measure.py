"""Runs a program and records what it cost."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    output: bytes

    def __str__(self) -> str:
        if self.seconds < 1:
            return f"{self.seconds * 1000:.0f} ms ({self.cpu_seconds * 1000:.0f} CPU)"
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.1f} CPU)"


def run(command: Command, folder: Path, variables: dict[str, str] | None = None) -> Cost:
    """Ends the benchmark if the program fails: a quick error is no quick answer."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("CODENAV_")}
        environment.update(variables or {})
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))}: exit {process.returncode}\n{errors.read().decode()}")
        peak_mb = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        return Cost(seconds, usage.ru_utime + usage.ru_stime, peak_mb, output.read())


def repeat(once: Callable[[], Cost], most: int = 11, seconds: float = 3.0) -> Cost:
    """The median of as many runs as fit in the time, with the highest peak of memory."""
    costs = [once()]
    while len(costs) < most and sum(cost.seconds for cost in costs) < seconds:
        costs.append(once())
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        statistics.median(cost.cpu_seconds for cost in costs),
        max(cost.peak_mb for cost in costs),
        costs[-1].output,
    )


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
