#!/usr/bin/env python3
"""Renames seeded definitions alone, and asks whether `codenav review` accounts for every use that git grep finds.

A line that still has the old name is accounted for if the review reports it or has it as a mention, if the graph
leads it to another symbol or proves it external, or if it defines a namesake. Comments and lock, minified and
translation files do not count. A bare word in code of which the graph has no reference is taken for a local, and is
counted apart. What is left is printed, to be read.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import edits

Place = tuple[str, int]

NOT_SEARCHED = re.compile(r"(\.(lock|sum|map|pot?|xli?ff?)|-lock\.\w+|\.min\.\w+)$|/(locales?|translations|messages)/")
STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
HASH_COMMENT = re.compile(rf'(?m)(?P<comment>#(?!\{{)[^\n]*|^[ \t]*r?"""(?s:.*?)""")|"""(?s:.*?)"""|{STRING}')
SLASH_COMMENT = re.compile(rf"(?P<comment>//[^\n]*|/\*(?s:.*?)\*/)|`[^`]*`|{STRING}")
COMMENTS = dict.fromkeys([".py", ".rb", ".rake", ".sh", ".yml", ".yaml", ".toml"], HASH_COMMENT)
COMMENTS |= dict.fromkeys([".go", ".java", ".js", ".ts", ".tsx", ".php", ".rs", ".cs", ".kt", ".vue"], SLASH_COMMENT)
COMMENTS[".css"] = SLASH_COMMENT


class Clone:
    def __init__(self, codenav: str, repository: Path, scratch: Path) -> None:
        self.codenav, self.folder = codenav, scratch / "clone"
        self.variables = {"PATH": os.environ["PATH"], "HOME": str(scratch), "CODENAV_CACHE_DIR": str(scratch / "cache")}
        # A partial snapshot may lack a large file, and is checked out all the same.
        subprocess.run(["git", "clone", "-q", "--shared", repository, self.folder], capture_output=True, check=False)
        graph = json.loads(self.run(codenav, "export", "json"))
        self.symbols: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self.references: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self.code = {file["path"] for file in graph["files"]}
        for symbol in graph["symbols"]:
            self.symbols[symbol["name"]].append(symbol)
        for reference in graph["references"]:
            self.references[reference["name"]].append(reference)

    def run(self, *command: str) -> str:
        done = subprocess.run(
            command, cwd=self.folder, env=self.variables, stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        return done.stdout.decode(errors="replace")

    def lines(self, path: str) -> list[str]:
        """Without comments."""
        text = (self.folder / path).read_text("utf-8", errors="replace")
        if comment := COMMENTS.get(Path(path).suffix):
            text = comment.sub(lambda found: "\n" * found[0].count("\n") if found["comment"] else found[0], text)
        return text.split("\n")

    def uses(self, name: str) -> dict[Place, str]:
        paths = self.run("git", "grep", "-Ilwz", "-F", "-e", name).split("\0")[:-1]
        word = edits.word(name)
        searched = (path for path in paths if not NOT_SEARCHED.search(path))
        lines = (((path, number), line) for path in searched for number, line in enumerate(self.lines(path), 1))
        return {place: line.strip() for place, line in lines if word.search(line)}

    def name_line(self, symbol: dict[str, Any]) -> int | None:
        lines, word = self.lines(symbol["path"]), edits.word(symbol["name"])
        numbers = range(symbol["start_line"], min(symbol["end_line"], len(lines)) + 1)
        is_decorator = re.compile(r"\s*(@|#\[|\[)").match
        return next((n for n in numbers if word.search(lines[n - 1]) and not is_decorator(lines[n - 1])), None)

    def review_renamed(self, symbol: dict[str, Any], line: int) -> Any:
        file = self.folder / symbol["path"]
        before = file.read_bytes()
        lines = before.decode(errors="surrogateescape").split("\n")
        lines[line - 1] = edits.word(symbol["name"]).sub(symbol["name"] + edits.NEW_SUFFIX, lines[line - 1], count=1)
        file.write_bytes("\n".join(lines).encode(errors="surrogateescape"))
        answer = self.run(self.codenav, "review", "--working-tree", "--json", "--depth", "0", "--limit", "1000000")
        file.write_bytes(before)
        return json.loads(answer)


def score_rename(clone: Clone, symbol: dict[str, Any], counts: Counter[str]) -> dict[Place, str] | None:
    """The lines that are left over, or None if the edit renamed something else or the name has no use."""
    name, line = symbol["name"], clone.name_line(symbol)
    uses = clone.uses(name)
    if line is None or uses.pop((symbol["path"], line), None) is None or not uses:
        return None
    review = clone.review_renamed(symbol, line)
    if not any(one.get("was", one)["id"] == symbol["id"] and one["change"] != "body" for one in review["changed"]):
        return None

    def places(records: list[dict[str, Any]]) -> set[Place]:
        return {(record["path"], record["line"]) for record in records}

    others = [one for one in clone.references[name] if one["target"] not in (None, symbol["id"])]
    is_bare = re.compile(rf"(?<![\w$.:>@]){re.escape(name)}(?![\w$])").search
    bare = {place for place, text in uses.items() if place[0] in clone.code and is_bare(re.sub(STRING, "", text))}
    accounts = {
        "reported": places(review["broken"] + review["warnings"]),
        "mentions": places(review["mentions"]),
        "other": places(others) | {(one["path"], clone.name_line(one) or 0) for one in clone.symbols[name]},
        "external": places([one for one in clone.references[name] if one["resolution"] == "external"]),
        "local": bare - places(clone.references[name]),
    }
    counts.update(renames=1, uses=len(uses))
    for account, lines in accounts.items():
        counts[account] += sum(uses.pop(place, None) is not None for place in lines)
    counts["left"] += len(uses)
    return uses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("codenav")
    parser.add_argument("repositories", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=25, help="renames in each repository")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=3, help="lines to print of what each rename leaves")
    options = parser.parse_args()
    codenav = os.path.abspath(shutil.which(options.codenav) or options.codenav)

    total: Counter[str] = Counter()
    for repository in options.repositories:
        counts: Counter[str] = Counter()
        with tempfile.TemporaryDirectory() as scratch:
            clone = Clone(codenav, repository.resolve(), Path(scratch))
            symbols = [one for name, same in sorted(clone.symbols.items()) if name.isidentifier() for one in same]
            random.Random(options.seed).shuffle(symbols)
            while symbols and counts["renames"] < options.count:
                symbol = symbols.pop()
                left = score_rename(clone, symbol, counts) or {}
                for (path, line), text in sorted(left.items())[: options.show]:
                    print(f"  {symbol['id']} leaves {len(left)}: {path}:{line}  {text[:100]}")
        print(repository, dict(counts), flush=True)
        total += counts
    print("all", dict(total))
    return int(total["left"] > 0)


if __name__ == "__main__":
    sys.exit(main())
