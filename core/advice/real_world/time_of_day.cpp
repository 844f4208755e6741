#include "core/advice/real_world/time_of_day.h"

#include "core/advice/real_world/daylight.h"
#include "core/engine/exposure.h"
#include "core/exposure/exposure_stack.h"
#include "core/scene/edits/edits.h"
#include "core/scene/geometry/surfaces.h"
#include "core/scene/scene_lighting.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// Epic's figure for a sun overhead.
constexpr double realSunLux = 120'000.0;

void addCapturingSky(Scene& scene)
{
    Light& sky = *scene.find(placeActor(scene, ActorKind::SkyLight, viewpointOf(scene)))->light();
    sky = classDefaultLight(LightKind::Sky, scene.engine());
    sky.capturesInRealTime = true;
    sky.mobility = Mobility::Movable;
}

/// Just under the floors of rooms that stand at the plane or at 0.
void addGround(Scene& scene)
{
    constexpr double sideMetres = 500.0;
    const Vec3 middle = scene.workPlane.centre();
    Actor& ground = *scene.find(
        placeActor(scene, ActorKind::Shape, {middle.x(), middle.y(), std::min(middle.z(), 0.0) - 51.0}));
    ground.label = uniqueLabel(scene, "Ground");
    ground.transform.scale = {sideMetres, sideMetres, 1.0};
}

bool hasGround(const Scene& scene)
{
    constexpr double minSideCm = 5000.0;
    return scene.backdrop ||
           std::ranges::any_of(looseBoundsOf(surfacesOfActors(scene)), [](const Eigen::AlignedBox3d& box) {
               return box.sizes().head<2>().minCoeff() > minSideCm;
           });
}

/// Under every other volume, so that an interior keeps its own.
void addOutdoorExposure(Scene& scene)
{
    using enum ExposureField;
    const std::vector<const Actor*> others = volumesInBlendOrder(scene);
    const auto unbound = std::ranges::find_if(
        others, [](const Actor* actor) { return actor->volume()->isUnbound && actor->volume()->isEnabled; });
    if (unbound != others.end()) {
        return;
    }
    const double priority = others.empty() ? 0.0 : others.front()->volume()->priority - 1.0;
    const double ev100 =
        std::round(
            10.0 *
            ev100ForMiddleGrey(std::max(luxInTheOpen(scene), Lux(1.0)), Stops(), scene.project).value()) /
        10.0;
    Volume& volume =
        *scene.find(placeActor(scene, ActorKind::PostProcessVolume, viewpointOf(scene)))->volume();
    volume.priority = priority;
    volume.overrides[Bias] = 0.0;
    volume.overrides[MinBrightness] = volume.overrides[MaxBrightness] =
        limitFromEv100(Ev100(ev100), scene.project);
}

} // namespace

Rotator sunRotationAt(const Site& site)
{
    const SunPosition sun = sunPositionAt(site);
    const auto rounded = [](double degrees) { return Degrees(std::round(degrees * 1e4) / 1e4); };
    return {rounded(-sun.seenElevation.value()),
            rounded(std::remainder(180.0 + (sun.azimuth + site.north).value(), 360.0))};
}

ActorId placeSun(Scene& scene, const Site& site)
{
    const ActorId sun = ensureSun(scene);
    scene.find(sun)->transform.rotation = sunRotationAt(site);
    scene.site = site;
    return sun;
}

ActorId addDaylight(Scene& scene)
{
    const Actor* known = sunOf(scene);
    ActorId sun = known != nullptr ? known->id : 0;
    if (sun == 0) {
        sun = placeSun(scene, scene.site.value_or(Site()));
        scene.find(sun)->light()->intensity = realSunLux;
        scene.find(sun)->light()->mobility = Mobility::Movable;
    }
    scene.find(sun)->light()->isAtmosphereSun = true;
    if (scene.atmosphere() == nullptr) {
        placeActor(scene, ActorKind::SkyAtmosphere, Vec3::Zero());
    }
    if (SceneLighting(scene).sky() == nullptr) {
        addCapturingSky(scene);
    }
    if (!hasGround(scene)) {
        addGround(scene);
    }
    addOutdoorExposure(scene);
    return sun;
}

Lux luxInTheOpen(const Scene& scene)
{
    const SceneLighting lighting(scene);
    Lux lux;
    for (const Actor& actor : scene.actors) {
        if (const std::optional<Emitter> emitter =
                actor.isLocalLight() ? std::nullopt : lighting.emitterFor(actor)) {
            lux += illuminance(*emitter, Vec3::Zero(), Vec3::UnitZ());
        }
    }
    return lux;
}

Scene daylightOf(const Scene& scene)
{
    Scene daylight{.project = scene.project, .transport = {.hasSky = scene.transport.hasSky}};
    std::ranges::copy_if(scene.actors, std::back_inserter(daylight.actors), [](const Actor& actor) {
        return (actor.light() != nullptr && !actor.isLocalLight()) ||
               actor.kind() == ActorKind::SkyAtmosphere;
    });
    daylight.site.emplace(scene.site.value_or(Site())).clockHours = 0.0;
    if (const Actor* sun = sunOf(daylight)) {
        daylight.find(sun->id)->transform = {};
    }
    return daylight;
}

std::vector<HourSample> dayOf(Scene daylight, const std::stop_token& stop)
{
    std::vector<HourSample> samples;
    Site site = daylight.site.value_or(Site());
    for (int half = 0; half <= 48 && sunOf(daylight) != nullptr; ++half) {
        if (stop.stop_requested()) {
            return {};
        }
        site.clockHours = half / 2.0;
        // Deeper down the sky is black, and every hour can share one.
        constexpr Degrees night(18.0);
        Rotator& rotation = daylight.find(placeSun(daylight, site))->transform.rotation;
        rotation.pitch = std::min(rotation.pitch, night);
        samples.push_back({site.clockHours, luxInTheOpen(daylight)});
    }
    return samples;
}

} // namespace luxbench
