#include "core/scene/actor.h"

#include <array>

namespace luxbench {

ActorKind Actor::kind() const
{
    if (const Light* own = light()) {
        return static_cast<ActorKind>(own->kind);
    }
    return volume() != nullptr ? ActorKind::PostProcessVolume : ActorKind::SkyAtmosphere;
}

std::span<const ActorClass> actorClasses()
{
    using enum ActorKind;
    static constexpr std::array<ActorClass, 7> rows{{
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
    actor.label = classOf(kind).engineName;
    if (kind == ActorKind::PostProcessVolume) {
        actor.body = Volume();
    } else if (kind == ActorKind::SkyAtmosphere) {
        actor.body = Atmosphere();
    } else {
        actor.body = classDefaultLight(static_cast<LightKind>(kind), engine);
    }
    if (kind == ActorKind::SpotLight) {
        actor.transform.rotation.pitch = Degrees(-90.0);
    } else if (kind == ActorKind::DirectionalLight) {
        actor.transform.rotation.pitch = Degrees(-46.0);
        actor.transform.scale = Vec3::Constant(2.5);
    }
    return actor;
}

} // namespace luxbench
