"""Reads a level and scripts as JSON, runs the scripts on it, and prints as JSON what they edited."""
import json
import sys

from level_setup import report, set_up


def main() -> None:
    request = json.loads(sys.stdin.buffer.read())
    set_up(request)
    for script in request["scripts"]:
        exec(compile(script, "script.py", "exec"), {"__name__": "__main__"})
    json.dump(report(), sys.stdout)


main()
