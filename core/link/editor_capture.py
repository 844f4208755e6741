"""Photographs small cards in the editor's level, and leaves the level as it was."""
import math
import os
from typing import Any, Dict, List, Optional, Tuple

import unreal

from update_level import Problem, Values, subsystem

TARGET_PIXELS = 16

# All that is not direct light.
HIDDEN = ("Fog", "VolumetricFog", "SkyLighting", "GlobalIllumination", "ReflectionEnvironment", "AmbientOcclusion")

# In memory only. They are kept, so that a second check finds their shaders compiled.
MATERIALS: Dict[Tuple[float, float], Any] = {}


def set_each(holder: Any, **values: Any) -> Any:
    for name, value in values.items():
        holder.set_editor_property(name, value)
    return holder


def matte_material(albedo: float, luminance: float) -> Any:
    if (albedo, luminance) not in MATERIALS:
        material = unreal.new_object(unreal.Material)
        library = unreal.MaterialEditingLibrary
        inputs = {"MP_BASE_COLOR": albedo, "MP_SPECULAR": 0.0, "MP_ROUGHNESS": 1.0, "MP_EMISSIVE_COLOR": luminance}
        for name, value in inputs.items():
            constant = library.create_material_expression(material, unreal.MaterialExpressionConstant)
            library.connect_material_property(set_each(constant, r=value), "", getattr(unreal.MaterialProperty, name))
        library.recompile_material(material)
        MATERIALS[albedo, luminance] = material
    return MATERIALS[albedo, luminance]


def dirty_levels() -> List[str]:
    return sorted(package.get_name() for package in unreal.EditorLoadingAndSavingUtils.get_dirty_map_packages())


class Rig:
    """A card, and a capture that looks at it."""

    def __init__(self, world: Any) -> None:
        self.world = world
        self.editor = subsystem("EditorActorSubsystem")
        self.spawned: List[Any] = []

    def spawn(self, actor_class: Any, component_class: Any) -> Any:
        try:
            actor = self.editor.spawn_actor_from_class(actor_class, unreal.Vector(), unreal.Rotator(), transient=True)
        except TypeError:
            actor = self.editor.spawn_actor_from_class(actor_class, unreal.Vector(), unreal.Rotator())
        if actor is None:
            raise Problem("the editor would not spawn the card; is the level locked?")
        self.spawned.append(actor)
        return actor.get_components_by_class(component_class)[0]

    def build(self) -> None:
        self.card = set_each(
            self.spawn(unreal.StaticMeshActor, unreal.StaticMeshComponent),
            mobility=unreal.ComponentMobility.MOVABLE,
            static_mesh=unreal.load_asset("/Engine/BasicShapes/Plane.Plane"),
            cast_shadow=False,
        )
        self.target = unreal.RenderingLibrary.create_render_target2d(
            self.world, TARGET_PIXELS, TARGET_PIXELS, unreal.TextureRenderTargetFormat.RTF_RGBA16F
        )
        # Without a view state, exposure should do nothing to the scene's colour.
        self.camera = set_each(
            self.spawn(unreal.SceneCapture2D, unreal.SceneCaptureComponent2D),
            capture_every_frame=False,
            capture_on_movement=False,
            texture_target=self.target,
            fov_angle=5.0,
            show_flag_settings=[
                set_each(unreal.EngineShowFlagsSetting(), show_flag_name=name, enabled=False) for name in HIDDEN
            ],
        )

    def shoot(self, shot: Values, path: str) -> Optional[List[float]]:
        """Writes an EXR file, and returns the middle pixel too. Either way can fail, or lose the range."""
        self.card.set_material(0, matte_material(shot["albedo"], shot["luminance"]))
        settings = self.camera.get_editor_property("post_process_settings").copy()
        set_each(
            self.camera,
            capture_source=getattr(unreal.SceneCaptureSource, shot["source"]),
            post_process_settings=set_each(settings, override_auto_exposure_bias=True, auto_exposure_bias=shot["bias"]),
        )
        for component, place in ((self.card, shot["card"]), (self.camera, shot["camera"])):
            component.modify()
            component.set_world_location(unreal.Vector(**place["location"]), False, True)
            component.set_world_rotation(unreal.Rotator(**place["rotation"]), False, True)
            component.set_world_scale3d(unreal.Vector(**place["scale"]))
        self.camera.capture_scene()
        library = unreal.RenderingLibrary
        library.export_render_target(self.world, self.target, *os.path.split(path))
        middle = (self.world, self.target, TARGET_PIXELS // 2, TARGET_PIXELS // 2)
        try:
            pixel = library.read_render_target_raw_pixel(*middle, False)
        except TypeError:
            pixel = library.read_render_target_raw_pixel(*middle)
        channels = [pixel.r, pixel.g, pixel.b]
        return channels if all(map(math.isfinite, channels)) else None


def capture(world: Any, request: Values, files: str) -> Values:
    rig = Rig(world)
    selection = rig.editor.get_selected_level_actors()
    actor_count = len(rig.editor.get_all_level_actors())
    dirty_before = dirty_levels()
    transaction = unreal.ScopedEditorTransaction("Check from Luxbench")
    with transaction:
        try:
            rig.build()
            pixels = [rig.shoot(shot, "%s%d.exr" % (files, index)) for index, shot in enumerate(request["shots"])]
        finally:
            for actor in rig.spawned:
                rig.editor.destroy_actor(actor)
            rig.editor.set_selected_level_actors(selection)
            # Keeps it out of the Undo history.
            transaction.cancel()
    return {
        "pixels": pixels,
        "left_actors": len(rig.editor.get_all_level_actors()) != actor_count,
        "was_dirty": bool(dirty_before),
        "made_dirty": dirty_levels() != dirty_before,
    }
