"""What the stand-in's captures see: a matte card under point lights, with no shadows."""
import math
import struct
from typing import Any, List, Tuple

Triple = Tuple[float, float, float]

CANDELAS_PER_UNIT = {"CANDELAS": 1.0, "UNITLESS": 1.0 / 625.0, "LUMENS": 1.0 / (4.0 * math.pi)}


def dot(a: Triple, b: Triple) -> float:
    return sum(x * y for x, y in zip(a, b))


def way(start: Any, end: Any) -> Triple:
    a, b = start.get_world_location(), end.get_world_location()
    return (b.x - a.x, b.y - a.y, b.z - a.z)


def forward_and_up(component: Any) -> Tuple[Triple, Triple]:
    turn = component.get_world_rotation()
    pitch, yaw, roll = (math.radians(angle) for angle in (turn.pitch, turn.yaw, turn.roll))

    def turned(x: float, y: float, z: float) -> Triple:
        y, z = y * math.cos(roll) + z * math.sin(roll), z * math.cos(roll) - y * math.sin(roll)
        x, z = x * math.cos(pitch) - z * math.sin(pitch), z * math.cos(pitch) + x * math.sin(pitch)
        return (x * math.cos(yaw) - y * math.sin(yaw), y * math.cos(yaw) + x * math.sin(yaw), z)

    return turned(1.0, 0.0, 0.0), turned(0.0, 0.0, 1.0)


def sees(camera: Any, card: Any) -> bool:
    """Whether the card's front is in the middle of the picture, past the near plane."""
    to_card, forward = way(camera, card), forward_and_up(camera)[0]
    depth = dot(to_card, forward)
    return depth > 10.0 and dot(to_card, to_card) - depth**2 < 0.01 and dot(forward_and_up(card)[1], forward) < 0.0


def lux_on(card: Any, lights: List[Any]) -> float:
    lux = 0.0
    for light in lights:
        to_light = way(card, light)
        centimetres = math.sqrt(dot(to_light, to_light))
        cosine = max(dot(to_light, forward_and_up(card)[1]) / centimetres, 0.0)
        window = max(1.0 - (centimetres / light.values["attenuation_radius"]) ** 4, 0.0) ** 2
        candelas = light.values["intensity"] * CANDELAS_PER_UNIT[light.values["intensity_units"].name]
        lux += candelas * cosine * window / (centimetres / 100.0) ** 2
    return lux


def write_exr(path: str, side: int, grey: float) -> None:
    """Half floats in scan lines, not compressed."""
    window = struct.pack("<4i", 0, 0, side - 1, side - 1)
    header = struct.pack("<2i", 20000630, 2)
    for name, kind, value in (
        (b"channels", b"chlist", b"".join(c + struct.pack("<x4i", 1, 0, 1, 1) for c in (b"B", b"G", b"R")) + b"\0"),
        (b"compression", b"compression", b"\0"),
        (b"dataWindow", b"box2i", window),
        (b"displayWindow", b"box2i", window),
        (b"lineOrder", b"lineOrder", b"\0"),
        (b"pixelAspectRatio", b"float", struct.pack("<f", 1.0)),
        (b"screenWindowCenter", b"v2f", struct.pack("<2f", 0.0, 0.0)),
        (b"screenWindowWidth", b"float", struct.pack("<f", 1.0)),
    ):
        header += name + b"\0" + kind + b"\0" + struct.pack("<i", len(value)) + value
    pixels = struct.pack("<e", min(grey, 65504.0)) * 3 * side
    rows = [struct.pack("<2i", row, len(pixels)) + pixels for row in range(side)]
    offsets = [struct.pack("<Q", len(header) + 1 + 8 * side + row * len(rows[0])) for row in range(side)]
    with open(path, "wb") as out:
        out.write(b"".join([header, b"\0", *offsets, *rows]))
