#!/usr/bin/env python3
"""Asks `answer` with the message of each fix commit, at its parent, and compares it with BM25 over function bodies.

It checks out commits, so give it clones that hold no work. docs/measurements.md gives the method.
"""

import argparse
import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cases import PLACES, Case, Outcome, ask, git, judge, label, print_table

FIX = re.compile(r"\bfix(e[sd])?\b", re.IGNORECASE)
NO_BUG = re.compile(
    r"\b(typos?|lint\w*|docs?|javadocs?|comments?|tests?|ci|clippy|warnings?|spelling)\b", re.IGNORECASE
)
TRAILER = re.compile(r"^[\w-]+-by: .*$", re.IGNORECASE | re.MULTILINE)
TEST_PATH = re.compile(r"(^|/)(tests?|benchmarks?|benches|examples?)/|[._](test|spec)\.")
INLINE_TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*", re.MULTILINE | re.DOTALL)
HUNK = re.compile(r"^--- (?:a/)?(.+)$|^@@ -(\d+)(?:,(\d+))? ", re.MULTILINE)
WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*")
MOST_FUNCTIONS = 3
K1, B = 1.2, 0.75


class Function(NamedTuple):
    label: str
    path: str
    first: int
    last: int
    body: str


def functions_in(binary: Path, clone: Path) -> list[Function]:
    """The outermost functions outside tests."""
    symbols = ask(binary, clone, "export", "json")["symbols"]
    lines_of = cache(lambda path: INLINE_TESTS.sub("", (clone / path).read_text(errors="replace")).split("\n"))
    functions: list[Function] = []
    for symbol in symbols:
        path, first, last = symbol["path"], symbol["start_line"], symbol["end_line"]
        if symbol["kind"] not in ("function", "method") or TEST_PATH.search(path) or first > len(lines_of(path)):
            continue
        if not (functions and functions[-1].path == path and last <= functions[-1].last):
            functions.append(Function(label(symbol), path, first, last, "\n".join(lines_of(path)[first - 1 : last])))
    return functions


def changed_functions(clone: Path, commit: str, functions: list[Function]) -> list[str]:
    changed, path = set(), ""
    for file, start, count in HUNK.findall(git(clone, "diff", "--unified=0", "--no-renames", f"{commit}^", commit)):
        if file:
            path = file
            continue
        # A hunk that only adds lines stands between `start` and the next line, and a function must have both.
        low, high = (int(start), int(start) + 1) if count == "0" else (int(start) + int(count or 1) - 1, int(start))
        changed |= {one.label for one in functions if one.path == path and one.first <= low and high <= one.last}
    return sorted(changed)


@cache
def words_of(text: str) -> Counter[str]:
    """Identifiers whole and split, without the commonest endings."""
    words = WORD.findall(text) + [name for name in re.findall(r"\w+", text) if not WORD.fullmatch(name)]
    return Counter(re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word.lower()) for word in words)


def bm25(text: str, functions: list[Function]) -> list[str]:
    bodies = [words_of(function.body) for function in functions]
    lengths = [body.total() for body in bodies]
    average, scores = sum(lengths) / len(lengths), [0.0] * len(bodies)
    for word in words_of(text):
        holders = [(at, body[word]) for at, body in enumerate(bodies) if word in body]
        rarity = math.log(1 + (len(bodies) - len(holders) + 0.5) / (len(holders) + 0.5))
        for at, count in holders:
            scores[at] += rarity * count / (count + K1 * (1 - B + B * lengths[at] / average))
    best = sorted(range(len(functions)), key=lambda at: -scores[at])
    return list(dict.fromkeys(functions[at].label for at in best))


def fixes(binary: Path, clone: Path) -> Iterator[tuple[Case, list[Function]]]:
    """The newest first, each with its parent checked out."""
    log = git(clone, "log", "-z", "--no-merges", "--min-parents=1", "--format=%H%n%B", "origin/HEAD")
    for entry in log.split("\0"):
        commit, _, message = entry.partition("\n")
        subject = message.partition("\n")[0]
        if not FIX.search(message) or NO_BUG.search(subject):
            continue
        case = Case(clone.name, str(clone), f"{commit}^", TRAILER.sub("", message).strip(), [])
        case.check_out()
        functions = functions_in(binary, clone)
        changed = changed_functions(clone, commit, functions)
        if 1 <= len(changed) <= MOST_FUNCTIONS:
            yield case._replace(functions=changed), functions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("clones", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=40, help="how many fixes to take from each clone")
    parser.add_argument("--cases", type=Path, help="write the cases to this file, for fit.py")
    options = parser.parse_args()
    binary = options.binary.resolve()
    cases: list[Case] = []
    outcomes: dict[str, list[Outcome]] = {}
    for clone in options.clones:
        for case, functions in islice(fixes(binary, clone.resolve()), options.count):
            cases.append(case)
            answer = ask(binary, clone, "answer", f"--limit={PLACES}", "--max-bytes=65536", "-", text=case.text)
            rankings = {"answer": list(map(label, answer["symbols"])), "BM25": bm25(case.text, functions)}
            for method, found in rankings.items():
                for group in (case.project, "all"):
                    outcomes.setdefault(f"{group}, {method}", []).append(judge(found, case.functions))
    print_table("fix commits", sorted(outcomes.items(), key=lambda row: row[0].startswith("all,")))
    if options.cases:
        options.cases.write_text("".join(json.dumps(case._asdict()) + "\n" for case in cases))


if __name__ == "__main__":
    main()
