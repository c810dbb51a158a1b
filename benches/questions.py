"""What an agent pays for a right answer, in bytes read and calls made: codenav against ripgrep and reading.

The agent with ripgrep is a lucky one. It knows which search to run, passes over imports and comments, reads
overlapping windows once, and takes no wrong turn on a chain of calls.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from measure import Cost, heading, row, run

WINDOW_LINES = 40
# Hits that can be judged from their own line.
EVIDENT = re.compile(r"\s*(from |import |def |async def |class |#|\w+,$)")


@dataclass
class Question:
    """An entry of questions.toml."""

    ask: str
    expect: list[str]
    uses_of: str | None = None
    definitions: list[str] = field(default_factory=list)


@dataclass
class Bill:
    size: int = 0
    calls: int = 0

    def add(self, size: int, calls: int = 1) -> None:
        self.size += size
        self.calls += calls


def search(folder: Path, pattern: str, bill: Bill) -> list[tuple[str, int, str]]:
    output = run(["rg", "-nw", "--sort=path", "--type=py", pattern], folder).output
    bill.add(len(output))
    hits = (line.split(":", 2) for line in output.decode().splitlines())
    return [(path, int(number), text) for path, number, text in hits]


def read(folder: Path, windows: list[tuple[str, int]], bill: Bill) -> None:
    """Each window is a file and its first line. Windows that touch are one read."""
    wanted: dict[str, set[int]] = defaultdict(set)
    for path, first in windows:
        wanted[path].update(range(max(first, 1), max(first, 1) + WINDOW_LINES))
    for path, numbers in wanted.items():
        lines = enumerate((folder / path).read_bytes().splitlines(keepends=True), 1)
        size = sum(len(line) for number, line in lines if number in numbers)
        bill.add(size, calls=sum(number - 1 not in numbers for number in numbers))


def with_ripgrep(folder: Path, question: Question) -> Bill:
    bill = Bill()
    windows = []
    if question.uses_of:
        hits = search(folder, question.uses_of, bill)
        windows = [(path, number - WINDOW_LINES // 2) for path, number, text in hits if not EVIDENT.match(text)]
    for definition in question.definitions:
        wanted, name = definition.split(":")
        hits = search(folder, f"def {name}", bill)
        windows.append(next((path, number) for path, number, _ in hits if path == wanted))
    read(folder, windows, bill)
    return bill


def compare(folder: Path, codenav: Callable[[str], Cost]) -> None:
    entries = tomllib.loads(Path(__file__).with_name("questions.toml").read_text())["question"]
    totals: dict[str, tuple[Bill, Bill]] = defaultdict(lambda: (Bill(), Bill()))
    wrong = []
    for question in (Question(**entry) for entry in entries):
        answer = codenav(question.ask).output
        missing = [text for text in question.expect if text.encode() not in answer]
        baseline = with_ripgrep(folder, question)
        for kind in (question.ask.split()[0], "all"):
            ours, theirs = totals[kind]
            ours.add(len(answer))
            theirs.add(baseline.size, baseline.calls)
            # After a wrong answer the agent has to search as well.
            if missing:
                ours.add(baseline.size, baseline.calls)
        if missing:
            wrong.append(f"`{question.ask}` lacks {missing}")

    heading("Questions", "codenav bytes", "calls", "ripgrep and reading, bytes", "calls", "Share of bytes")
    for kind, (ours, theirs) in sorted(totals.items(), key=lambda item: item[0] == "all"):
        row(kind, ours.size, ours.calls, theirs.size, theirs.calls, f"{ours.size / theirs.size:.1%}")
    print(f"\n{len(entries) - len(wrong)} of {len(entries)} answers are right.", *wrong, sep="\n")
