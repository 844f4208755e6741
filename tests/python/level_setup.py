"""Fills the stand-in's level from JSON, and describes what was edited in it."""
from typing import Any, Dict

import unreal


def typed(current: Any, given: Any) -> Any:
    if isinstance(given, dict):
        struct = current.copy()
        struct.values.update({name: typed(struct.values[name], member) for name, member in given.items()})
        return struct
    if isinstance(current, unreal.EnumBase):
        return type(current)[given]
    return unreal.Asset(given) if isinstance(given, str) else type(current)(given)


def typed_values(holder: unreal.Wrapper, given: Dict[str, Any]) -> Dict[str, Any]:
    return {name: typed(holder.values[name], value) for name, value in given.items()}


def put(holder: unreal.Wrapper, **given: Any) -> None:
    """As an artist would in the editor."""
    holder.values.update(typed_values(holder, given))


def labelled(label: str) -> unreal.SceneComponent:
    return next(actor for actor in unreal.ACTORS if actor.label == label).components[-1]


def select(*labels: str) -> None:
    unreal.SELECTION[:] = [labelled(label).owner for label in labels]


def look_from(x: float, y: float, z: float, **angles: float) -> None:
    unreal.EDITOR["view"] = typed(unreal.Vector(), {"x": x, "y": y, "z": z}), typed(unreal.Rotator(), angles)


def add_actor(given: Dict[str, Any]) -> None:
    """`values` go to its last component, or to a volume itself."""
    actor = getattr(unreal, given.get("class", "Actor"))(given["name"], given.get("level", unreal.EDITOR["level"]))
    actor.label = given.get("label", given["name"])
    for name, class_name in given.get("components", {}).items():
        component = getattr(unreal, class_name)(name, actor)
        component.set_by_construction_script = typed_values(component, given.get("set_by_construction_script", {}))
        component.values.update(component.set_by_construction_script)
        actor.components.append(component)
    put(actor if isinstance(actor, unreal.PostProcessVolume) else actor.components[-1], **given.get("values", {}))


def set_up(level: Dict[str, Any]) -> None:
    unreal.EDITOR["level"] = level.get("level", "/Game/Untitled")
    unreal.ASSETS.update({path: unreal.Asset(path) for path in level.get("assets", [])})
    for given in level["actors"]:
        add_actor(given)


def edits_of(value: Any) -> Any:
    if isinstance(value, unreal.Wrapper):
        return {name: edits_of(value.values[name]) for name in value.edited}
    return value.name if isinstance(value, unreal.EnumBase) else value


def describe(actor: unreal.Actor) -> Dict[str, Any]:
    parts = {component.name: edits_of(component) for component in actor.components if component.edited}
    return {"label": actor.label, "folder": actor.folder, "class": type(actor).__name__, **edits_of(actor), **parts}


def report() -> Dict[str, Any]:
    actors = [describe(actor) for actor in unreal.ACTORS]
    return {"actors": actors, "log": "\n".join(unreal.LOG), "transactions": len(unreal.TRANSACTIONS)}
