"""A stand-in for the editor's `unreal` module, which refuses any name that it does not list.

The names are those of Epic's Python reference, or follow its naming rule. It also acts out the editor's traps:
values that clamp each other, and Blueprint components that are rebuilt by every edit.
"""
import enum
import math
import os
from typing import Any, Dict, List, Optional, Type

import level_picture
import level_text

IS_UE4 = os.environ.get("STAND_IN_ENGINE") == "4.27"

ACTORS: List["Actor"] = []
ASSETS: Dict[str, "Asset"] = {}
LOG: List[str] = []
SELECTION: List["Actor"] = []
# What a test can change. The last five spoil a capture.
EDITOR: Dict[str, Any] = {
    "level": "/Game/Untitled",
    "view": None,
    "is_playing": False,
    "is_dirty": False,
    "light_gain": 1.0,
    "most_pixel": math.inf,
    "is_exposed": False,
    "exports_exr": True,
    "compiles_shaders": False,
}
TRANSACTIONS: List["ScopedEditorTransaction"] = []


def log(text: str) -> None:
    LOG.append(text)


def log_warning(text: str) -> None:
    LOG.append("warning: " + text)


class ScopedEditorTransaction:
    def __init__(self, description: str) -> None:
        self.is_open = False
        TRANSACTIONS.append(self)

    def __enter__(self) -> None:
        self.is_open = True

    def __exit__(self, *error: object) -> None:
        self.is_open = False

    def cancel(self) -> None:
        TRANSACTIONS.remove(self)


def require_transaction() -> None:
    if not TRANSACTIONS or not TRANSACTIONS[-1].is_open:
        raise SystemExit("an edit outside a transaction could not be undone")


class EnumBase(enum.Enum):
    pass


def enum_of(name: str, members: str) -> Any:
    make: Any = EnumBase
    return make(name, members)


LightUnits = enum_of("LightUnits", "UNITLESS CANDELAS LUMENS" + ("" if IS_UE4 else " EV NITS"))
ComponentMobility = enum_of("ComponentMobility", "STATIC STATIONARY MOVABLE")
TemperatureMethod = enum_of("TemperatureMethod", "TEMP_WHITE_BALANCE TEMP_COLOR_TEMPERATURE")
AutoExposureMethod = enum_of("AutoExposureMethod", "AEM_HISTOGRAM AEM_BASIC AEM_MANUAL")
SkyLightSourceType = enum_of("SkyLightSourceType", "SLS_CAPTURED_SCENE SLS_SPECIFIED_CUBEMAP")
SceneCaptureSource = enum_of("SceneCaptureSource", "SCS_SCENE_COLOR_HDR SCS_BASE_COLOR")
TextureRenderTargetFormat = enum_of("TextureRenderTargetFormat", "RTF_RGBA16F")
MaterialProperty = enum_of("MaterialProperty", "MP_BASE_COLOR MP_SPECULAR MP_ROUGHNESS MP_EMISSIVE_COLOR")

PLANE = "/Engine/BasicShapes/Plane.Plane"


class Asset(str):
    def get_path_name(self) -> str:
        return str(self)


def load_asset(path: str) -> Optional[Asset]:
    return Asset(path) if path == PLANE else ASSETS.get(path)


def each(names: str, value: Any) -> Dict[str, Any]:
    return dict.fromkeys(names.split(), value)


class Wrapper:
    """Has the properties of its class and its bases, and remembers which of them were set."""

    FIELDS: Dict[str, Any] = {}

    def __init__(self) -> None:
        self.values: Dict[str, Any] = {}
        for base in reversed(type(self).__mro__):
            self.values.update(vars(base).get("FIELDS", {}))
        self.edited: List[str] = []

    def get_editor_property(self, name: str) -> Any:
        if name not in self.values:
            raise Exception("%s has no property '%s'" % (type(self).__name__, name))
        return self.values[name]

    def set_editor_property(self, name: str, value: Any) -> None:
        current = self.get_editor_property(name)
        is_asset = current is None or isinstance(current, Asset)
        if not (value is None or isinstance(value, Asset) if is_asset else type(value) is type(current)):
            raise TypeError("'%s' cannot be %r" % (name, value))
        self.values[name] = value
        self.edited.append(name)


class StructBase(Wrapper):
    def __init__(self, **members: Any) -> None:
        super().__init__()
        for name, value in members.items():
            self.set_editor_property(name, value)

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("values", {}):
            raise AttributeError(name)
        return self.values[name]

    def copy(self) -> "StructBase":
        twin = type(self)()
        twin.values, twin.edited = dict(self.values), list(self.edited)
        return twin


def struct(name: str, fields: Dict[str, Any]) -> Any:
    return type(name, (StructBase,), {"FIELDS": fields})


EXPOSURE = {
    "temperature_type": TemperatureMethod.TEMP_WHITE_BALANCE,
    "auto_exposure_method": AutoExposureMethod.AEM_HISTOGRAM,
    "auto_exposure_apply_physical_camera_exposure": True,
    **each(
        "auto_exposure_bias auto_exposure_min_brightness auto_exposure_max_brightness depth_of_field_fstop "
        "camera_shutter_speed camera_iso auto_exposure_speed_up auto_exposure_speed_down auto_exposure_low_percent "
        "auto_exposure_high_percent histogram_log_min histogram_log_max film_slope film_toe film_shoulder "
        "film_black_clip film_white_clip blue_correction expand_gamut white_temp"
        + ("" if IS_UE4 else " local_exposure_highlight_contrast_scale local_exposure_shadow_contrast_scale"),
        1.0,
    ),
}
PostProcessSettings = struct("PostProcessSettings", {**EXPOSURE, **{"override_" + name: False for name in EXPOSURE}})
Vector = struct("Vector", each("x y z", 0.0))
Rotator = struct("Rotator", each("roll pitch yaw", 0.0))
Color = struct("Color", each("b g r a", 255))
LinearColor = struct("LinearColor", each("r g b a", 0.0))
TentDistribution = struct("TentDistribution", each("tip_altitude tip_value width", 0.0))
LightingChannels = struct("LightingChannels", {"channel0": True, **each("channel1 channel2", False)})
CameraFilmbackSettings = struct("CameraFilmbackSettings", each("sensor_width sensor_height", 1.0))
CameraLensSettings = struct("CameraLensSettings", each("min_focal_length max_focal_length min_f_stop max_f_stop", 1.0))
EngineShowFlagsSetting = struct("EngineShowFlagsSetting", {"show_flag_name": "", "enabled": False})
BLENDING = {"settings": PostProcessSettings(), **each("priority blend_radius blend_weight", 0.0)}


class Object(Wrapper):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.is_recorded = False
        self.is_trash = False

    def get_name(self) -> str:
        return self.name

    def modify(self) -> None:
        require_transaction()
        self.is_recorded = True

    def set_editor_property(self, name: str, value: Any) -> None:
        self.modify()
        if not self.is_trash:
            super().set_editor_property(name, value)


class SceneComponent(Object):
    FIELDS = {
        "mobility": ComponentMobility.STATIONARY,
        "visible": True,
        # The engine has no such properties. The stand-in keeps a component's place here.
        "world_location": Vector(),
        "world_rotation": Rotator(),
        "world_scale": Vector(x=1.0, y=1.0, z=1.0),
    }

    def __init__(self, name: str, owner: "Actor") -> None:
        super().__init__(name)
        self.owner = owner
        self.set_by_construction_script: Dict[str, Any] = {}

    def set_editor_property(self, name: str, value: Any) -> None:
        super().set_editor_property(name, value)
        if self.owner.is_blueprint and not self.is_trash:
            rebuilt = type(self)(self.name, self.owner)
            rebuilt.values, rebuilt.edited = {**self.values, **self.set_by_construction_script}, self.edited
            rebuilt.set_by_construction_script = self.set_by_construction_script
            self.owner.components[self.owner.components.index(self)] = rebuilt
            self.is_trash = True

    def move(self, name: str, value: Any, kind: type) -> None:
        if not self.is_recorded or not isinstance(value, kind):
            raise SystemExit("a move needs modify() first, and a " + kind.__name__)
        self.values[name] = value
        self.edited.append(name)

    def get_world_location(self) -> Any:
        return self.values["world_location"]

    def get_world_rotation(self) -> Any:
        """Straight down, yaw and roll turn about one axis, and the engine gives all of it to one of them."""
        given = self.values["world_rotation"]
        return Rotator(pitch=-90.0, yaw=given.yaw + given.roll, roll=0.0) if given.pitch == -90.0 else given

    def get_world_scale(self) -> Any:
        return self.values["world_scale"]

    def set_world_location(self, new_location: Any, sweep: bool, teleport: bool) -> None:
        self.move("world_location", new_location, Vector)

    def set_world_rotation(self, new_rotation: Any, sweep: bool, teleport: bool) -> None:
        self.move("world_rotation", new_rotation, Rotator)

    def set_world_scale3d(self, new_scale: Any) -> None:
        self.move("world_scale", new_scale, Vector)


class LightComponentBase(SceneComponent):
    FIELDS = {
        "intensity": 5000.0,
        "light_color": Color(),
        "indirect_lighting_intensity": 1.0,
        **each("affects_world cast_shadows", True),
    }

    def set_editor_property(self, name: str, value: Any) -> None:
        if name == "intensity" and getattr(self.values.get("intensity_units"), "name", "") != "EV":
            value = max(value, 0.0)
        if name == "intensity_units" and self.values.get("use_inverse_squared_falloff") is False:
            value = LightUnits.UNITLESS
        if name == "inner_cone_angle":
            value = min(value, self.get_editor_property("outer_cone_angle"))
        if name == "outer_cone_angle" and not self.is_trash:
            self.values["inner_cone_angle"] = min(value, self.get_editor_property("inner_cone_angle"))
        super().set_editor_property(name, value)


class LightComponent(LightComponentBase):
    FIELDS = {
        "lighting_channels": LightingChannels(),
        "temperature": 6500.0,
        **each("ies_brightness_scale diffuse_scale", 1.0),
        **each("max_draw_distance max_distance_fade_range", 0.0),
        **each("use_temperature use_ies_brightness", False),
        **each("ies_texture light_function_material", None),
    }


class LocalLightComponent(LightComponent):
    FIELDS = {"intensity_units": LightUnits.UNITLESS, "attenuation_radius": 1000.0}


class PointLightComponent(LocalLightComponent):
    FIELDS = {
        "use_inverse_squared_falloff": True,
        "light_falloff_exponent": 8.0,
        **each("source_radius source_length", 0.0),
    }


class SpotLightComponent(PointLightComponent):
    FIELDS = {"inner_cone_angle": 0.0, "outer_cone_angle": 44.0, "world_rotation": Rotator(pitch=-90.0)}


class RectLightComponent(LocalLightComponent):
    FIELDS = {"barn_door_angle": 88.0, "barn_door_length": 20.0, **each("source_width source_height", 64.0)}


class DirectionalLightComponent(LightComponent):
    FIELDS = {
        "intensity": 10.0,
        "light_source_angle": 0.5357,
        "used_as_atmosphere_sun_light" if IS_UE4 else "atmosphere_sun_light": not IS_UE4,
    }


class SkyLightComponent(LightComponentBase):
    FIELDS = {
        "source_type": SkyLightSourceType.SLS_CAPTURED_SCENE,
        "cubemap": None,
        "lower_hemisphere_color": LinearColor(),
        "source_cubemap_angle": 0.0,
        **each("real_time_capture lower_hemisphere_is_black", False),
    }


class SkyAtmosphereComponent(SceneComponent):
    FIELDS = {
        "other_tent_distribution": TentDistribution(),
        **each("rayleigh_scattering mie_scattering mie_absorption other_absorption", LinearColor()),
        "sky_luminance_factor": LinearColor(),
        "ground_albedo": Color(),
        **each(
            "bottom_radius atmosphere_height rayleigh_scattering_scale rayleigh_exponential_distribution "
            "mie_scattering_scale mie_absorption_scale mie_exponential_distribution other_absorption_scale "
            "transmittance_min_light_elevation_angle multi_scattering_factor mie_anisotropy",
            0.0,
        ),
    }


class PostProcessComponent(SceneComponent):
    FIELDS = {**BLENDING, **each("enabled unbound", True)}


class CameraComponent(SceneComponent):
    FIELDS = {
        "post_process_settings": PostProcessSettings(),
        **each("field_of_view aspect_ratio post_process_blend_weight", 1.0),
    }


class CineCameraComponent(CameraComponent):
    FIELDS = {
        "filmback": CameraFilmbackSettings(),
        "lens_settings": CameraLensSettings(),
        **each("current_focal_length current_aperture", 1.0),
    }


class StaticMeshComponent(SceneComponent):
    FIELDS = {"static_mesh": None, "cast_shadow": True, "lighting_channels": LightingChannels()}

    def set_material(self, element_index: int, material: "Material") -> None:
        self.material = material


class SceneCaptureComponent2D(SceneComponent):
    FIELDS = {
        "texture_target": None,
        "fov_angle": 90.0,
        "capture_source": SceneCaptureSource.SCS_SCENE_COLOR_HDR,
        "show_flag_settings": [],
        "post_process_settings": PostProcessSettings(),
        **each("capture_every_frame capture_on_movement", True),
    }

    def capture_scene(self) -> None:
        target = self.values["texture_target"]
        target.grey = 0.0
        for card in components_in_level(StaticMeshComponent):
            if card.values["static_mesh"] == PLANE and level_picture.sees(self, card):
                target.grey = min(self.grey_of(card), EDITOR["most_pixel"])

    def grey_of(self, card: Any) -> float:
        # Until its shaders are ready, a material draws as the engine's grey one.
        inputs = {"MP_BASE_COLOR": 0.3} if EDITOR["compiles_shaders"] else card.material.compiled
        if self.values["capture_source"] == SceneCaptureSource.SCS_BASE_COLOR:
            return float(inputs["MP_BASE_COLOR"])
        lux = EDITOR["light_gain"] * level_picture.lux_on(card, components_in_level(PointLightComponent))
        nits = inputs.get("MP_EMISSIVE_COLOR", 0.0) + inputs["MP_BASE_COLOR"] * lux / math.pi
        has_view_state = EDITOR["is_exposed"] or self.values["capture_every_frame"]
        return float(nits * 2.0 ** (self.values["post_process_settings"].auto_exposure_bias * has_view_state))


class Actor(Object):
    """The first component is the root."""

    FIELDS: Dict[str, Any] = {"tags": []}
    COMPONENTS: Dict[str, Type[SceneComponent]] = {"DefaultSceneRoot": SceneComponent}

    def __init__(self, name: str, level: str = "/Game/Untitled") -> None:
        super().__init__(name)
        self.level, self.label, self.folder = level, name, ""
        self.is_blueprint = type(self) is Actor
        self.components = [kind(own_name, self) for own_name, kind in self.COMPONENTS.items()]
        self.values["root_component"] = self.components[0]
        ACTORS.append(self)

    def get_path_name(self) -> str:
        return "%s.%s:PersistentLevel.%s" % (self.level, self.level.rsplit("/", 1)[-1], self.name)

    def get_actor_label(self) -> str:
        return self.label

    def set_actor_label(self, new_actor_label: str) -> None:
        self.modify()
        self.label = new_actor_label

    def set_folder_path(self, new_folder_path: str) -> None:
        self.modify()
        self.folder = new_folder_path

    def actor_has_tag(self, tag: str) -> bool:
        return tag in self.values["tags"]

    def get_components_by_class(self, component_class: type) -> List[SceneComponent]:
        return [component for component in self.components if isinstance(component, component_class)]


def actor_class(name: str, **components: Type[SceneComponent]) -> Any:
    return type(name, (Actor,), {"COMPONENTS": components})


PointLight = actor_class("PointLight", LightComponent0=PointLightComponent)
SpotLight = actor_class("SpotLight", LightComponent0=SpotLightComponent)
RectLight = actor_class("RectLight", LightComponent0=RectLightComponent)
DirectionalLight = actor_class("DirectionalLight", LightComponent0=DirectionalLightComponent)
SkyLight = actor_class("SkyLight", SkyLightComponent0=SkyLightComponent)
SkyAtmosphere = actor_class("SkyAtmosphere", SkyAtmosphereComponent=SkyAtmosphereComponent)
StaticMeshActor = actor_class("StaticMeshActor", StaticMeshComponent0=StaticMeshComponent)
SceneCapture2D = actor_class("SceneCapture2D", NewSceneCaptureComponent2D=SceneCaptureComponent2D)
CameraActor = actor_class("CameraActor", SceneComponent=SceneComponent, CameraComponent=CameraComponent)
CineCameraActor = actor_class("CineCameraActor", SceneComponent=SceneComponent, CameraComponent=CineCameraComponent)


class PostProcessVolume(Actor):
    FIELDS = {**BLENDING, "enabled": True, "unbound": False}
    COMPONENTS = {"BrushComponent0": SceneComponent}


class ActorLibrary:
    @staticmethod
    def get_all_level_actors() -> List[Actor]:
        return list(ACTORS)

    @staticmethod
    def get_selected_level_actors() -> List[Actor]:
        return list(SELECTION)

    @staticmethod
    def set_selected_level_actors(actors_to_select: List[Actor]) -> None:
        SELECTION[:] = actors_to_select

    @staticmethod
    def spawn_actor_from_class(
        actor_class: Type[Actor], location: Any, rotation: Any, transient: bool = False
    ) -> Actor:
        require_transaction()
        actor = actor_class("%s_%d" % (actor_class.__name__, len(ACTORS)), EDITOR["level"])
        SELECTION[:] = [actor]
        EDITOR["is_dirty"] |= not transient
        for light in actor.get_components_by_class(LocalLightComponent):
            light.values.update(intensity=8.0, intensity_units=LightUnits.CANDELAS)
        return actor

    @staticmethod
    def destroy_actor(actor_to_destroy: Actor) -> bool:
        require_transaction()
        ACTORS.remove(actor_to_destroy)
        SELECTION.clear()
        return True


def components_in_level(component_class: type) -> List[Any]:
    return [component for actor in ACTORS for component in actor.get_components_by_class(component_class)]


class World(Asset):
    def get_name(self) -> str:
        return self.split(".")[-1]


class WorldLibrary:
    @staticmethod
    def get_editor_world() -> World:
        return World("%s.%s" % (EDITOR["level"], EDITOR["level"].split("/")[-1]))

    @staticmethod
    def get_level_viewport_camera_info() -> Any:
        return EDITOR["view"]


class PlayLibrary:
    @staticmethod
    def is_in_play_in_editor() -> bool:
        return bool(EDITOR["is_playing"])


class EditorLoadingAndSavingUtils:
    @staticmethod
    def get_dirty_map_packages() -> List[World]:
        return [WorldLibrary.get_editor_world()] if EDITOR["is_dirty"] else []


class LevelExporterT3D(Asset):
    pass


class AssetExportTask(Wrapper):
    FIELDS = {
        "filename": "",
        "errors": [],
        **each("object exporter", None),
        **each("selected automated prompt replace_identical", False),
    }


class Exporter:
    @staticmethod
    def run_asset_export_task(task: AssetExportTask) -> bool:
        """It passes over `selected`, which nobody has seen a real editor heed."""
        level_text.write_level(task.values["filename"], EDITOR["level"], ACTORS, IS_UE4)
        return True


class Material:
    def __init__(self) -> None:
        self.inputs: Dict[str, Wrapper] = {}
        self.compiled: Dict[str, float] = {}


class MaterialExpressionConstant(Wrapper):
    FIELDS = {"r": 0.0}


def new_object(kind: type) -> Any:
    return kind()


class MaterialEditingLibrary:
    @staticmethod
    def create_material_expression(material: Material, expression_class: type) -> Any:
        made = expression_class()
        made.material = material
        return made

    @staticmethod
    def connect_material_property(from_expression: Any, from_output_name: str, property_: Any) -> None:
        from_expression.material.inputs[property_.name] = from_expression

    @staticmethod
    def recompile_material(material: Material) -> None:
        material.compiled = {name: constant.values["r"] for name, constant in material.inputs.items()}


class TextureRenderTarget2D(Asset):
    side = 0
    grey = 0.0


class RenderingLibrary:
    @staticmethod
    def create_render_target2d(world: World, width: int, height: int, format: Any) -> TextureRenderTarget2D:
        target = TextureRenderTarget2D()
        target.side = width
        return target

    @staticmethod
    def export_render_target(world: World, target: TextureRenderTarget2D, file_path: str, file_name: str) -> None:
        if EDITOR["exports_exr"]:
            level_picture.write_exr(os.path.join(file_path, file_name), target.side, target.grey)

    @staticmethod
    def read_render_target_raw_pixel(world: World, target: Any, x: int, y: int, normalize: bool = True) -> Any:
        return LinearColor(**each("r g b", min(target.grey, 1.0) if normalize else target.grey))


if IS_UE4:
    EditorLevelLibrary = type("EditorLevelLibrary", (ActorLibrary, WorldLibrary), {})
else:
    EditorActorSubsystem = ActorLibrary
    UnrealEditorSubsystem = WorldLibrary
    LevelEditorSubsystem = PlayLibrary

    def get_editor_subsystem(subsystem: type) -> Any:
        return subsystem()
