"""Usage: man_page.py PROGRAM PAGE.1.gz. Writes the program's man page from its --help."""
import gzip
import os
import re
import subprocess
import sys
from pathlib import Path

SUMMARIES = {
    "luxbench": "lighting and exposure calculator for Unreal Engine",
    "luxbench-cli": "measure, review and convert Unreal Engine lighting from the command line",
}
EXIT_STATUS = (
    "0 when done. 1 when review finds something at or above --fail-on, or solve cannot reach its target. "
    "2 for bad usage or input: the cause goes to standard error, and no file is written."
)


def output_of(*command: str) -> str:
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    return subprocess.run(command, env=environment, check=True, capture_output=True, encoding="utf-8").stdout


def escaped(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-")


def entries_in(help_text: str) -> list[tuple[str, str]]:
    """Each indented term with its description, which may go on over lines that are indented further."""
    entries = []
    for block in re.findall(r"^  \S.*(?:\n   +\S.*)*", help_text, re.MULTILINE):
        term, *description = re.split(r"\s{2,}", block.strip())
        entries.append((term, " ".join(description)))
    return entries


def list_of(entries: list[tuple[str, str]]) -> list[str]:
    return [line for term, text in entries for line in (".TP", ".B " + escaped(term), escaped(text))]


def command_sections(program: str, commands: list[tuple[str, str]]) -> list[str]:
    entries = {name: entries_in(output_of(program, name, "--help")) for name, _ in commands}
    common = [entry for entry in entries[commands[0][0]] if all(entry in own for own in entries.values())]
    lines = [".SH OPTIONS OF EVERY COMMAND", *list_of(common), ".SH COMMANDS"]
    for name, summary in commands:
        lines += [".SS " + escaped(name), escaped(summary)]
        lines += list_of([entry for entry in entries[name] if entry not in common])
    return [*lines, ".SH EXIT STATUS", escaped(EXIT_STATUS)]


def page_of(program: str) -> str:
    name = Path(program).name
    own_help, _, command_help = output_of(program, "--help").partition("Subcommands:")
    description = [line for line in own_help.split("\n\n")[0].splitlines() if not line.startswith("Usage:")]
    lines = [
        f'.TH {name.upper()} 1 "" "{output_of(program, "--version").strip()}"',
        ".SH NAME",
        f"{name} \\- {SUMMARIES[name]}",
        ".SH SYNOPSIS",
        ".B " + escaped(name),
        "COMMAND [OPTIONS]" if command_help else "[OPTIONS] [SCENE]",
        ".SH DESCRIPTION",
        *map(escaped, description),
        ".SH OPTIONS",
        *list_of(entries_in(own_help)),
        *(command_sections(program, entries_in(command_help)) if command_help else []),
        ".SH SEE ALSO",
        *(f".BR {other} (1)," for other in SUMMARIES if other != name),
        "and the manual in /usr/share/doc/luxbench.",
    ]
    return "\n".join(lines) + "\n"


Path(sys.argv[2]).write_bytes(gzip.compress(page_of(sys.argv[1]).encode(), mtime=0))
