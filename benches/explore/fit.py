#!/usr/bin/env python3
"""Fits the weights that `answer` gives a report's features, and scores them on projects left out of the fit.

It needs numpy. cases.py gives the form of a file of cases, and docs/measurements.md the method.
"""

import argparse
import json
import math
import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from cases import Outcome, ask, file_of, is_within, judge, label, print_table, read_cases
from numpy.typing import NDArray

WEIGHTS = Path(__file__).parents[2] / "src/search/report/weights.toml"
RIDGE = 0.5
"""Pulls the weights towards zero."""
COMMIT_SHARE = 0.3
"""A commit's message is written after the fix, so it counts for this much of a report."""
STEPS = 12
LONGEST_STEP = 1.5

Floats = NDArray[np.float64]


class Sample(NamedTuple):
    """The symbols that were weighed for one case."""

    source: str
    project: str
    functions: list[str]
    symbols: list[str]
    features: dict[str, list[float]]
    share: float


class Problem(NamedTuple):
    sample: Sample
    values: Floats
    """A row for each symbol, a column for each feature."""
    wanted: Floats
    """The share of the fix that each symbol is. All zero if no changed function was weighed."""


def collect(binary: Path, files: Sequence[Path], releases: Path) -> list[Sample]:
    samples = []
    for file in files:
        for case in read_cases(file, releases):
            case.check_out()
            if rows := ask(binary, case.folder, "answer", "--features", "-", text=case.text):
                features = {name: [row["features"][name] for row in rows] for name in rows[0]["features"]}
                symbols, share = list(map(label, rows)), COMMIT_SHARE if case.commit else 1
                samples.append(Sample(file.name, case.project, case.functions, symbols, features, share))
    return samples


def pose(sample: Sample, names: Sequence[str]) -> Problem:
    wanted = np.zeros(len(sample.symbols))
    for function in sample.functions:
        # Of several overloads, or nested functions, the first is enough.
        wanted[[at for at, symbol in enumerate(sample.symbols) if is_within(symbol, function)][:1]] = 1
    return Problem(sample, np.array([sample.features[name] for name in names]).T, wanted / max(wanted.sum(), 1))


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max())
    return np.asarray(powers / powers.sum())


def fit(problems: Sequence[Problem], start: Floats, steps: int) -> Floats:
    """Newton's method on the cross entropy of each case's softmax."""
    weights, problems = start.copy(), [problem for problem in problems if problem.wanted.any()]
    for _ in range(steps):
        slope, curvature = RIDGE * weights, RIDGE * np.eye(len(weights))
        for sample, values, wanted in problems:
            chances = softmax(values @ weights)
            expected = chances @ values
            slope += sample.share * (expected - wanted @ values)
            curvature += sample.share * ((values.T * chances) @ values - np.outer(expected, expected))
        step = np.linalg.solve(curvature, slope)
        weights -= step / max(1, np.abs(step).max() / LONGEST_STEP)
    return weights


def fit_without_each(problems: Sequence[Problem], weights: Floats) -> dict[str, Floats]:
    """For each project, the weights from all the others. They lie near `weights`, so a few steps reach them."""
    projects = {problem.sample.project for problem in problems}
    return {name: fit([one for one in problems if one.sample.project != name], weights, steps=3) for name in projects}


def loss(problems: Sequence[Problem], weights: dict[str, Floats]) -> float:
    losses = [-wanted @ np.log(softmax(values @ weights[sample.project])) for sample, values, wanted in problems]
    return float(np.average(losses, weights=[problem.sample.share for problem in problems]))


def outcome(problem: Problem, weights: Floats, crowding: float) -> Outcome:
    """Orders the symbols as `answer` does."""
    scores, symbols = problem.values @ weights, problem.sample.symbols
    better: Counter[str] = Counter()
    for at in np.argsort(-scores):
        scores[at] += crowding * math.log1p(better[file_of(symbols[at])])
        better[file_of(symbols[at])] += 1
    return judge([symbols[at] for at in np.argsort(-scores)], problem.sample.functions)


def report(title: str, problems: Sequence[Problem], weights: dict[str, Floats], crowding: float) -> None:
    rows: dict[str, list[Outcome]] = {}
    for problem in problems:
        result = outcome(problem, weights[problem.sample.project], crowding)
        for group in (problem.sample.project, f"all of {problem.sample.source}"):
            rows.setdefault(group, []).append(result)
    print_table(title, sorted(rows.items(), key=lambda row: row[0].startswith("all of ")))


def ablate(samples: Sequence[Sample], names: Sequence[str], weights: Floats, whole: float) -> None:
    print("\nThe loss on projects left out rises by this much without each feature:")
    for at, name in enumerate(names):
        problems = [pose(sample, [other for other in names if other != name]) for sample in samples]
        left_out = fit_without_each(problems, fit(problems, np.delete(weights, at), STEPS))
        print(f"  {name:20}{loss(problems, left_out) - whole:+.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--releases", type=Path, default=Path(), help="the folder of the releases that cases name")
    parser.add_argument("--samples", type=Path, help="keep the features in this file, and read them if it is there")
    parser.add_argument("--ablate", action="store_true", help="show what each feature is worth")
    parser.add_argument("--write", action="store_true", help=f"write {WEIGHTS.name}")
    options = parser.parse_args()
    if options.samples and options.samples.exists():
        samples = [Sample(*fields) for fields in json.loads(options.samples.read_text())]
    else:
        samples = collect(options.binary.resolve(), options.cases, options.releases)
        if options.samples:
            options.samples.write_text(json.dumps(samples))

    text = WEIGHTS.read_text()
    current = tomllib.loads(text)
    names = list(current["features"])
    problems = [pose(sample, names) for sample in samples]
    weights = fit(problems, np.zeros(len(names)), STEPS)
    left_out = fit_without_each(problems, weights)
    report("fitted to all", problems, dict.fromkeys(left_out, weights), current["crowding"])
    report("each project left out", problems, left_out, current["crowding"])
    if options.ablate:
        ablate(samples, names, weights, loss(problems, left_out))
    if options.write:
        lines = "".join(f"{name} = {weight:.2f}\n" for name, weight in zip(names, weights))
        WEIGHTS.write_text("".join(text.partition("[features]\n")[:2]) + lines)


if __name__ == "__main__":
    main()
