"""The pinned code bases and the peer, fetched through pip, npm and apt on first use."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

DJANGO = "Django==5.2.7"
EFFECT = "effect@3.18.4"
LINUX = "linux-source-6.1=6.1.195-1"
PEER = ["agentcodemap==1.1.0", "tree-sitter-language-pack==0.13.0"]

# What the bare parse reads: the files that codenav reads with its defaults, but for a few scripts.
EXTENSIONS = {".c", ".h", ".js", ".py", ".swift", ".ts"}
MAX_FILE_BYTES = 4096 * 1024


@dataclass(frozen=True)
class Corpus:
    name: str
    fetch: Callable[[Path], None]
    # A function with an everyday number of callers.
    symbol: str
    # A file of everyday size, and a caller of the symbol to add to it. `NAME` becomes a new name each time.
    edited: str
    addition: str
    index_target: float = 3.0
    memory_target_mb: int | None = None
    # Whether ripgrep's time is a target here, and not just a yardstick.
    races_ripgrep: bool = False
    # A function with thousands of call sites.
    popular_symbol: str | None = None


def call(folder: Path, *command: str | Path) -> None:
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def fetch_django(folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        call(Path(name), sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", DJANGO)
        shutil.unpack_archive(next(Path(name).glob("*.whl")), folder, "zip")


def fetch_effect(folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        call(Path(name), "npm", "pack", "--silent", EFFECT)
        archive = next(Path(name).glob("*.tgz"))
        call(folder, "tar", "-xzf", archive, "--strip-components=1", "package/src", "package/package.json")


def fetch_linux(folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        download = Path(name)
        try:
            call(download, "apt-get", "download", LINUX)
        except subprocess.CalledProcessError:
            print(f"Debian no longer offers {LINUX}; taking its current release of 6.1.")
            call(download, "apt-get", "download", LINUX.split("=")[0])
        call(download, "dpkg-deb", "--extract", next(download.glob("*.deb")), ".")
        call(folder, "tar", "-xJf", download / "usr/src/linux-source-6.1.tar.xz", "--strip-components=1")


def write_swift(folder: Path) -> None:
    """Two lines of Swift: what an edit costs here is what it costs to get the largest grammar ready."""
    (folder / "Cart.swift").write_text("func total() -> Int { return 1 }\n")
    (folder / "Shop.swift").write_text("func checkout() -> Int { return total() }\n")


CORPORA = [
    Corpus(
        "django",
        fetch_django,
        "get_object_or_404",
        "django/contrib/flatpages/views.py",
        "\ndef NAME():\n    get_object_or_404(None)\n",
        index_target=2.5,
        memory_target_mb=200,
        races_ripgrep=True,
    ),
    Corpus(
        "effect",
        fetch_effect,
        "unsafeForkUnstarted",
        "src/internal/fiberRuntime.ts",
        "\nexport function NAME() { unsafeForkUnstarted() }\n",
    ),
    Corpus("swift", write_swift, "total", "Shop.swift", "\nfunc NAME() -> Int { return total() }\n"),
    Corpus(
        "linux",
        fetch_linux,
        "vfs_read",
        "fs/read_write.c",
        "\nvoid NAME(void) { vfs_read(0, 0, 0, 0); }\n",
        memory_target_mb=2048,
        races_ripgrep=True,
        popular_symbol="kmalloc",
    ),
]


def provide(folder: Path, fetch: Callable[[Path], None]) -> Path:
    """Fetches into `folder` unless it is there. A fetch that is cut short leaves nothing under that name."""
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        fetch(partial)
        # Marks the top of the project, so that no repository around the folder counts.
        (partial / "codenav.toml").touch()
        partial.rename(folder)
    return folder


def provide_peer(folder: Path) -> Path:
    program = folder / "bin" / "codenav"
    if not program.exists():
        call(folder.parent, sys.executable, "-m", "venv", folder)
        call(folder, folder / "bin" / "pip", "install", "--quiet", *PEER)
    return program


def code_files(folder: Path) -> list[Path]:
    def is_read(file: Path) -> bool:
        named_as_code = file.suffix in EXTENSIONS and ".min." not in file.name
        return named_as_code and not file.is_symlink() and file.is_file() and file.stat().st_size <= MAX_FILE_BYTES

    return sorted(filter(is_read, folder.rglob("*")))
