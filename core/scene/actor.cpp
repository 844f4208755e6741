#include "core/scene/actor.h"

#include <array>

namespace luxbench {
namespace {

template <class Sort>
ActorKind kindAfter(ActorKind first, Sort sort)
{
    return static_cast<ActorKind>(static_cast<int>(first) + static_cast<int>(sort));
}

template <class Sort>
Sort sortAfter(ActorKind first, ActorKind kind)
{
    return static_cast<Sort>(static_cast<int>(kind) - static_cast<int>(first));
}

template <class AnyActor>
auto* overridesIn(AnyActor& actor)
{
    return actor.volume() != nullptr   ? &actor.volume()->overrides
           : actor.camera() != nullptr ? &actor.camera()->overrides
                                       : nullptr;
}

ActorBody classDefaultBody(ActorKind kind, const EngineVersion& engine)
{
    switch (kind) {
    case ActorKind::SkyAtmosphere:
        return Atmosphere();
    case ActorKind::PostProcessVolume:
        return Volume();
    case ActorKind::CineCamera:
    case ActorKind::Camera:
    case ActorKind::SceneCapture:
        return Camera{.kind = sortAfter<CameraKind>(ActorKind::CineCamera, kind)};
    case ActorKind::Shape:
        return Shape();
    case ActorKind::Room:
        return Room();
    case ActorKind::Meter:
    case ActorKind::Path:
    case ActorKind::Zone:
        return Meter{.kind = sortAfter<MeterKind>(ActorKind::Meter, kind)};
    default:
        return classDefaultLight(static_cast<LightKind>(kind), engine);
    }
}

} // namespace

ActorKind Actor::kind() const
{
    if (const Light* own = light()) {
        return static_cast<ActorKind>(own->kind);
    }
    if (const Camera* own = camera()) {
        return kindAfter(ActorKind::CineCamera, own->kind);
    }
    if (const Meter* own = meter()) {
        return kindAfter(ActorKind::Meter, own->kind);
    }
    if (shape() != nullptr || room() != nullptr) {
        return shape() != nullptr ? ActorKind::Shape : ActorKind::Room;
    }
    return volume() != nullptr ? ActorKind::PostProcessVolume : ActorKind::SkyAtmosphere;
}

const ExposureOverrides* Actor::overrides() const
{
    return overridesIn(*this);
}

ExposureOverrides* Actor::overrides()
{
    return overridesIn(*this);
}

std::span<const ActorClass> actorClasses()
{
    using enum ActorKind;
    static constexpr std::array<ActorClass, 15> rows{{
        {PointLight, "point", "Point Light", "PointLight", "PointLightComponent", "LightComponent0"},
        {SpotLight, "spot", "Spot Light", "SpotLight", "SpotLightComponent", "LightComponent0"},
        {RectLight, "rect", "Rect Light", "RectLight", "RectLightComponent", "LightComponent0"},
        {DirectionalLight, "directional", "Directional Light", "DirectionalLight",
         "DirectionalLightComponent", "LightComponent0"},
        {SkyLight, "sky", "Sky Light", "SkyLight", "SkyLightComponent", "SkyLightComponent0"},
        {SkyAtmosphere, "atmosphere", "Sky Atmosphere", "SkyAtmosphere", "SkyAtmosphereComponent",
         "SkyAtmosphereComponent"},
        {PostProcessVolume, "volume", "Post Process Volume", "PostProcessVolume", "BrushComponent",
         "BrushComponent0"},
        {CineCamera, "cine_camera", "Cine Camera", "CineCameraActor", "CineCameraComponent",
         "CameraComponent", "CinematicCamera"},
        {Camera, "camera", "Camera", "CameraActor", "CameraComponent", "CameraComponent"},
        {SceneCapture, "scene_capture", "Scene Capture", "", "SceneCaptureComponent2D"},
        {Shape, "shape", "Static Mesh", "StaticMeshActor", "StaticMeshComponent", "StaticMeshComponent0"},
        {Room, "room", "Room"},
        {Meter, "meter", "Meter"},
        {Path, "path", "Path"},
        {Zone, "zone", "Zone"},
    }};
    return rows;
}

const ActorClass& classOf(ActorKind kind)
{
    return actorClasses()[static_cast<std::size_t>(kind)];
}

Actor classDefaultActor(ActorKind kind, const EngineVersion& engine)
{
    Actor actor;
    actor.label = classOf(kind).engineName.empty() ? classOf(kind).displayName : classOf(kind).engineName;
    actor.body = classDefaultBody(kind, engine);
    if (kind == ActorKind::SpotLight) {
        actor.transform.rotation.pitch = Degrees(-90.0);
    } else if (kind == ActorKind::DirectionalLight) {
        actor.transform.rotation.pitch = Degrees(-46.0);
        actor.transform.scale = Vec3::Constant(2.5);
    }
    return actor;
}

Actor asRead(const Actor& actor)
{
    Actor old = actor;
    old.transform = actor.origin->transform;
    old.body = actor.origin->body;
    old.unknown = actor.origin->unknown;
    return old;
}

} // namespace luxbench
