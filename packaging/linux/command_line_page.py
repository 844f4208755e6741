#!/usr/bin/env -S python3 -B
"""Renews the list of commands in docs/command-line.md from the program's --help. The rest of the page stays."""
import argparse
import difflib
import re
import sys
from collections import Counter
from pathlib import Path

from man_page import EXIT_CODES, Command, Entry, commands_of, common_to

PAGE = Path(__file__).resolve().parents[2] / "docs" / "command-line.md"
FIRST_HEADING = "\n## Exit codes\n"
HEADING_AFTER = "\n## Notes on the commands\n"
# An argument that this many commands have, word for word, is described once.
LEAST_SHARERS = 4


def prose(text: str) -> str:
    return re.sub(r"--[a-z][a-z-]*", r"`\g<0>`", re.sub(r"[\\`*_<\[]", r"\\\g<0>", text))


def name_of(term: str) -> str:
    return re.split("[ ,]", term)[0]


def item_of(term: str, text: str) -> str:
    bare = term.removesuffix(" REQUIRED")
    # A positional is "NAME TYPE". Only a list of choices says more than its description does.
    shown = bare if bare.startswith("-") or "|" in bare else name_of(bare)
    required = " (required)" if bare.startswith("-") and bare != term else ""
    return f"- `{shown.replace(',-', ', -')}`{required}: {prose(text)}"


def list_of(entries: list[Entry]) -> str:
    return "\n".join(item_of(term, text) for term, text in entries)


def plain(entry: Entry) -> Entry:
    """The usage line already says whether a positional is required."""
    term, text = entry
    return entry if term.startswith("-") else (term.removesuffix(" REQUIRED"), text)


def section_of(command: Command, common: list[Entry], shared: list[Entry]) -> list[str]:
    own = [entry for entry in command.entries if entry not in common and entry not in shared]
    flags = [f"`{name_of(term)}`" for term, text in command.entries if (term, text) in shared and term.startswith("-")]
    return [
        f"### {command.name}",
        prose(command.summary) + ".",
        f"`{command.usage}`" + (f", also with {', '.join(flags)}" if flags else ""),
        *([list_of(own)] if own else []),
    ]


def generated_part(program: str) -> str:
    commands = [command._replace(entries=list(map(plain, command.entries))) for command in commands_of(program)]
    common = common_to(commands)
    counts = Counter(entry for command in commands for entry in command.entries if entry not in common)
    shared = [entry for entry, count in counts.items() if count >= LEAST_SHARERS]
    blocks = [
        "\n".join(["| Code | Means |", "|---|---|", *(f"| {code} | {prose(text)} |" for code, text in EXIT_CODES)]),
        "## Shared arguments",
        "A default stands in brackets. Every command takes these:",
        list_of(common),
        "A command takes these where it names them:",
        list_of(shared),
        "## Commands",
        *(block for command in commands for block in section_of(command, common, shared)),
    ]
    return FIRST_HEADING + "\n" + "\n\n".join(blocks) + "\n"


def renewed(page: str, program: str) -> str:
    head, first, rest = page.partition(FIRST_HEADING)
    _, after, tail = rest.partition(HEADING_AFTER)
    if not (first and after):
        sys.exit(f'{PAGE} needs the heading "{FIRST_HEADING.strip()}" and, later, "{HEADING_AFTER.strip()}".')
    return head + generated_part(program) + after + tail


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a built luxbench-cli")
    parser.add_argument("--check", action="store_true", help="write nothing, and exit with 1 if the page is stale")
    arguments = parser.parse_args()
    old = PAGE.read_text(encoding="utf-8")
    new = renewed(old, arguments.program)
    if not arguments.check:
        PAGE.write_text(new, encoding="utf-8", newline="\n")
    elif new != old:
        changes = difflib.unified_diff(old.splitlines(), new.splitlines(), "the page", "--help", n=0, lineterm="")
        advice = f"docs/{PAGE.name} is out of date. Renew it with:\n  {Path(__file__).resolve()} {arguments.program}"
        sys.exit("\n".join([advice, *changes]))


if __name__ == "__main__":
    main()
