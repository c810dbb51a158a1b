#!/usr/bin/env python3
"""Makes the npm packages from wheels: one with the binary of each wheel, and `codenav`, which picks among them.

Usage: make_npm.py OUTPUT_FOLDER WHEEL...

npm installs only the package that fits its platform, and no package has an install script.
"""

from __future__ import annotations

import io
import json
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
CRATE = tomllib.loads((REPOSITORY / "Cargo.toml").read_text(encoding="utf-8"))["package"]
# The start and the end of a wheel's platform tag, in Node's words.
SYSTEMS = {"manylinux": "linux", "linux": "linux", "macosx": "darwin", "win": "win32"}
PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}


def platform_of(wheel: Path) -> tuple[str, str]:
    tag = wheel.stem.rpartition("-")[2]
    system = next((name for start, name in SYSTEMS.items() if tag.startswith(start)), None)
    processor = next((name for end, name in PROCESSORS.items() if tag.endswith(end)), None)
    if system is None or processor is None:
        sys.exit(f"{wheel.name}: there is no npm package for the platform {tag}")
    return system, processor


def binary_of(wheel: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(wheel) as archive:
        (member,) = (name for name in archive.namelist() if ".data/scripts/" in name)
        return {member.rpartition("/")[2]: archive.read(member)}


def pack(output: Path, name: str, fields: dict[str, object], programs: dict[str, bytes]) -> Path:
    """Writes the tarball itself, since `npm pack` on Windows would drop the programs' permission to run."""
    shared = {
        key: CRATE[key] for key in ("version", "description", "license", "keywords", "repository") if key in CRATE
    }
    texts = {file: (REPOSITORY / file).read_bytes() for file in ("README.md", "LICENSE-APACHE", "LICENSE-MIT")}
    texts["package.json"] = json.dumps({"name": name, **shared, **fields}, indent=2).encode()
    tarball = output / f"{name}-{CRATE['version']}.tgz"
    with tarfile.open(tarball, "w:gz", compresslevel=6) as archive:
        for file, content in (texts | programs).items():
            entry = tarfile.TarInfo(f"package/{file}")
            entry.size, entry.mode = len(content), 0o755 if file in programs else 0o644
            archive.addfile(entry, io.BytesIO(content))
    return tarball


def make_packages(output: Path, wheels: list[Path]) -> list[Path]:
    """The tarballs in the order in which to publish them: `codenav` last."""
    output.mkdir(parents=True, exist_ok=True)
    tarballs, holders = [], {}
    for wheel in wheels:
        system, processor = platform_of(wheel)
        name = f"{CRATE['name']}-{system}-{processor}"
        fits: dict[str, object] = {"os": [system], "cpu": [processor], "preferUnplugged": True}
        if system == "linux":
            fits["libc"] = ["glibc"]
        tarballs.append(pack(output, name, fits, binary_of(wheel)))
        holders[name] = CRATE["version"]
    launcher = {"codenav.js": (REPOSITORY / "packaging/npm/codenav.js").read_bytes()}
    fields: dict[str, object] = {
        "bin": {"codenav": "codenav.js"},
        "engines": {"node": ">=18"},
        "optionalDependencies": holders,
    }
    return [*tarballs, pack(output, CRATE["name"], fields, launcher)]


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    print(*make_packages(Path(sys.argv[1]), [Path(wheel) for wheel in sys.argv[2:]]), sep="\n")
