"""Sends changes from Luxbench into the level that is open in Unreal Editor.

Run it with Tools > Execute Python Script (4.27: the File menu), and read the Output Log.
Each actor's changes go in whole or not at all, and one Undo takes them all back.
It never deletes an actor of yours, and never saves.

It needs the Python Editor Script Plugin, and in 4.27 Editor Scripting Utilities too.
It has been tried only against a stand-in for the unreal module, never in an editor.
"""
import math
import zlib
from typing import Any, Dict, List, Optional, Tuple

import unreal

Change = Dict[str, Any]
Values = Dict[str, Any]

# An actor is left alone if a value is no longer the one under "was". Set this to True to overwrite it.
OVERWRITE = False

CHANGES: List[Change] = []

# Marks what this script spawned, so that a second run updates those actors and adds none.
SPAWNED_TAG = "Luxbench"

# What 4.27 and 5.x each call the same property.
OTHER_NAME = {
    "atmosphere_sun_light": "used_as_atmosphere_sun_light",
    "used_as_atmosphere_sun_light": "atmosphere_sun_light",
}

# Setting one of these can alter a later one.
LINKED = ("use_inverse_squared_falloff", "intensity_units", "intensity", "outer_cone_angle", "inner_cone_angle")

PLACE = {"location": ("x", "y", "z"), "rotation": ("pitch", "yaw", "roll"), "scale": ("x", "y", "z")}


class Problem(Exception):
    """Why an actor is left as it was. The others go on."""


def subsystem(name: str) -> Any:
    """4.27 has the same calls on one library."""
    return unreal.get_editor_subsystem(getattr(unreal, name)) if hasattr(unreal, name) else unreal.EditorLevelLibrary


class Level:
    """The actors that are loaded in the editor."""

    def __init__(self) -> None:
        self.editor = subsystem("EditorActorSubsystem")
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


def mover_of(actor: Any, change: Change) -> Any:
    """A component of a Blueprint moves alone."""
    return holder_of(actor, change) if change.get("moves_alone") else actor.get_editor_property("root_component")


def name_here(holder: Any, name: str) -> Optional[str]:
    """None if it has no such property."""
    for candidate in (name, OTHER_NAME.get(name, name)):
        try:
            holder.get_editor_property(candidate)
            return candidate
        except Exception:  # The engine raises nothing more exact.
            pass
    return None


def plain(value: Any, like: Any) -> Any:
    """A copy in the form of a change's values. Of a struct, it has the members that `like` has."""
    if isinstance(like, dict):
        return {name: plain(value.get_editor_property(name), member) for name, member in like.items()}
    if isinstance(value, unreal.EnumBase):
        return value.name
    return value if value is None or isinstance(value, (bool, int, float)) else value.get_path_name()


def place_of(component: Any) -> Values:
    """In the world."""
    parts = (component.get_world_location(), component.get_world_rotation(), component.get_world_scale())
    return {key: {name: getattr(part, name) for name in PLACE[key]} for key, part in zip(PLACE, parts)}


def wanted_by(change: Change) -> Values:
    """In the order in which they must be set."""
    label = {"label": change["new_label"]} if "new_label" in change else {}
    return {**label, **{key: change[key] for key in PLACE if key in change}, **change["values"]}


def read(actor: Any, change: Change, like: Values) -> Values:
    """What the actor holds now under the names of `like`, less those that it does not have."""
    holder = holder_of(actor, change)
    values: Values = {}
    for name, value in like.items():
        if name == "label":
            values[name] = actor.get_actor_label()
        elif name in PLACE:
            values[name] = place_of(mover_of(actor, change))[name]
        elif name_here(holder, name):
            values[name] = plain(holder.get_editor_property(name_here(holder, name)), value)
    return values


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


def write(actor: Any, change: Change, name: str, value: Any) -> None:
    if name == "label":
        actor.set_actor_label(value)
        return
    target = mover_of(actor, change) if name in PLACE else holder_of(actor, change)
    target.modify()
    if name == "location":
        target.set_world_location(unreal.Vector(**value), False, True)
    elif name == "rotation":
        target.set_world_rotation(unreal.Rotator(**value), False, True)
    elif name == "scale":
        target.set_world_scale3d(unreal.Vector(**value))
    else:
        name = name_here(target, name) or name
        target.set_editor_property(name, merged(target.get_editor_property(name), value))


def axes_of(rotation: Values) -> Tuple[float, ...]:
    """Forward and up. The editor gives a rotation back in other angles than it was given."""
    (cp, sp), (cy, sy), (cr, sr) = (
        (math.cos(math.radians(rotation[name])), math.sin(math.radians(rotation[name]))) for name in PLACE["rotation"]
    )
    return (cp * cy, cp * sy, sp, -cr * sp * cy - sr * sy, cy * sr - cr * sp * sy, cr * cp)


def is_same(name: str, current: Any, wanted: Any) -> bool:
    """To the precision of the engine's 32-bit floats."""
    if name == "rotation":
        return all(abs(a - b) < 2e-3 for a, b in zip(axes_of(current), axes_of(wanted)))
    if name == "location":
        return all(math.isclose(current[axis], wanted[axis], rel_tol=1e-6, abs_tol=0.02) for axis in wanted)
    if isinstance(wanted, dict):
        return all(is_same(member, current[member], value) for member, value in wanted.items())
    if isinstance(wanted, float):
        return math.isclose(current, wanted, rel_tol=1e-5, abs_tol=1e-6)
    if name != "label" and isinstance(current, str) and isinstance(wanted, str):
        return current.lower() == wanted.lower()
    return bool(current == wanted)


def differing(current: Values, wanted: Values) -> List[str]:
    return [name for name, value in wanted.items() if name not in current or not is_same(name, current[name], value)]


def was_changed(name: str, current: Values, was: Values) -> bool:
    """A value that Luxbench could not read is never a conflict. One that has been overridden since always is."""
    flag = "override_" + name
    return not is_same(name, current[name], was[name]) if name in was else flag in was and bool(current[flag])


def text_of(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(text_of(member) for member in value.values())
    return "%g" % value if isinstance(value, float) else str(value)


def flat(values: Values) -> Values:
    """With each member of the post-process settings as a value of its own."""
    result: Values = {}
    for name, value in values.items():
        result.update(value if name.endswith("settings") else {name: value})
    return result


def mark_of(name: str, value: Any) -> str:
    """A spawned actor's tag has one for each value that was set, so that a second run sees what has changed."""
    return "%04x=%04x" % (zlib.crc32(name.encode()) >> 16, zlib.crc32(text_of(value).encode()) >> 16)


def conflicts_of(actor: Any, change: Change, renews_spawned: bool) -> List[str]:
    wanted = flat(wanted_by(change))
    current = flat(read(actor, change, wanted_by(change)))
    names = [name for name in differing(current, wanted) if name in current]
    if "spawn" not in change:
        names = [name for name in names if was_changed(name, current, flat(change["was"]))]
    elif renews_spawned:
        seal = " ".join(str(tag) for tag in actor.get_editor_property("tags") if str(tag).startswith(SPAWNED_TAG))
        marks = {name: mark_of(name, current[name]) for name in names}
        names = [name for name, mark in marks.items() if mark[:5] in seal and mark not in seal]
    elif names:
        return ["an actor with this label was sent before, and has other values"]
    return ["%s is now %s" % (name, text_of(current[name])) for name in names]


def set_all(actor: Any, change: Change) -> None:
    wanted = wanted_by(change)
    actor.modify()
    for name, value in wanted.items():
        try:
            write(actor, change, name, value)
        except Exception as error:
            raise Problem("%s: %s" % (name, error))
    # Only now, since each edit runs the construction script, which can undo an earlier one.
    kept = read(actor, change, wanted)
    lost = differing(kept, wanted)
    if lost:
        raise Problem("%s: the editor did not keep it; a construction script may set it" % ", ".join(lost))
    if "spawn" in change:
        others = [tag for tag in actor.get_editor_property("tags") if str(tag).split(" ")[0] != SPAWNED_TAG]
        seal = " ".join([SPAWNED_TAG, *(mark_of(name, value) for name, value in flat(kept).items())])
        actor.set_editor_property("tags", others + [SPAWNED_TAG, seal])
        if "folder" in change:
            actor.set_folder_path(change["folder"])


def restore(actor: Any, change: Change, before: Values) -> List[str]:
    """Returns the names of the values that would not go back."""
    for name, value in before.items():
        try:
            if differing(read(actor, change, {name: value}), {name: value}):
                write(actor, change, name, value)
        except Exception:  # The read below reports it.
            pass
    return differing(read(actor, change, before), before)


class Outcome:
    """Its state ends as held, conflict, refused (and left as it was), or stuck (and left in between)."""

    def __init__(self, change: Change) -> None:
        self.change = change
        self.actor: Any = None
        self.is_new = False
        self.state = "waiting"
        self.problem = ""

    def look(self, level: Level, overwrites: bool, renews_spawned: bool) -> None:
        try:
            self.actor = level.take_spawned(self.change) if "spawn" in self.change else level.find(self.change)
            self.is_new = self.actor is None
            if not self.is_new and not overwrites:
                self.problem = "; ".join(conflicts_of(self.actor, self.change, renews_spawned))
                self.state = "conflict" if self.problem else self.state
        except Exception as error:
            self.state, self.problem = "refused", str(error)

    def apply(self, level: Level) -> None:
        before: Values = {}
        try:
            if self.is_new:
                self.actor = level.spawn(self.change)
            else:
                before = read(self.actor, self.change, {**dict.fromkeys(LINKED), **wanted_by(self.change)})
            set_all(self.actor, self.change)
            self.state = "held"
        except Exception as error:
            self.state, self.problem = "refused", str(error)
            self.take_back(level, before)

    def take_back(self, level: Level, before: Values) -> None:
        try:
            if self.is_new and self.actor is not None:
                level.editor.destroy_actor(self.actor)
            stuck = ", ".join(restore(self.actor, self.change, before)) if before else ""
        except Exception as error:
            stuck = str(error)
        if stuck:
            self.state, self.problem = "stuck", "%s; could not put back: %s" % (self.problem, stuck)


def send(changes: List[Change], overwrites: bool, renews_spawned: bool) -> List[Outcome]:
    level = Level()
    outcomes = [Outcome(change) for change in changes]
    # All are compared before any is changed, since moving one actor carries others along.
    for outcome in outcomes:
        outcome.look(level, overwrites, renews_spawned)
    waiting = [outcome for outcome in outcomes if outcome.state == "waiting"]
    if waiting:
        with unreal.ScopedEditorTransaction("Changes from Luxbench"):
            for outcome in waiting:
                outcome.apply(level)
    return outcomes


def main() -> None:
    advice = {
        "conflict": "Someone changed it in the editor, so it is left alone. To overwrite it, set OVERWRITE = True.",
        "refused": "It is left as it was.",
        "stuck": "Press Undo.",
    }
    outcomes = send(CHANGES, OVERWRITE, True)
    for outcome in outcomes:
        if outcome.state != "held":
            problem = outcome.problem if outcome.problem.endswith("?") else outcome.problem + "."
            unreal.log_warning("Luxbench: %r: %s %s" % (outcome.change["label"], problem, advice[outcome.state]))
    held = [outcome.is_new for outcome in outcomes if outcome.state == "held"]
    unreal.log(
        "Luxbench: %d updated, %d spawned, %d with problems."
        % (held.count(False), held.count(True), len(outcomes) - len(held))
    )


main()
