"""What the live link asks of the editor. It is loaded as one module with the two files that it imports from.

Keep to Python 3.7, as in Unreal 4.27, and keep each of those imports on one line.
"""
import ast
import json
import os
from typing import Any, Callable, Dict, List

import unreal

from editor_capture import capture
from update_level import PLACE, Problem, Values, name_here, place_of, plain, send, subsystem


def name_of(actor: Any) -> List[str]:
    """Its level's package, and its own name."""
    return [actor.get_path_name().split(".")[0], actor.get_name()]


def viewport() -> Any:
    camera = subsystem("UnrealEditorSubsystem").get_level_viewport_camera_info()
    if not camera:
        return None
    view: Values = {key: {name: getattr(part, name) for name in PLACE[key]} for key, part in zip(PLACE, camera)}
    levels = subsystem("LevelEditorSubsystem")
    try:
        view["field_of_view"] = float(levels.get_level_viewport_fov(levels.get_active_viewport_config_key()))
    except Exception:  # Only the newest editors tell it.
        pass
    return view


def is_playing() -> bool:
    levels = subsystem("LevelEditorSubsystem")
    return hasattr(levels, "is_in_play_in_editor") and bool(levels.is_in_play_in_editor())


def open_world() -> Any:
    world = None if is_playing() else subsystem("UnrealEditorSubsystem").get_editor_world()
    if world is None:
        raise Problem("a game is running in the editor, or no level is open")
    return world


def watch(request: Values, files: str) -> Values:
    if is_playing():
        return {"level": "", "selection": [], "view": None}
    world = subsystem("UnrealEditorSubsystem").get_editor_world()
    return {
        "level": name_of(world)[0] if world else "",
        "selection": [name_of(actor) for actor in subsystem("EditorActorSubsystem").get_selected_level_actors()],
        "view": viewport(),
    }


def describe_light(actor: Any, light: Any, like: Values) -> Values:
    """The T3D leaves out what a light takes from its Blueprint, and probably the sublevels."""
    values = place_of(light)
    for name, shape in like.items():
        if name_here(light, name):
            value = plain(light.get_editor_property(name_here(light, name)), shape)
            values[name] = "" if value is None else value
    return {"actor": name_of(actor), "component": light.get_name(), "values": values}


def pull(request: Values, files: str) -> Values:
    world = open_world()
    editor = subsystem("EditorActorSubsystem")
    actors = editor.get_selected_level_actors() if request["selected"] else editor.get_all_level_actors()
    task = unreal.AssetExportTask()
    for name, value in (
        ("object", world),
        ("exporter", unreal.LevelExporterT3D()),
        ("filename", files + "t3d"),
        ("selected", request["selected"]),
        ("automated", True),
        ("prompt", False),
        ("replace_identical", True),
    ):
        task.set_editor_property(name, value)
    if not unreal.Exporter.run_asset_export_task(task):
        errors = "; ".join(str(error) for error in task.get_editor_property("errors"))
        raise Problem("the editor could not export the level: " + errors)
    return {
        "level": name_of(world)[0],
        "actors": [name_of(actor) for actor in actors],
        "lights": [
            describe_light(actor, light, request["light_values"])
            for actor in actors
            for light in actor.get_components_by_class(unreal.LightComponentBase)
        ],
    }


def push(request: Values, files: str) -> Values:
    open_world()
    return {
        "outcomes": [
            {
                "state": outcome.state,
                "problem": outcome.problem,
                "actor": name_of(outcome.actor) if outcome.state == "held" else None,
            }
            for outcome in send(request["changes"], request["overwrites"], False)
        ]
    }


def check(request: Values, files: str) -> Values:
    return capture(open_world(), request, files)


def serve(function: str, files: str) -> None:
    """`files` is the start of the paths of this call's files."""
    # Moving it fails if the request has run before, or if Luxbench has stopped waiting and taken it back.
    os.rename(files + "request", files + "taken")
    with open(files + "taken", encoding="ascii") as taken:
        request = ast.literal_eval(taken.read())
    os.remove(files + "taken")
    functions: Dict[str, Callable[[Values, str], Values]] = {"watch": watch, "pull": pull, "push": push, "check": check}
    try:
        reply = functions[function](request, files)
    except Problem as problem:
        reply = {"refusal": str(problem)}
    with open(files + "reply", "w", encoding="ascii") as out:
        json.dump(reply, out)
