"""Usage: man_page.py PROGRAM PAGE.1.gz. Writes the program's man page from its --help."""
import gzip
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

SUMMARIES = {
    "luxbench": "lighting and exposure calculator for Unreal Engine",
    "luxbench-cli": "measure, review and convert Unreal Engine lighting from the command line",
}
EXIT_CODES = [
    ("0", "Done."),
    ("1", "review found something at or above --fail-on, solve missed a target, or layout missed its uniformity."),
    ("2", "Bad usage or input. The cause goes to standard error, and no file is written."),
]

Entry = tuple[str, str]


class Command(NamedTuple):
    name: str
    summary: str
    usage: str
    entries: list[Entry]


def output_of(*command: str) -> str:
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    return subprocess.run(command, env=environment, check=True, capture_output=True, encoding="utf-8").stdout


def escaped(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-")


def entries_in(help_text: str) -> list[Entry]:
    """Each indented term with its description, which may go on over lines that are indented further."""
    entries = []
    for block in re.findall(r"^  \S.*(?:\n   +\S.*)*", help_text, re.MULTILINE):
        term, *description = re.split(r"\s{2,}", block.strip())
        entries.append((term, " ".join(description)))
    return entries


def commands_of(program: str) -> list[Command]:
    commands = []
    for name, summary in entries_in(output_of(program, "--help").partition("Subcommands:")[2]):
        help_text = output_of(program, name, "--help")
        usage = help_text.partition("Usage: ")[2].partition("\n")[0]
        commands.append(Command(name, summary, usage, entries_in(help_text)))
    return commands


def common_to(commands: list[Command]) -> list[Entry]:
    return [entry for entry in commands[0].entries if all(entry in command.entries for command in commands)]


def list_of(entries: list[Entry]) -> list[str]:
    return [line for term, text in entries for line in (".TP", ".B " + escaped(term), escaped(text))]


def command_sections(commands: list[Command]) -> list[str]:
    common = common_to(commands)
    lines = [".SH OPTIONS OF EVERY COMMAND", *list_of(common), ".SH COMMANDS"]
    for command in commands:
        lines += [".SS " + escaped(command.name), escaped(command.summary)]
        lines += list_of([entry for entry in command.entries if entry not in common])
    return [*lines, ".SH EXIT STATUS", *list_of(EXIT_CODES)]


def page_of(program: str) -> str:
    name = Path(program).name
    own_help = output_of(program, "--help").partition("Subcommands:")[0]
    commands = commands_of(program)
    description = [line for line in own_help.split("\n\n")[0].splitlines() if not line.startswith("Usage:")]
    lines = [
        f'.TH {name.upper()} 1 "" "{output_of(program, "--version").strip()}"',
        ".SH NAME",
        f"{name} \\- {SUMMARIES[name]}",
        ".SH SYNOPSIS",
        ".B " + escaped(name),
        "COMMAND [OPTIONS]" if commands else "[OPTIONS] [SCENE]",
        ".SH DESCRIPTION",
        *map(escaped, description),
        ".SH OPTIONS",
        *list_of(entries_in(own_help)),
        *(command_sections(commands) if commands else []),
        ".SH SEE ALSO",
        *(f".BR {other} (1)," for other in SUMMARIES if other != name),
        "and the manual in /usr/share/doc/luxbench.",
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(gzip.compress(page_of(sys.argv[1]).encode(), mtime=0))
