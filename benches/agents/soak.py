#!/usr/bin/env python3
"""Sends an MCP server many requests with edits in between; checks each answer and reports its memory.

It works on a copy of PROJECT, to which it adds Python files of its own. It needs `ps`.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

CALLS_PER_EDIT = 8
REPORTS = 10


class Server:
    def __init__(self, binary: Path, project: Path, cache: Path) -> None:
        self.process = subprocess.Popen(
            [binary, "serve", "--root", project],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "CODENAV_CACHE_DIR": str(cache)},
            encoding="utf-8",
        )
        client = {"name": "soak", "version": "0"}
        self.request("initialize", {"protocolVersion": "2024-11-05", "capabilities": {}, "clientInfo": client})

    def request(self, method: str, params: dict[str, Any]) -> Any:
        assert self.process.stdin and self.process.stdout
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps(message), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())["result"]

    def call(self, tool: str, arguments: dict[str, Any]) -> str:
        return str(self.request("tools/call", {"name": tool, "arguments": arguments})["content"][0]["text"])

    def resident_megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024


def edit(project: Path, number: int) -> list[tuple[str, dict[str, Any]]]:
    """Replaces the one caller of soak_target. Every call that is returned must mention the new one."""
    name = f"soak_caller_{number:06}"
    source = f"from .soak_target import soak_target\n\n\ndef {name}():\n    soak_target()\n"
    (project / "soak_edited.py").write_text(source)
    return [
        ("relations", {"symbol": "soak_target"}),
        ("relations", {"command": "impact", "symbol": "soak_target", "depth": 3}),
        ("read", {"symbol": "soak_edited.py:4"}),
        ("read", {"command": "inspect", "symbol": "soak_target", "direction": "both"}),
        ("find", {"query": "soak_caller"}),
        ("find", {"command": "grep", "query": "def soak_caller"}),
        ("browse", {"path": "soak_edited.py"}),
        ("answer", {"question": "how does the soak caller work"}),
    ]


def soak(server: Server, project: Path, requests: int) -> int:
    """Returns how many answers were not current."""
    edits, stale = requests // CALLS_PER_EDIT, 0
    memory: list[float] = []
    seconds: list[float] = []
    print("requests  median MB  peak MB  median ms")
    for number in range(1, edits + 1):
        for tool, arguments in edit(project, number):
            start = time.perf_counter()
            answer = server.call(tool, arguments)
            seconds.append(time.perf_counter() - start)
            if f"soak_caller_{number:06}" not in answer or f"soak_caller_{number - 1:06}" in answer:
                stale += 1
                print(f"not current: {tool} {arguments}: {answer[:200]}", file=sys.stderr)
        memory.append(server.resident_megabytes())
        if number % max(1, edits // REPORTS) == 0:
            figures = f"{statistics.median(memory):9.1f}  {max(memory):7.1f}  {statistics.median(seconds) * 1000:9.1f}"
            print(f"{number * CALLS_PER_EDIT:8}  {figures}", flush=True)
            memory, seconds = [], []
    print(f"{stale} of {edits * CALLS_PER_EDIT} answers were not current")
    return stale


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codenav", type=Path, help="the binary")
    parser.add_argument("project", type=Path, help="a code base to copy")
    parser.add_argument("--requests", type=int, default=2000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch) / "project"
        shutil.copytree(options.project, project, symlinks=True)
        (project / "soak_target.py").write_text("def soak_target():\n    pass\n")
        server = Server(options.codenav.resolve(), project, Path(scratch) / "cache")
        with server.process:
            return 1 if soak(server, project, options.requests) else 0


if __name__ == "__main__":
    sys.exit(main())
