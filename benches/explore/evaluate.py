#!/usr/bin/env python3
"""Measures how often `answer` and `search` find the right symbol. docs/measurements.md gives the method."""

import argparse
import json
import random
import re
import string
import subprocess
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
ANSWER_PLACES = 5
SEARCH_PLACES = 3
SAMPLE_SIZE = 200
DISTINCTIVE_LENGTH = 8


def ask(binary: Path, folder: Path, *arguments: str) -> Any:
    run = subprocess.run([binary, *arguments], cwd=folder, capture_output=True, text=True, check=True)
    return json.loads(run.stdout)


def is_labelled(symbol_id: str, labels: list[str]) -> bool:
    plain = "/" + re.sub(r"#\d+$", "", symbol_id).removeprefix("symbol:")
    return any(plain.endswith("/" + label) for label in labels)


def score_answers(binary: Path, folders: dict[str, Path], file: str, verbose: bool) -> None:
    places: list[int | None] = []
    for corpus, questions in tomllib.loads((HERE / file).read_text()).items():
        if corpus not in folders:
            continue
        for question, labels in questions.items():
            answer = ask(binary, folders[corpus], "answer", "--json", question)
            ids = [symbol["id"] for symbol in answer["symbols"]][:ANSWER_PLACES]
            place = next((place for place, found in enumerate(ids, 1) if is_labelled(found, labels)), None)
            places.append(place)
            if verbose:
                print(f"  {place or '-'} {question}")
                if place is None:
                    print("".join(f"      {found}\n" for found in ids), end="")
    if places:
        found = sum(place is not None for place in places)
        print(f"answer, {file}: {found} of {len(places)} in the first {ANSWER_PLACES}, {places.count(1)} first")


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+", name)]


def with_typo(name: str, chance: random.Random) -> str:
    """Drops, adds, replaces or swaps one letter."""
    while True:
        at = chance.choice([at for at, letter in enumerate(name) if letter.isalpha()])
        before, letter, after = name[:at], name[at], name[at + 1 :]
        other = chance.choice(string.ascii_uppercase if letter.isupper() else string.ascii_lowercase)
        edits = [after, letter + other + after, other + after, after[:1] + letter + after[1:]]
        typo = before + chance.choice(edits)
        if words_of(typo) != words_of(name):
            return typo


def score_search(binary: Path, folder: Path, seed: int, verbose: bool) -> None:
    symbols = ask(binary, folder, "export", "json")["symbols"]
    namesakes = Counter("".join(words_of(symbol["name"])) for symbol in symbols)

    def is_distinctive(name: str) -> bool:
        words = words_of(name)
        return len(name) >= DISTINCTIVE_LENGTH and len(words) > 1 and namesakes["".join(words)] == 1

    chance = random.Random(seed)
    distinctive = sorted((symbol["id"], symbol["name"]) for symbol in symbols if is_distinctive(symbol["name"]))
    found: Counter[str] = Counter()
    for symbol_id, name in chance.sample(distinctive, SAMPLE_SIZE):
        queries = {"exact name": name, "words": " ".join(words_of(name)), "typo": with_typo(name, chance)}
        for form, query in queries.items():
            hits = ask(binary, folder, "search", "--json", query)["hits"][:SEARCH_PLACES]
            is_found = any(hit["id"] == symbol_id for hit in hits)
            found[form] += is_found
            if verbose and not is_found:
                print(f"  - {form} {query!r} misses {symbol_id}")
    for form, count in found.items():
        print(f"search, {form}: {count} of {SAMPLE_SIZE} in the first {SEARCH_PLACES}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("folders", type=Path, nargs="+", help="each named like its table of questions")
    parser.add_argument("--only", choices=["answer", "held-out", "search"])
    parser.add_argument("--seed", type=int, default=1, help="for the sample and its typos")
    parser.add_argument("--verbose", action="store_true", help="list the misses")
    options = parser.parse_args()
    binary = options.binary.resolve()
    folders = {folder.resolve().name: folder for folder in options.folders}
    if options.only in (None, "answer"):
        score_answers(binary, folders, "questions.toml", options.verbose)
    if options.only in (None, "held-out"):
        score_answers(binary, folders, "held_out.toml", verbose=False)
    if options.only in (None, "search") and "django" in folders:
        score_search(binary, folders["django"], options.seed, options.verbose)


if __name__ == "__main__":
    main()
