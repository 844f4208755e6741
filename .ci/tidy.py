#!/usr/bin/env python3
"""Runs clang-tidy on the C++ files in the given paths, or on all, in the groups that the build compiles."""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import clang_jobs
from clang_jobs import Unit


def files_by_unit(files: list[Path]) -> dict[Unit, list[Path]]:
    """Headers are checked through the sources that include them, so they count only where no source is chosen."""
    units = clang_jobs.build_units()
    grouped = defaultdict(list)
    for file in [file for file in files if file.suffix == ".cpp"] or files:
        grouped[clang_jobs.nearest_unit(file, units)].append(file)
    return grouped


def nearest_config(file: Path) -> Path:
    """clang-tidy would look beside the united source, which lies in the build."""
    return next(filter(Path.exists, (folder / ".clang-tidy" for folder in file.parents)))


def tidy(files: list[Path], work: Path) -> bool:
    grouped = files_by_unit(files)
    precompiling = {}
    tidying = []
    # The longest first, so that no core is left idle at the end.
    for unit in sorted(grouped, key=lambda unit: -sum(file.stat().st_size for file in grouped[unit])):
        flags = list(unit.flags)
        if unit.precompiled:
            # Clang cannot read GCC's.
            output = work / f"{hash((unit.precompiled, unit.flags)):x}.pch"
            precompiling[output] = clang_jobs.precompile_command(str(unit.precompiled), unit.flags, output)
            flags += ["-include-pch", str(output)]
        source = str(grouped[unit][0])
        if len(grouped[unit]) > 1 or not source.endswith(".cpp"):
            source = clang_jobs.write_source(work / f"{unit.name}.cpp", (f'"{file}"' for file in grouped[unit]))
        config = nearest_config(grouped[unit][0])
        tidying.append(["clang-tidy-22", "--quiet", f"--config-file={config}", source, "--", *flags])
    return clang_jobs.run_all(precompiling.values()) and clang_jobs.run_all(tidying)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=clang_jobs.BUILD) as folder:
        sys.exit(0 if tidy(clang_jobs.chosen_files(sys.argv[1:]), Path(folder)) else 1)
