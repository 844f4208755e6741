#!/usr/bin/env python3
"""Sees that each C++ file in the given paths, or in all, compiles by itself.

In the build, its neighbours and the precompiled header would hide a missing #include.
With core/released, each header of release 0.2.0 must also give by itself the names that it gave.
"""

import functools
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import clang_jobs
from clang_jobs import ROOT, Flags

# Slow to parse. A file gets one of these precompiled only if it includes that anyway, so none can hide a fault.
SLOW_HEADERS = (
    '"core/base/result.h"',
    '"core/base/geometry.h"',
    '"core/scene/scene.h"',
    '"app/cli/command.h"',
    '"tests/support/support.h"',
    '"tests/support/artist.h"',
    '"ui/document/document.h"',
    "<QWidget>",
    "<QObject>",
)
FEWEST_USERS_WORTH_PRECOMPILING = 5

RELEASED_NAMES = ROOT / "tests/data/released/header_names.txt"
RELEASED_PROGRAM = ROOT / "tests/released/main.cpp"


@dataclass(frozen=True)
class Check:
    source: str
    flags: Flags
    slow_headers: tuple[str, ...]


@functools.cache
def reached_from(file: Path, flags: Flags) -> frozenset[str]:
    """The includes of `file` and of the project's headers that it reaches."""
    folders = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
    reached: set[str] = set()
    for include in clang_jobs.includes_in(file):
        reached.add(include)
        found = (folder / include[1:-1] for folder in folders if include.endswith('.h"'))
        if header := next(filter(Path.exists, found), None):
            reached |= reached_from(header, flags)
    return frozenset(reached)


def check_of(source: str, flags: Flags) -> Check:
    reached = reached_from(Path(source), flags)
    return Check(source, flags, tuple(header for header in SLOW_HEADERS if header in reached))


def released_checks(flags: Flags, work: Path) -> list[Check]:
    lines = RELEASED_NAMES.read_text(encoding="utf-8").splitlines()
    rows = {words[0]: words[1:] for words in map(str.split, lines) if words[0] != "#"}

    @functools.cache
    def names_of(header: str) -> frozenset[str]:
        return frozenset(name for word in rows[header] for name in (names_of(word) if word in rows else [word]))

    checks = []
    for header in rows:
        uses = "".join(f"using luxbench::{name};\n" for name in sorted(names_of(header)))
        source = clang_jobs.write_source(work / "released" / f"{header}.cpp", [f'"{header}"'], uses)
        checks.append(check_of(source, flags))
    return checks


def run_checks(checks: list[Check], work: Path) -> bool:
    users = Counter((check.flags, check.slow_headers) for check in checks if check.slow_headers)
    precompiled = {
        key: work / f"{number}.pch"
        for number, (key, count) in enumerate(users.items())
        if count >= FEWEST_USERS_WORTH_PRECOMPILING
    }

    def command(check: Check) -> list[str]:
        usable = [key for key in precompiled if key[0] == check.flags and set(key[1]) <= set(check.slow_headers)]
        best = max(usable, key=lambda key: len(key[1]), default=None)
        help_flags = ["-include-pch", str(precompiled[best])] if best else []
        return [clang_jobs.CLANG, *check.flags, *help_flags, "-w", "-fsyntax-only", "-xc++", check.source]

    return clang_jobs.run_all(
        clang_jobs.precompile_command(clang_jobs.write_source(output.with_suffix(".h"), headers), flags, output)
        for (flags, headers), output in precompiled.items()
    ) and clang_jobs.run_all(map(command, checks))


def first_includes(files: list[Path]) -> set[Path]:
    """A header that a source includes before any other is checked with that source."""
    sources = (file for file in files if file.suffix == ".cpp")
    return {ROOT / include[1:-1] for source in sources for include in clang_jobs.includes_in(source)[:1]}


def compile_alone(files: list[Path], work: Path) -> bool:
    units = clang_jobs.build_units()
    covered = first_includes(files)
    checks = [check_of(str(file), clang_jobs.nearest_unit(file, units).flags) for file in files if file not in covered]
    if any(file.is_relative_to(ROOT / "core/released") for file in files):
        checks += released_checks(clang_jobs.nearest_unit(RELEASED_PROGRAM, units).flags, work)
    return run_checks(checks, work)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=clang_jobs.BUILD) as folder:
        sys.exit(0 if compile_alone(clang_jobs.chosen_files(sys.argv[1:]), Path(folder)) else 1)
