#!/usr/bin/env python3
"""Feeds mutants of the tests' own sources to the binary, and reports each one that makes it panic, crash or hang.

A batch is many small projects in one folder, asked about in one MCP session. A panic counts even where codenav gets
past it, since it is then still reported on stderr. The same seed gives the same mutants. It needs a POSIX system.
"""

import argparse
import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

TESTS = Path(__file__).resolve().parent.parent / "tests"
MUTANTS_PER_BATCH = 60
# A batch ordinarily takes about a second. The clock only catches a wait that never ends.
CPU_SECONDS_FOR_A_BATCH = 30
SECONDS_FOR_A_BATCH = 900
LARGEST_MUTANT = 100_000
PANIC = re.compile(r"internal error.*")

# The endings of each kind's files, with a text that such a file must hold to be of that kind.
TEMPLATES = {
    "vue": {".vue": b""},
    "svelte": {".svelte": b""},
    "astro": {".astro": b""},
    "erb": {".erb": b""},
    "blade": {".blade.php": b""},
    "jinja": {".jinja": b"", ".djhtml": b"", ".j2": b"", ".html": b"{%"},
    "angular": {".component.html": b"", ".ng.html": b"", ".ts": b"template:"},
}
HEADER = re.compile(rb"^(?:-- (\S+) --|(?:#+|//|--)- (\S+))\n", re.MULTILINE)
MARKS = re.compile(rb"^\s*(?:#+|//|--) *\^.*\n", re.MULTILINE)
TOKEN = re.compile(rb"\w+|[^\w\s]{1,3}|\s+")
STRING = re.compile(rb"""(?<=["'`])[^"'`\n]+(?=["'`])""")
URL = re.compile(rb"""(?<=["'`])[^"'`\s]*/[^"'`\n]*(?=["'`])""")
AWKWARD_WORDS = r"""
    {{ }} {% %} {# #} <% %> <%= <!-- --> <script> </script> <template> --- @if( @end {#each {/each} ${ ( ) [ ] { } < >
    " ' ` \ \n \u \u00e9 \ud83d %% % %2 %ff / // /../ * ** ? # : :: :// [...x] {x:.*} <int:x> (?P<x> (.:x) ^ $
    0 -1 4294967296 99999999999999999999999 é ß İ 日本 😀
"""
AWKWARD = [*AWKWARD_WORDS.split(), *"\n\r\t\x00\u00a0\u0301\u202e\u2028\ufeff"]

Files = dict[str, bytes]
Call = tuple[str, dict[str, str]]
# Between them, they resolve every site and read every table of links.
SURVEY: list[Call] = [("browse", {"command": command}) for command in ("routes", "unused", "doctor")]


@dataclass
class Mutant:
    files: Files = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    inputs: int = 0


@dataclass
class Target:
    make: Callable[[random.Random], Mutant]
    # What every batch has besides its mutants.
    shared: Mutant = field(default_factory=lambda: Mutant(calls=SURVEY))


def seed_projects() -> Iterator[Files]:
    for path in sorted([*TESTS.glob("**/*.txtar"), *TESTS.glob("fixtures/*/*")]):
        first, *rest = HEADER.split(MARKS.sub(b"", path.read_bytes()))
        names = [(in_archive or in_fixture).decode() for in_archive, in_fixture in zip(rest[::3], rest[1::3])]
        yield dict(zip(names, rest[2::3])) or {path.name: first}


def mutated(chance: random.Random, text: bytes, donor: bytes, focus: re.Pattern[bytes]) -> bytes:
    """A few edits, most of them inside what `focus` finds."""
    for _ in range(chance.choice([1, 1, 2, 4, 8])):
        spans = [found.span() for found in focus.finditer(text[:5000])] if chance.random() < 0.7 else []
        low, high = chance.choice(spans or [(0, len(text))])
        start = chance.randint(low, high)
        end = min(high, start + chance.choice([0, 0, 1, 2, 5, 20, 200]))
        awkward, taken = chance.choice(AWKWARD).encode(), chance.randint(0, len(donor))
        piece = chance.choice(
            [
                b"",
                awkward,
                awkward,
                text[start:end] * 2,
                chance.choice(TOKEN.findall(donor) or [b""]),
                donor[taken:][:80],
            ]
        )
        match chance.randrange(50):
            case 0:
                end = len(text)
            case 1:
                piece = chance.randbytes(2)
            case 2:
                piece = (piece + chance.choice([b"", b"\n"])) * chance.choice([30, 300, 1000])
        text = (text[:start] + piece + text[end:])[:LARGEST_MUTANT]
    return text


def of_files(is_wanted: Callable[[str, bytes], bool], focus: re.Pattern[bytes]) -> Target:
    seeds = [(files, [name for name in files if is_wanted(name, files[name])]) for files in seed_projects()]
    seeds = [(files, names) for files, names in seeds if names]
    donors = [files[name] for files, names in seeds for name in names]

    def make(chance: random.Random) -> Mutant:
        files, names = chance.choice(seeds)
        changed = {name: mutated(chance, files[name], chance.choice(donors), focus) for name in names}
        return Mutant(files | changed, inputs=len(changed))

    return Target(make)


def templates(kind: str) -> Target:
    forms = TEMPLATES[kind].items()
    return of_files(lambda name, text: any(name.endswith(ending) and sign in text for ending, sign in forms), TOKEN)


def notebooks() -> Target:
    return of_files(lambda name, _: name.endswith(".ipynb"), STRING)


def urls() -> Target:
    is_routing = re.compile(rb"""\(\s*["'`]/|\b(?:re_)?path\(|\.routes\.draw|Mapping\(|Route[:(]|@Controller""").search
    sources = of_files(lambda name, text: "[" in name or ("." in name and bool(is_routing(text))), URL)

    def make(chance: random.Random) -> Mutant:
        mutant = sources.make(chance)
        # Some frameworks take a route's pattern from the names of folders.
        for name in [name for name in mutant.files if "[" in name and chance.random() < 0.5]:
            mutant.files[name.replace("[", re.sub("[/\0]", "", f"[{chance.choice(AWKWARD)}"), 1)] = mutant.files[name]
        # Each question reads the whole batch's routes again, so few mutants bring one.
        written = URL.findall(b"\n".join(mutant.files.values()))
        if written and chance.random() < 0.05:
            url = mutated(chance, chance.choice(written), chance.choice(written), TOKEN).decode(errors="replace")
            request = chance.choice(["", "GET "]) + url
            mutant.calls += [("relations", {"symbol": request}), ("browse", {"command": "routes", "pattern": request})]
        return mutant

    return Target(make)


def reports() -> Target:
    files, traces = {}, []
    for section in (TESTS / "integration/explore/traces.txt").read_bytes().split(b"\n==== ")[1:]:
        source, *own = section.split(b"\n----\n")
        name, _, text = source.partition(b"\n")
        files[name.decode()] = text
        traces += own
    prose = b'# `inner` fails\n\n<details>\n"it says 5 of %d" in Cart.outer(), see http://a.test/src/cart.c#L1\n```py\n'

    def make(chance: random.Random) -> Mutant:
        report = chance.choice([b"", prose]) + b"\n".join(chance.sample(traces, chance.randint(1, 3)))
        question = mutated(chance, report, chance.choice([prose, *traces]), TOKEN).decode(errors="replace")
        return Mutant(calls=[("answer", {"question": question})], inputs=1)

    return Target(make, Mutant(files))


TARGETS: dict[str, Callable[[], Target]] = {
    "urls": urls,
    **{kind: partial(templates, kind) for kind in TEMPLATES},
    "notebooks": notebooks,
    "reports": reports,
}


def lay_out(folder: Path, batch: list[Mutant]) -> str:
    """Writes the projects, and returns the session that asks about them."""
    (folder / "project").mkdir(parents=True)
    for number, mutant in enumerate(batch):
        for name, text in mutant.files.items():
            path = folder / "project" / f"p{number}" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "fuzz", "version": "0"}}
    requests: list[tuple[str, Any]] = [("initialize", hello)]
    requests += [("tools/call", {"name": name, "arguments": given}) for mutant in batch for name, given in mutant.calls]
    messages = (
        {"jsonrpc": "2.0", "id": at, "method": name, "params": given} for at, (name, given) in enumerate(requests)
    )
    return "".join(json.dumps(message) + "\n" for message in messages)


def fault_of(binary: Path, batch: list[Mutant]) -> str | None:
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+", errors="replace") as errors:
        session = lay_out(Path(scratch), batch)
        limits = f'ulimit -c 0; ulimit -t {CPU_SECONDS_FOR_A_BATCH}; exec "$@"'
        command = ["sh", "-c", limits, "sh", str(binary), "serve", "--root", f"{scratch}/project"]
        environment = {**os.environ, "CODENAV_CACHE_DIR": f"{scratch}/cache"}
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, env=environment) as server:
            assert server.stdin and server.stdout
            watch = threading.Timer(SECONDS_FOR_A_BATCH, server.kill)
            watch.start()
            for request in session.splitlines(keepends=True):
                server.stdin.write(request.encode())
                server.stdin.flush()
                if not (is_answered := b'"result"' in server.stdout.readline()):
                    break
            server.stdin.close()
            server.wait()
            watch.cancel()
        errors.seek(0)
        if panic := PANIC.search(errors.read()):
            return panic[0][:200]
        return None if is_answered and server.returncode == 0 else f"no answer, with exit code {server.returncode}"


def narrowed(binary: Path, shared: Mutant, mutants: list[Mutant]) -> list[Mutant]:
    """Halves the mutants for as long as one half fails alone."""
    halves = (mutants[: len(mutants) // 2], mutants[len(mutants) // 2 :]) if len(mutants) > 1 else ()
    failing = next((half for half in halves if fault_of(binary, [shared, *half])), None)
    return narrowed(binary, shared, failing) if failing else mutants


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fuzz(binary: Path, name: str, seed: int, seconds: float, kept: Path) -> int:
    """Returns how many different faults it found."""
    target, chance = TARGETS[name](), random.Random(f"{name} {seed}")
    spent, inputs, faults = 0.0, 0, set()
    while spent < seconds:
        mutants, before = [target.make(chance) for _ in range(MUTANTS_PER_BATCH)], cpu_seconds()
        fault = fault_of(binary, [target.shared, *mutants])
        spent, inputs = spent + cpu_seconds() - before, inputs + sum(mutant.inputs for mutant in mutants)
        if fault and (place := fault.partition(": ")[0]) not in faults:
            faults.add(place)
            kept.mkdir(parents=True, exist_ok=True)
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=kept))
            session = lay_out(folder, [target.shared, *narrowed(binary, target.shared, mutants)])
            (folder / "session.jsonl").write_text(session)
            print(f"{name}: {fault}\n  codenav serve --root {folder}/project < {folder}/session.jsonl", flush=True)
    print(f"{name:10} {inputs:8} mutants {spent:5.0f} s of CPU {len(faults):3} faults", flush=True)
    return len(faults)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=list(TARGETS), help="the parsers to try")
    parser.add_argument("--seconds", type=float, default=300, help="the binary's CPU time for each parser")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, default=TESTS.parent / "target/fuzz", help="where failing inputs go")
    given = parser.parse_args()
    faults = [fuzz(given.binary.resolve(), name, given.seed, given.seconds, given.keep) for name in given.only]
    return 1 if any(faults) else 0


if __name__ == "__main__":
    sys.exit(main())
