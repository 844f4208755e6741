#pragma once

#include "core/scene/geometry/surfaces.h"
#include "core/solver/solve.h"

// Small scenes for the solver's tests, in centimetres.
namespace luxbench::test {

inline ActorId addBox(Scene& scene, const Vec3& from, const Vec3& to, Shape shape = {})
{
    return scene.add({.transform = {.location = (from + to) / 2.0, .scale = (to - from) / 100.0},
                      .body = std::move(shape)});
}

inline Shape matte(double albedo, double nits = 0.0)
{
    return {.hasAlbedo = true, .albedo = Fraction(albedo), .emission = Nits(nits)};
}

/// With a radius too large to matter.
inline ActorId addLamp(Scene& scene, const Vec3& at, double candelas, Light light = {}, double pitch = -90.0)
{
    light.intensity = candelas;
    light.unit = IntensityUnit::Candelas;
    light.attenuationRadius = Centimetres(1e7);
    return scene.add({.transform = {at, {.pitch = Degrees(pitch)}}, .body = std::move(light)});
}

/// From the origin to `size`.
inline ActorId addRoom(Scene& scene, const Vec3& size, double albedo, std::vector<Opening> openings = {})
{
    return scene.add({.transform = {.location = {size.x() / 2.0, size.y() / 2.0, 0.0}},
                      .body = Room{.size = size,
                                   .floorAlbedo = Fraction(albedo),
                                   .wallAlbedo = Fraction(albedo),
                                   .ceilingAlbedo = Fraction(albedo),
                                   .openings = std::move(openings)}});
}

/// Takes away what tells the solver that they are boxes, so that every ray goes through Embree.
inline Scene withBoxesAsMeshes(Scene scene)
{
    for (Actor& actor : scene.actors) {
        if (Shape* shape = actor.shape()) {
            shape->mesh = surfacesOf(actor).front().mesh;
        }
    }
    return scene;
}

inline double luxAt(const Scene& scene, const Vec3& point, const Vec3& normal = Vec3::UnitZ())
{
    return solveProbes(lightFieldOf(scene), std::array{Probe{point, normal}}).front();
}

} // namespace luxbench::test
