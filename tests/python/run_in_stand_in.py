"""Reads a level and scripts as JSON, runs the scripts on it, and prints as JSON what they edited."""
import json
import sys
from typing import Any, Dict

import unreal


def add_actor(given: Dict[str, Any]) -> None:
    actor = getattr(unreal, given.get("class", "Actor"))(given["name"], given.get("level", "/Game/Untitled"))
    actor.label = given.get("label", given["name"])
    for name, class_name in given.get("components", {}).items():
        component = getattr(unreal, class_name)(name, actor)
        fixed = given.get("set_by_construction_script", {})
        component.set_by_construction_script = {key: float(value) for key, value in fixed.items()}
        actor.components.append(component)


def edits_of(value: Any) -> Any:
    if isinstance(value, unreal.Wrapper):
        return {name: edits_of(value.values[name]) for name in value.edited}
    return value.name if isinstance(value, unreal.EnumBase) else value


def describe(actor: unreal.Actor) -> Dict[str, Any]:
    parts = {component.name: edits_of(component) for component in actor.components if component.edited}
    return {"label": actor.label, "folder": actor.folder, "class": type(actor).__name__, **edits_of(actor), **parts}


def main() -> None:
    request = json.loads(sys.stdin.buffer.read())
    unreal.ASSETS.update({path: unreal.Asset(path) for path in request["assets"]})
    for given in request["actors"]:
        add_actor(given)
    for script in request["scripts"]:
        exec(compile(script, "script.py", "exec"), {"__name__": "__main__"})
    actors = [describe(actor) for actor in unreal.ACTORS]
    json.dump({"actors": actors, "log": "\n".join(unreal.LOG), "transactions": len(unreal.TRANSACTIONS)}, sys.stdout)


main()
