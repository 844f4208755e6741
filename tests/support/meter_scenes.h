#pragma once

#include "core/scene/edits/edits.h"

// Small scenes whose readings have closed forms.
namespace luxbench::test {

inline Actor& addTo(Scene& scene, ActorKind kind, const Vec3& location)
{
    return *scene.find(placeActor(scene, kind, location));
}

/// Its radius takes nothing measurable away.
inline Actor& addBulb(Scene& scene, const Vec3& location, double candelas)
{
    Actor& lamp = addTo(scene, ActorKind::PointLight, location);
    lamp.body =
        Light{.intensity = candelas, .unit = IntensityUnit::Candelas, .attenuationRadius = Centimetres(1e6)};
    return lamp;
}

inline Actor& addBlock(Scene& scene, const Vec3& centre, const Vec3& sizeCm, double albedo = 0.5)
{
    Actor& box = addTo(scene, ActorKind::Shape, centre);
    box.transform.scale = sizeCm / 100.0;
    box.body = Shape{.hasAlbedo = true, .albedo = Fraction(albedo)};
    return box;
}

/// A floor of albedo 0.5 at height 0 under a sun straight overhead, so its luminance is lux / 2π.
inline Scene sunlitFloor(double lux)
{
    Scene scene;
    addBlock(scene, {0.0, 0.0, -50.0}, {2e5, 2e5, 100.0});
    Actor& sun = addTo(scene, ActorKind::DirectionalLight, {0.0, 0.0, 1000.0});
    sun.transform.rotation = {.pitch = Degrees(-90.0)};
    sun.light()->intensity = lux;
    return scene;
}

/// An 800 lm lamp at 250 cm with a radius of 1000, and a path of 8 m from under it at 120 cm.
inline Scene stealthScene()
{
    Scene scene;
    addTo(scene, ActorKind::PointLight, {0.0, 0.0, 250.0}).body =
        Light{.intensity = 800.0, .unit = IntensityUnit::Lumens};
    addTo(scene, ActorKind::Path, {0.0, 0.0, 120.0}).meter()->waypoints = {Vec3::Zero(),
                                                                           Vec3(800.0, 0.0, 0.0)};
    return scene;
}

} // namespace luxbench::test
