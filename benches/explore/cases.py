"""A report with the functions that its fix changed, and how a ranking is judged against them."""

import gzip
import json
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

PLACES = 10
COLUMNS = ("file@1", "file@5", "func@5", "func@10")

Outcome = tuple[bool, bool, bool, bool]


class Case(NamedTuple):
    project: str
    folder: str
    """Holds the code as it was before the fix, once `commit` is checked out there."""
    commit: str | None
    text: str
    functions: list[str]
    """Each as `path:Qualified.Name`."""

    def check_out(self) -> None:
        if self.commit:
            git(Path(self.folder), "checkout", "--quiet", "--detach", self.commit)


def read_cases(file: Path, releases: Path) -> list[Case]:
    """A line is a `Case`, or has `release` (`NAME==VERSION`, a folder in `releases`) in place of the first three."""

    def case(row: dict[str, Any]) -> Case:
        if "release" not in row:
            return Case(**row)
        return Case(row["release"].split("==")[0], str(releases / row["release"]), None, row["text"], row["functions"])

    with gzip.open(file, "rt") if file.suffix == ".gz" else file.open() as lines:
        return [case(json.loads(line)) for line in lines]


def git(folder: Path, *arguments: str) -> str:
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, errors="replace", check=True).stdout


def ask(binary: Path, folder: Path | str, *arguments: str, text: str = "") -> Any:
    command = [str(binary), "--json", *arguments]
    return json.loads(
        subprocess.run(command, cwd=folder, input=text, capture_output=True, text=True, check=True).stdout
    )


def label(symbol: Mapping[str, Any]) -> str:
    return f"{symbol['path']}:{symbol['qualified_name']}"


def file_of(function: str) -> str:
    return function.split(":")[0]


def is_within(found: str, function: str) -> bool:
    return f"{found}.".startswith(f"{function}.")


def judge(found: Sequence[str], functions: Sequence[str]) -> Outcome:
    """`file@1` asks that the first file be a changed one; the others, that every changed file or function be there."""
    files = list(dict.fromkeys(map(file_of, found[:PLACES])))
    changed = set(map(file_of, functions))

    def has_all(places: int) -> bool:
        return all(any(is_within(one, function) for one in found[:places]) for function in functions)

    return bool(files) and files[0] in changed, changed <= set(files[:5]), has_all(5), has_all(PLACES)


def print_table(title: str, rows: Iterable[tuple[str, Sequence[Outcome]]]) -> None:
    print(f"\n{title:32}{'cases':>7}" + "".join(f"{column:>9}" for column in COLUMNS))
    for name, outcomes in rows:
        print(f"{name:32}{len(outcomes):7}" + "".join(f"{100 * mean(column):9.1f}" for column in zip(*outcomes)))
