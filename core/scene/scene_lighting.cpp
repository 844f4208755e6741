#include "core/scene/scene_lighting.h"

#include "core/base/maths.h"
#include "core/engine/atmosphere_sky.h"
#include "core/engine/sky.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

SceneLighting::SceneLighting(const Scene& scene) : scene_(scene), air_(scene.atmosphere())
{
    for (const Actor& actor : scene.actors) {
        const Light* light = actor.light();
        if (light == nullptr || isLocal(light->kind) || !isLightOn(*light)) {
            continue;
        }
        if (light->kind == LightKind::Sky) {
            sky_ = &actor;
        } else if (!isBrightnessKnown(actor)) {
            isSunKnown_ = false;
        } else if (light->isAtmosphereSun &&
                   (sun_ == nullptr || light->intensity > sun_->light()->intensity)) {
            sun_ = &actor;
        }
    }
}

bool SceneLighting::isOutranked(const Actor& actor) const
{
    if (actor.kind() == ActorKind::SkyAtmosphere) {
        // The actor may be a copy of the scene's.
        const Actor* own = scene_.find(actor.id);
        return own != nullptr && std::get_if<Atmosphere>(&own->body) != air_;
    }
    return actor.kind() == ActorKind::SkyLight && isLightOn(*actor.light()) && sky_ != nullptr &&
           actor.id != sky_->id;
}

bool SceneLighting::capturesAtmosphere(const Actor& actor) const
{
    return actor.kind() == ActorKind::SkyLight && air_ != nullptr && (sun_ != nullptr || isSunKnown_) &&
           capturesScene(*actor.light()) && actor.light()->assumedSkyLuminance <= Nits() &&
           isBrightnessKnown(actor);
}

bool SceneLighting::knows(const Actor& actor) const
{
    return actor.light() != nullptr &&
           (isOutputKnown(actor) || capturesAtmosphere(actor) || isOutranked(actor));
}

Emitter SceneLighting::atmosphereSeenBy(const Light& light, Centimetres height) const
{
    const EngineVersion& engine = scene_.engine();
    if (sun_ == nullptr) {
        return {.kind = LightKind::Sky};
    }
    const Vec3 toSun = -forwardOf(sun_->transform.rotation);
    const Rgb aboveAir = std::max(sun_->light()->intensity, 0.0) * colourOf(*sun_->light(), engine).max(0.0) *
                         sunFactor(*air_, Degrees(90.0), engine) /
                         transmittance(*air_, Degrees(90.0)).max(1e-30);
    return makeSkyEmitter(light, engine,
                          skyOfAtmosphere(*air_, sunElevation(sun_->transform.rotation), height), aboveAir,
                          fromRadians(std::atan2(toSun.y(), toSun.x())));
}

std::optional<Emitter> SceneLighting::emitterFor(const Actor& actor) const
{
    if (actor.kind() != ActorKind::SkyLight) {
        return emitterOf(actor, scene_.project, air_);
    }
    if (isOutranked(actor) || !scene_.transport.hasSky) {
        return Emitter{.kind = LightKind::Sky, .actor = actor.id};
    }
    if (!capturesAtmosphere(actor)) {
        return emitterOf(actor, scene_.project, air_);
    }
    Emitter emitter = atmosphereSeenBy(*actor.light(), Centimetres(actor.transform.location.z()));
    emitter.strength *= scene_.project.skyIntensityMultiplier;
    emitter.actor = actor.id;
    return emitter;
}

std::optional<Emitter> SceneLighting::visibleSky() const
{
    if (air_ != nullptr && sun_ != nullptr) {
        return atmosphereSeenBy({.kind = LightKind::Sky, .intensity = 1.0},
                                Centimetres(sky_ != nullptr ? sky_->transform.location.z() : 0.0));
    }
    return sky_ != nullptr ? emitterFor(*sky_) : std::nullopt;
}

} // namespace luxbench
