"""The stand-in's level as T3D. As in the editor, it has neither sublevels nor what a Blueprint gives its lights."""
import enum
from typing import Any, List

NAMES = {
    "world_location": "RelativeLocation",
    "world_rotation": "RelativeRotation",
    "world_scale": "RelativeScale3D",
    "mobility": "Mobility",
    "visible": "bVisible",
    "intensity": "Intensity",
    "intensity_units": "IntensityUnits",
    "light_color": "LightColor",
    "attenuation_radius": "AttenuationRadius",
    "temperature": "Temperature",
    "use_temperature": "bUseTemperature",
    "inner_cone_angle": "InnerConeAngle",
    "outer_cone_angle": "OuterConeAngle",
    "source_radius": "SourceRadius",
    "static_mesh": "StaticMesh",
}


def spelled(value: Any) -> str:
    if isinstance(value, enum.Enum):
        return value.name.capitalize()
    if isinstance(value, float):
        return "%f" % value
    if isinstance(value, str):
        return '"%s"' % value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    if hasattr(value, "values"):
        return "(%s)" % ",".join("%s=%s" % (name.capitalize(), spelled(part)) for name, part in value.values.items())
    return str(value)


def actor_lines(actor: Any, lists_scripted: bool) -> List[str]:
    class_path = "/Game/BP_Lamp.BP_Lamp_C" if actor.is_blueprint else "/Script/Engine." + type(actor).__name__
    lines = ["Begin Actor Class=%s Name=%s" % (class_path, actor.name)]
    for component in actor.components:
        lines.append('Begin Object Class=/Script/Engine.%s Name="%s"' % (type(component).__name__, component.name))
        names = [name for name in NAMES if name in component.values and not actor.is_blueprint]
        lines += ["%s=%s" % (NAMES[name], spelled(component.values[name])) for name in names]
        for index, name in enumerate(component.set_by_construction_script if lists_scripted else ()):
            lines.append('UCSModifiedProperties(%d)=(MemberName="%s")' % (index, NAMES[name]))
        lines.append("End Object")
    lines += ["RootComponent=" + spelled(actor.components[0].name), "ActorLabel=" + spelled(actor.label)]
    return lines + ["End Actor"]


def write_level(path: str, level: str, actors: List[Any], lists_scripted: bool) -> None:
    lines = [line for actor in actors if actor.level == level for line in actor_lines(actor, lists_scripted)]
    with open(path, "w", encoding="utf-16") as out:
        out.write("Begin Map Name=%s\nBegin Level\n%s\nEnd Level\nEnd Map\n" % (level, "\n".join(lines)))
