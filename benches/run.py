#!/usr/bin/env python3
"""Runs codenav beside a bare parse, ripgrep and agentcodemap, and prints the ratios as Markdown.

Needs Python 3.11, cargo and rg; to fetch the corpora, also pip, npm and Debian's apt-get.
"""

import argparse
import itertools
import json
import os
import platform
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

import questions
from corpora import CORPORA, Corpus, code_files, provide, provide_peer
from measure import Cost, heading, repeat, row, run

REPOSITORY = Path(__file__).resolve().parent.parent
PARTS = ["index", "scale", "warm", "edit", "peer", "questions"]
# Below this, a first index measures only the start of a process.
MIN_FILES_TO_INDEX = 100


@dataclass
class Bench:
    corpus: Corpus
    folder: Path
    cache: Path
    options: argparse.Namespace
    # The peak memory of each command, in MB.
    peaks: dict[str, float] = field(default_factory=dict)

    def codenav(self, arguments: str) -> Cost:
        variables = {"CODENAV_CACHE_DIR": str(self.cache), "XDG_CONFIG_HOME": str(self.cache / "no-config")}
        cost = run([self.options.codenav, *arguments.split()], self.folder, variables)
        self.peaks[arguments] = max(cost.peak_mb, self.peaks.get(arguments, 0))
        return cost

    def cold(self, arguments: str) -> Cost:
        shutil.rmtree(self.cache, ignore_errors=True)
        return self.codenav(arguments)

    def warm(self, arguments: str) -> Cost:
        return repeat(partial(self.codenav, arguments))

    @cached_property
    def files(self) -> list[Path]:
        return code_files(self.folder)

    @cached_property
    def source_mb(self) -> float:
        return megabytes(self.files)

    @cached_property
    def first_index(self) -> Cost:
        return repeat(partial(self.cold, "index"), most=5, seconds=8)

    @cached_property
    def ripgrep(self) -> Cost:
        # As in a folder of its own: the corpus may lie in a repository that ignores it.
        command = ["rg", "--no-config", "--no-ignore-vcs", "-nw", self.corpus.symbol]
        run(command, self.folder)
        return repeat(partial(run, command, self.folder))

    def compare(self, what: str, ours: Cost, yardstick: str, theirs: Cost, at_most: float | None) -> None:
        judge(what, str(ours), f"{yardstick}: {theirs}", ours.seconds / theirs.seconds, at_most)

    def race(self, what: str, ours: Cost, at_most: float) -> None:
        self.compare(what, ours, "rg", self.ripgrep, at_most if self.corpus.races_ripgrep else None)

    def compare_size(self, what: str) -> None:
        size = megabytes([file for file in self.cache.rglob("*") if file.is_file()])
        judge(what, f"{size:.1f} MB", f"source: {self.source_mb:.1f} MB", size / self.source_mb, 1)

    def index(self) -> None:
        if len(self.files) < MIN_FILES_TO_INDEX:
            return
        with tempfile.NamedTemporaryFile("w") as listing:
            print(*self.files, sep="\n", file=listing, flush=True)
            bare = repeat(partial(run, [self.options.bare_parse, listing.name], self.folder), most=5, seconds=8)
        self.compare("first `index`", self.first_index, "bare parse", bare, self.corpus.index_target)
        self.compare_size("size of the index")
        for arguments in (f"search {self.corpus.symbol}", "status"):
            self.compare(f"first `{arguments}`", self.codenav(arguments), "first index", self.first_index, 1)
        self.compare_size("size with their tables")

    def scale(self) -> None:
        if not self.corpus.popular_symbol:
            return
        with tempfile.TemporaryDirectory(dir=self.folder.parent) as name:
            tenth = Bench(self.corpus, Path(name) / "tenth", Path(name) / "cache", self.options)
            for file in self.files[::10]:
                copy = tenth.folder / file.relative_to(self.folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            (tenth.folder / "codenav.toml").touch()
            small, growth = tenth.cold("index"), self.source_mb / tenth.source_mb
        # Every tenth file is not exactly a tenth of the bytes.
        ratio = self.first_index.seconds / small.seconds * 10 / growth
        judge("ten times the code", str(self.first_index), f"1/{growth:.1f} of it: {small}", ratio, 12)

    def warm_queries(self) -> None:
        symbol, popular = self.corpus.symbol, self.corpus.popular_symbol
        targets = {f"{command} {symbol}": 1 for command in ("callers", "symbol", "impact", "search")} | {"map": 1}
        if popular:
            targets |= {f"callers {popular}": 5, f"impact {symbol} --depth 3": 10, f"info {symbol}": 10}
        for arguments, at_most in targets.items():
            self.codenav(arguments)
            self.race(f"warm `{arguments}`", self.warm(arguments), at_most)

    def edit(self) -> None:
        file, symbol, numbers = self.folder / self.corpus.edited, self.corpus.symbol, itertools.count()
        original = file.read_text()

        def after_edit(command: str) -> Cost:
            name = f"added_{os.getpid()}_{next(numbers)}"
            file.write_text(original + self.corpus.addition.replace("NAME", name))
            cost = self.codenav(f"{command} {symbol}")
            assert command not in ("callers", "impact") or name.encode() in cost.output, f"{command} misses the edit"
            return cost

        try:
            for command in ("callers", "symbol", "impact", "search"):
                self.codenav(f"{command} {symbol}")
                self.race(f"`{command}` after an edit", repeat(partial(after_edit, command), seconds=2), 2)
        finally:
            file.write_text(original)

    def peer(self) -> None:
        if self.corpus.name != "django":
            return
        peer = self.options.agentcodemap or provide_peer(self.options.corpora / "agentcodemap")
        query = f"impact {self.corpus.symbol} --detailed"
        theirs = run([peer, *query.split()], self.folder)
        for state, ours, at_least in (
            ("cold", repeat(partial(self.cold, query), most=3), 10),
            ("warm", self.warm(query), 200),
        ):
            assert b"flatpage function  [call@37,call@41]" in ours.output, ours.output
            speedup = theirs.seconds / ours.seconds
            verdict = f"at least {at_least}: {'met' if speedup >= at_least else 'MISSED'}"
            row(f"{state} `{query}`", ours, f"agentcodemap: {theirs}", f"{speedup:.0f} times faster", verdict)
        self.compare("warm `info QuerySet`", self.warm("info QuerySet"), "first index", self.first_index, 1)

    def run(self, parts: list[str]) -> None:
        print(f"\n## {self.corpus.name}: {len(self.files)} code files, {self.source_mb:.1f} MB")
        heading("Measure", "codenav", "Against", "Ratio", "Target")
        steps = [self.index, self.scale, self.warm_queries, self.edit, self.peer]
        for part, step in zip(PARTS, steps):
            if part in parts:
                step()
        if self.peaks:
            command, peak = max(self.peaks.items(), key=lambda item: item[1])
            limit = self.corpus.memory_target_mb
            verdict = f"at most {limit} MB: {'met' if peak <= limit else 'MISSED'}" if limit else ""
            row(f"peak memory (`{command}`)", f"{peak:.0f} MB", "", "", verdict)
        if "questions" in parts and self.corpus.name == "django":
            questions.compare(self.folder, self.codenav)


def megabytes(files: list[Path]) -> float:
    return sum(file.stat().st_size for file in files) / 1e6


def judge(what: str, ours: str, theirs: str, ratio: float, at_most: float | None) -> None:
    verdict = f"at most {at_most}: {'met' if ratio <= at_most else 'MISSED'}" if at_most else ""
    row(what, ours, theirs, f"{ratio:.2f}", verdict)


def build(name: str, *selection: str) -> Path:
    command = ["cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics", *selection]
    output = subprocess.run(command, cwd=REPOSITORY, check=True, stdout=subprocess.PIPE).stdout
    messages = map(json.loads, output.splitlines())
    return Path(next(m["executable"] for m in messages if m.get("executable") and m["target"]["name"] == name))


def main() -> None:
    def absolute(path: str) -> Path:
        return Path(path).absolute()

    names = [corpus.name for corpus in CORPORA]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", nargs="+", choices=names, default=names, help="only these")
    parser.add_argument("--part", nargs="+", choices=PARTS, default=PARTS, help="only these")
    parser.add_argument(
        "--corpora", type=absolute, default=REPOSITORY / "target/bench", help="where corpora and their caches are kept"
    )
    for program in ("--codenav", "--bare-parse", "--agentcodemap"):
        parser.add_argument(program, type=absolute, metavar="PROGRAM", help="use this one instead of making it")
    options = parser.parse_args()
    options.bare_parse = options.bare_parse or build("bare_parse", "--bench", "bare_parse")
    options.codenav = options.codenav or build("codenav", "--bin", "codenav")

    print(f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}. Times are medians of wall time.")
    for corpus in (corpus for corpus in CORPORA if corpus.name in options.corpus):
        folder = provide(options.corpora / corpus.name, corpus.fetch)
        Bench(corpus, folder, options.corpora / f"{corpus.name}.cache", options).run(options.part)


if __name__ == "__main__":
    main()
