"""Sends changes from Luxbench into the level that is open in Unreal Editor.

Run it with Tools > Execute Python Script (4.27: the File menu), and read the Output Log.
One Undo takes it all back. It never deletes an actor, and never saves.

It needs the Python Editor Script Plugin, and in 4.27 Editor Scripting Utilities too.
It has been tried only against a stand-in for the unreal module, never in an editor.
"""
import math
from typing import Any, Dict, List, Optional

import unreal

Change = Dict[str, Any]

CHANGES: List[Change] = []

# Marks what this script spawned, so that a second run updates those actors and adds none.
SPAWNED_TAG = "Luxbench"

# What 4.27 and 5.x each call the same property.
OTHER_NAME = {
    "atmosphere_sun_light": "used_as_atmosphere_sun_light",
    "used_as_atmosphere_sun_light": "atmosphere_sun_light",
}


class Problem(Exception):
    """Something that could not be done. The rest goes on."""


class Level:
    """The actors that are loaded in the editor."""

    def __init__(self) -> None:
        self.editor: Any = (
            unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
            if hasattr(unreal, "EditorActorSubsystem")
            else unreal.EditorLevelLibrary
        )
        self.by_name: Dict[str, List[Any]] = {}
        self.by_label: Dict[str, List[Any]] = {}
        for actor in self.editor.get_all_level_actors():
            self.by_name.setdefault(actor.get_name(), []).append(actor)
            self.by_label.setdefault(actor.get_actor_label(), []).append(actor)

    def find(self, change: Change) -> Any:
        """The actor that was read. Names such as SpotLight_1 recur in every level, so one is not enough."""
        level = change.get("level")

        def in_level(actors: List[Any]) -> List[Any]:
            return [actor for actor in actors if not level or actor.get_path_name().startswith(level + ".")]

        labels = (change["label"], change.get("new_label"))
        named = in_level(self.by_name.get(change["name"], []))
        found = [actor for actor in named if level or actor.get_actor_label() in labels]
        found = found or in_level(self.by_label.get(change["label"], []))
        if len(found) > 1:
            raise Problem("%d actors have this label, so none was changed" % len(found))
        if not found:
            raise Problem("not found in %s; is it loaded?" % (level or "the open level"))
        return found[0]

    def take_spawned(self, change: Change) -> Optional[Any]:
        """What an earlier run spawned for this change."""
        candidates = self.by_label.get(change["label"], [])
        for actor in candidates:
            if actor.actor_has_tag(SPAWNED_TAG) and isinstance(actor, getattr(unreal, change["spawn"])):
                candidates.remove(actor)
                return actor
        return None

    def spawn(self, change: Change) -> Any:
        actor = self.editor.spawn_actor_from_class(
            getattr(unreal, change["spawn"]), unreal.Vector(), unreal.Rotator()
        )
        if actor is None:
            raise Problem("the editor would not spawn it")
        actor.set_actor_label(change["label"])
        actor.set_editor_property("tags", [SPAWNED_TAG])
        return actor


def holder_of(actor: Any, change: Change) -> Any:
    """What has the properties. Every edit rebuilds a Blueprint's components, so never keep the result."""
    component_class = getattr(unreal, change["class"])
    if "component" not in change:
        if not isinstance(actor, component_class):
            raise Problem("it is not a %s" % change["class"])
        return actor
    for component in actor.get_components_by_class(component_class):
        if component.get_name() == change["component"]:
            return component
    raise Problem("it has no %s named %s" % (change["class"], change["component"]))


def merged(current: Any, wanted: Any) -> Any:
    """`wanted` in the engine's type. A dict changes only some members of a struct."""
    if isinstance(wanted, dict):
        struct = current.copy()
        for name, value in wanted.items():
            struct.set_editor_property(name, merged(struct.get_editor_property(name), value))
        return struct
    if not isinstance(wanted, str):
        return wanted
    if isinstance(current, unreal.EnumBase):
        return getattr(type(current), wanted)
    asset = unreal.load_asset(wanted)
    if asset is None:
        raise Problem("there is no asset %s" % wanted)
    return asset


def holds(current: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return all(holds(current.get_editor_property(name), value) for name, value in wanted.items())
    if isinstance(wanted, float):
        return math.isclose(current, wanted, rel_tol=1e-5, abs_tol=1e-6)
    return bool(current == merged(current, wanted))


def name_here(holder: Any, name: str) -> str:
    try:
        holder.get_editor_property(name)
    except Exception:  # The engine raises nothing more exact.
        return OTHER_NAME.get(name, name)
    return name


def set_value(actor: Any, change: Change, name: str, wanted: Any) -> None:
    holder = holder_of(actor, change)
    name = name_here(holder, name)
    holder.modify()
    holder.set_editor_property(name, merged(holder.get_editor_property(name), wanted))
    if not holds(holder_of(actor, change).get_editor_property(name), wanted):
        raise Problem("the editor did not keep it; a construction script may set it")


def place(actor: Any, change: Change) -> None:
    """Positions are in the world. A component of a Blueprint moves alone."""
    target = holder_of(actor, change) if change.get("moves_alone") else actor.get_editor_property("root_component")
    target.modify()
    if "location" in change:
        target.set_world_location(unreal.Vector(**change["location"]), False, True)
    if "rotation" in change:
        target.set_world_rotation(unreal.Rotator(**change["rotation"]), False, True)
    if "scale" in change:
        target.set_world_scale3d(unreal.Vector(**change["scale"]))


def update(actor: Any, change: Change) -> List[str]:
    """Returns what could not be set."""
    holder_of(actor, change)
    actor.modify()
    if "new_label" in change:
        actor.set_actor_label(change["new_label"])
    if "folder" in change:
        actor.set_folder_path(change["folder"])
    if change.keys() & {"location", "rotation", "scale"}:
        place(actor, change)
    failed: Dict[str, str] = {}
    for name, wanted in change["values"].items():
        if name in ("intensity", "ies_brightness_scale") and "intensity_units" in failed:
            failed[name] = "left alone, as the number would be in the wrong unit"
            continue
        try:
            set_value(actor, change, name, wanted)
        except Exception as error:
            failed[name] = str(error)
    return ["%s: %s" % item for item in failed.items()]


def main() -> None:
    level = Level()
    updated = spawned = troubled = 0
    with unreal.ScopedEditorTransaction("Changes from Luxbench"):
        for change in CHANGES:
            try:
                actor = level.take_spawned(change) if "spawn" in change else level.find(change)
                problems = update(level.spawn(change) if actor is None else actor, change)
                spawned += actor is None
                updated += actor is not None
            except Exception as error:
                problems = [str(error)]
            troubled += bool(problems)
            for problem in problems:
                unreal.log_warning("Luxbench: %r: %s" % (change["label"], problem))
    unreal.log("Luxbench: %d updated, %d spawned, %d with problems." % (updated, spawned, troubled))


main()
