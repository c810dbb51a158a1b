#!/usr/bin/env python3
"""Renames seeded definitions alone, and asks whether `codenav review` accounts for every use that git grep finds.

A line that still has the old name is accounted for if the review reports it or has it as a mention, if the graph leads
it to another symbol or module or proves it external, or if it defines another symbol. Comments, hidden folders and
lock, minified, picture, recording and translation files do not count, nor does a part of an attribute's name like
`data-id`, nor code outside the function that declares the symbol, unless an edge comes from there. `languages captures`
says which names are proven external, and which are locals: those that the queries take for a name, and that give no
site. The rest is printed, to be read.
"""

import argparse
import functools
import itertools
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
from typing import Any, NamedTuple

import edits

Place = tuple[str, int]
Row = dict[str, Any]

NOT_SEARCHED = re.compile(
    r"(\.(lock|sum|map|pot?|xli?ff?|svg|har)|-lock\.\w+|\.min\.\w+)$|/(locales?|translations|messages)/"
    r"|(^|/)\.(?!github/)[^/]+/"
)
MODULE_LINE = re.compile(r"""(} from|import) ["'].*""")
HYPHENATED_ATTRIBUTE = re.compile(r"""(?<!\S)[:@]?(?!v-)\w+(-\w+)+(?==["{])""")
MARKUP = (".jsx", ".tsx", ".vue")
RUBY = (".rb", ".rake", ".erb", ".builder", ".jbuilder")
STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
LONG_STRING = "|".join(f"{quotes}(?s:.*?){quotes}" for quotes in ('"""', "'''"))
HASH_COMMENT = re.compile(rf"(?m)(?P<comment>#(?!\{{)[^\n]*|^[ \t]*r?(?:{LONG_STRING}))|{LONG_STRING}|{STRING}")
SLASH_COMMENT = re.compile(rf"(?m)(?P<comment>//[^\n]*|^/\*[!*]$(?s:.*?)^ ?\*/|/\*(?s:.*?)\*/)|`[^`]*`|{STRING}")
COMMENTS = dict.fromkeys([".py", ".rb", ".rake", ".sh", ".yml", ".yaml", ".toml", ".conf", ".env"], HASH_COMMENT)
COMMENTS |= dict.fromkeys([".go", ".java", ".js", ".ts", ".tsx", ".php", ".rs", ".cs", ".kt", ".vue"], SLASH_COMMENT)
COMMENTS[".css"] = SLASH_COMMENT
COMMENTS[".erb"] = re.compile(r"(?s)(?P<comment><%#.*?%>|<% #[^\n]*?%>)")
COMMENTS[".gitignore"] = re.compile(r"(?m)(?P<comment>^#.*)")
SCRIPT_OPENERS = ("#!", "#compdef")
NAME_CAPTURES = ("ref.ref", "name", "label")


class Reading(NamedTuple):
    """What codenav made of one line."""

    names: set[str]
    facts: list[str]


class Clone:
    def __init__(self, codenav: str, repository: Path, scratch: Path) -> None:
        self.codenav, self.folder = codenav, scratch / "clone"
        self.variables = {"PATH": os.environ["PATH"], "HOME": str(scratch), "CODENAV_CACHE_DIR": str(scratch / "cache")}
        subprocess.run(["git", "clone", "-qsn", repository, self.folder], capture_output=True, check=True)
        # A partial snapshot may lack a large file, and is checked out all the same.
        self.run("git", "reset", "-q")
        self.run("git", "checkout-index", "--all")
        graph = json.loads(self.run(codenav, "export", "json"))
        self.symbols, self.references = by_word(graph["symbols"]), by_word(graph["references"])
        self.imports = [one for one in graph["imports"] if one["target"] or one.get("external") == "proven"]
        self.code = {file["path"] for file in graph["files"]}
        functions = (one for one in graph["symbols"] if one["kind"] in ("function", "method"))
        self.functions = {(one["path"], one["qualified_name"]): one for one in functions}
        self.lines = functools.cache(self.read)
        self.readings = functools.cache(self.read_captures)

    def run(self, *command: str) -> str:
        done = subprocess.run(
            command, cwd=self.folder, env=self.variables, stdin=subprocess.DEVNULL, capture_output=True, check=False
        )
        return done.stdout.decode(errors="replace")

    def read(self, path: str) -> list[str]:
        """The lines, without comments and the names of attributes that have several words."""
        text = (self.folder / path).read_text("utf-8", errors="replace")
        kind = Path(path).suffix or Path(path).name
        if kind in MARKUP:
            text = HYPHENATED_ATTRIBUTE.sub("", text)
        if comment := COMMENTS.get(kind, HASH_COMMENT if text.startswith(SCRIPT_OPENERS) else None):
            text = comment.sub(lambda found: "\n" * found[0].count("\n") if found["comment"] else found[0], text)
        return text.split("\n")

    def read_captures(self, path: str) -> dict[int, Reading]:
        answer = json.loads(self.run(self.codenav, "languages", "captures", "--json", "--limit", "100000000", path))
        readings = {}
        for line in answer["lines"]:
            captures = (capture for match in line["matches"] for capture in match["captures"])
            readings[line["line"]] = Reading({text for role, text in captures if role in NAME_CAPTURES}, line["facts"])
        return readings

    def account_of(self, place: Place, name: str) -> str:
        """What a name is on a line where it is no edge."""
        reading = self.readings(place[0]).get(place[1]) if place[0] in self.code else None
        if reading is None:
            return "left"
        sites = [fact for fact in reading.facts if fact.startswith(f"^{name} ")]
        if any("(proven: " in site for site in sites):
            return "external" if all("(proven: " in site for site in sites) else "left"
        return "local" if name in reading.names and all(site.endswith(" local") for site in sites) else "left"

    def uses(self, symbol: Row) -> dict[Place, str]:
        name = symbol["name"]
        paths = self.run("git", "grep", "-Ilwz", "-F", "-e", name).split("\0")[:-1]
        # In Ruby, `@name`, `name?` and `name!` are other names.
        word, ruby_word = edits.word(name), re.compile(rf"(?<![\w@$]){name}(?!\w|[?!](?!=))")
        searched = (path for path in paths if not NOT_SEARCHED.search(path))
        lines = (((path, number), line) for path in searched for number, line in enumerate(self.lines(path), 1))
        found = {at: line.strip() for at, line in lines if (ruby_word if at[0].endswith(RUBY) else word).search(line)}
        owners = itertools.accumulate(symbol["qualified_name"].split(".")[:-1], "{}.{}".format)
        holder = next(filter(None, (self.functions.get((symbol["path"], owner)) for owner in owners)), None)
        if holder is None:
            return found
        inside = range(holder["start_line"], holder["end_line"] + 1)

        def is_inside(path: str, line: int) -> bool:
            return path == holder["path"] and line in inside

        edges = (one for one in self.references[name] if one["target"] == symbol["id"])
        if not all(is_inside(one["path"], one["line"]) for one in edges):
            return found
        return {at: line for at, line in found.items() if is_inside(*at)}

    def name_line(self, symbol: Row, name: str) -> int | None:
        lines, word = self.lines(symbol["path"]), edits.word(name)
        numbers = range(symbol["start_line"], min(symbol["end_line"], len(lines)) + 1)
        is_decorator = re.compile(r"\s*(@|#\[|\[)").match
        return next((n for n in numbers if word.search(lines[n - 1]) and not is_decorator(lines[n - 1])), None)

    def review_renamed(self, symbol: Row, line: int) -> Any:
        file = self.folder / symbol["path"]
        before = file.read_bytes()
        lines = before.decode(errors="surrogateescape").split("\n")
        lines[line - 1] = edits.word(symbol["name"]).sub(symbol["name"] + edits.NEW_SUFFIX, lines[line - 1], count=1)
        file.write_bytes("\n".join(lines).encode(errors="surrogateescape"))
        answer = self.run(self.codenav, "review", "--working-tree", "--json", "--depth", "0", "--limit", "1000000")
        file.write_bytes(before)
        return json.loads(answer)


def by_word(rows: list[Row]) -> dict[str, list[Row]]:
    """A test's title and a URL have several words."""
    found = defaultdict(list)
    for row in rows:
        for word in set(re.findall(r"\w+", row["name"])):
            found[word].append(row)
    return found


def score_rename(clone: Clone, symbol: Row, counts: Counter[str]) -> dict[Place, str] | None:
    """The lines that are left over, or None if the edit renamed something else or the name has no use."""
    name, uses = symbol["name"], clone.uses(symbol)
    line = clone.name_line(symbol, name)
    if line is None or uses.pop((symbol["path"], line), None) is None or not uses:
        return None
    review = clone.review_renamed(symbol, line)
    if not any(one.get("was", one)["id"] == symbol["id"] and one["change"] != "body" for one in review["changed"]):
        return None

    def places(records: list[Row]) -> set[Place]:
        return {(record["path"], record["line"]) for record in records}

    others = [one for one in clone.references[name] if one["target"] not in (None, symbol["id"])]
    # The module stands on the last line of an import that takes several.
    sources = {place for place, text in uses.items() if MODULE_LINE.fullmatch(text)}
    accounts = {
        "reported": places(review["broken"] + review["warnings"]),
        "mentions": places(review["mentions"]),
        "other": places(others) | {(one["path"], clone.name_line(one, name) or 0) for one in clone.symbols[name]},
        "imports": places([one for one in clone.imports if one["target"] != symbol["path"]]) | sources,
    }
    counts.update(renames=1, uses=len(uses))
    for account, lines in accounts.items():
        counts[account] += sum(uses.pop(place, None) is not None for place in lines)
    rest = {place: clone.account_of(place, name) for place in uses}
    counts.update(rest.values())
    return {place: text for place, text in uses.items() if rest[place] == "left"}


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
            symbols = [one for name, same in sorted(clone.symbols.items()) for one in same if one["name"] == name]
            random.Random(options.seed).shuffle(symbols)
            while symbols and counts["renames"] < options.count:
                symbol = symbols.pop()
                left = score_rename(clone, symbol, counts) or {}
                for (path, line), text in sorted(left.items())[: options.show]:
                    print(f"  {symbol['id']} leaves {len(left)}: {path}:{line}  {text[:100]}")
        print(repository, dict(counts), flush=True)
        if not counts:
            parser.error(f"nothing could be renamed in {repository}")
        total += counts
    print("all", dict(total))
    return int(total["left"] > 0)


if __name__ == "__main__":
    sys.exit(main())
