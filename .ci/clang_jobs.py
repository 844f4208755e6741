"""Runs Clang and its tools on the sources of the build in build/, whichever compiler made that."""

import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CLANG = "clang++-22"

Flags = tuple[str, ...]


@dataclass(frozen=True)
class Unit:
    """What the build compiles in one go."""

    name: str
    sources: tuple[Path, ...]
    flags: Flags
    precompiled: Path | None


def chosen_files(paths: Sequence[str]) -> list[Path]:
    """The C++ files in `paths`, or all of them."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *paths]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return [ROOT / name for name in names if name.endswith((".cpp", ".h")) and (ROOT / name).exists()]


def includes_in(file: Path) -> list[str]:
    """As written, with their quotes or angle brackets."""
    return re.findall(r'^#include ([<"][^>"]+[>"])', file.read_text(encoding="utf-8"), re.MULTILINE)


def unit_of(entry: dict[str, str]) -> Unit:
    file = Path(entry["file"])
    is_united = file.parent.name == "Unity"
    sources = [Path(include[1:-1]) for include in includes_in(file)] if is_united else [file]
    flags: list[str] = []
    precompiled = None
    words = iter(shlex.split(entry["command"]))
    for word in words:
        if word == "-isystem":
            flags.append(word + next(words))
        elif word == "-include":
            precompiled = Path(next(words))
        elif word.startswith(("-D", "-I", "-std=", "-W", "-fPI")) and word != "-Werror":
            flags.append(word)
    name = re.sub(r"\W", "_", os.path.relpath(file, BUILD))
    return Unit(name, tuple(source.resolve() for source in sources), tuple(flags), precompiled)


def build_units() -> list[Unit]:
    """Less those of generated code."""
    entries = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
    units = map(unit_of, entries)
    return [unit for unit in units if any(not source.is_relative_to(BUILD) for source in unit.sources)]


def nearest_unit(file: Path, units: Sequence[Unit]) -> Unit:
    """The one that compiles `file`; for a header, the one that compiles its source, or else a neighbour."""
    stem = file.with_suffix("").parts

    def nearness(source: Path) -> int:
        return len(os.path.commonprefix([stem, source.with_suffix("").parts]))

    return max(units, key=lambda unit: max(map(nearness, unit.sources)))


def write_source(path: Path, includes: Iterable[str], text: str = "") -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"#include {include}\n" for include in includes) + text, encoding="utf-8")
    return str(path)


def precompile_command(header: str, flags: Flags, output: Path) -> list[str]:
    return [CLANG, *flags, "-w", "-fpch-instantiate-templates", "-xc++-header", header, "-o", str(output)]


def run_all(commands: Iterable[Sequence[str]]) -> bool:
    """On every core. Shows the output of each command that fails, and returns whether none did."""

    def run(command: Sequence[str]) -> bool:
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        if done.returncode != 0:
            print(done.stdout, end="", flush=True)
        return done.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return all(list(pool.map(run, commands)))
