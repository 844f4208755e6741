#include "core/advice/targets/light_shares.h"

#include "core/advice/radii/radius_advice.h"
#include "core/solver/beam.h"
#include "core/solver/sight.h"

#include <algorithm>
#include <array>

namespace luxbench {
namespace {

constexpr double leastKeptByRadius = 0.05;
constexpr double leastDelivered = 0.01;

Centimetres distanceBetween(const Emitter& emitter, const Probe& probe)
{
    return Centimetres(std::max((probe.point - emitter.position).norm(), 1.0));
}

/// On its axis, on a meter that faces it, with no radius and nothing in the way.
double unhinderedLux(const Emitter& emitter, const Probe& probe)
{
    return idealOnAxis(emitter, distanceBetween(emitter, probe)).value_or(Lux(emitter.strength)).value();
}

double keptByRadius(const Emitter& emitter, const Probe& probe)
{
    return isLocal(emitter.kind) ? keptAt(emitter, distanceBetween(emitter, probe)).value() : 1.0;
}

bool isWithinReach(const Emitter& emitter, const Probe& probe, double lux)
{
    // With exponent falloff the radius is the only falloff, and is meant to take most of the light.
    return lux >= leastDelivered * unhinderedLux(emitter, probe) &&
           (emitter.falloffExponent || keptByRadius(emitter, probe) >= leastKeptByRadius);
}

void addProbe(TargetLight& light, const LightField& field, const Probe& probe, std::span<const double> lux,
              double weight)
{
    // A zone's shares are kept by emitter until it is complete.
    const bool isOnlyProbe = weight == 1.0;
    light.shares.resize(isOnlyProbe ? 0 : lux.size());
    for (std::size_t emitter = 0; emitter < lux.size(); ++emitter) {
        if (lux[emitter] > 0.0) {
            Share& share = isOnlyProbe ? light.shares.emplace_back() : light.shares[emitter];
            share.emitter = emitter;
            share.lux += weight * lux[emitter];
            share.isWithinReach =
                share.isWithinReach || isWithinReach(field.emitters[emitter], probe, lux[emitter]);
        }
    }
}

const Probe& nearestProbe(const Emitter& emitter, const Target& target)
{
    return *std::ranges::min_element(
        target.probes, {}, [&emitter](const Probe& probe) { return distanceBetween(emitter, probe); });
}

Vec3 directionToLight(const Emitter& emitter, const Probe& probe)
{
    return isLocal(emitter.kind)            ? Vec3((emitter.position - probe.point).normalized())
           : emitter.kind == LightKind::Sky ? Vec3::UnitZ()
                                            : Vec3(-emitter.axes.col(0));
}

Message shadowOn(const Scene& scene, const LightField& field, const Emitter& emitter, const Probe& probe)
{
    const std::string& label = scene.find(emitter.actor)->label;
    if ((emitter.channels & 1U) == 0) {
        return translatable("core", "%1 is not on lighting channel 0, which meters read").arg(label);
    }
    const std::optional<SurfaceHit> hit =
        firstHit(field, {probe.point + 0.5 * probe.normal, directionToLight(emitter, probe)});
    const Actor* blocker = hit ? scene.find(hit->actor) : nullptr;
    return blocker != nullptr
               ? translatable("core", "%1 casts a shadow on it from %2").arg(blocker->label).arg(label)
               : translatable("core", "it lies in shadow from %1").arg(label);
}

} // namespace

std::optional<std::vector<TargetLight>>
lightOnTargets(const LightField& field, std::span<const Target> targets, const SolveOptions& options)
{
    constexpr std::size_t mostCellsAtOnce = std::size_t{1} << 23U;
    const std::size_t batchSize = mostCellsAtOnce / (field.emitters.size() + 1) + 1;
    std::vector<TargetLight> lights(targets.size());
    std::vector<Probe> batch;
    std::vector<std::size_t> owners;
    const auto solveBatch = [&] {
        const std::optional<Contributions> solved = solveContributions(field, batch, options);
        for (std::size_t at = 0; solved && at < batch.size(); ++at) {
            const double weight = 1.0 / static_cast<double>(targets[owners[at]].probes.size());
            const std::span row(solved->fromEmitters.data() + at * field.emitters.size(),
                                field.emitters.size());
            addProbe(lights[owners[at]], field, batch[at], row, weight);
            lights[owners[at]].fromSurfaces += weight * solved->fromSurfaces[static_cast<Eigen::Index>(at)];
        }
        batch.clear();
        owners.clear();
    };
    for (std::size_t target = 0; target < targets.size(); ++target) {
        for (const Probe& probe : targets[target].probes) {
            if (batch.size() == batchSize) {
                solveBatch();
            }
            batch.push_back(probe);
            owners.push_back(target);
        }
    }
    solveBatch();
    for (TargetLight& light : lights) {
        std::erase_if(light.shares, [](const Share& share) { return share.lux == 0.0; });
    }
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(lights));
}

std::string_view keyOf(MissCause cause)
{
    constexpr std::array<std::string_view, 8> keys{"",       "radius",   "cone",        "facing",
                                                   "shadow", "no_light", "other_light", "conflict"};
    return keys.at(static_cast<std::size_t>(cause));
}

Miss whyOutOfReach(const Scene& scene, const LightField& field, std::span<const std::size_t> emitters,
                   const Target& target)
{
    if (emitters.empty()) {
        return {MissCause::NoLight, translatable("core", "there is no light that may be changed")};
    }
    const Emitter& emitter = field.emitters[std::ranges::max(emitters, {}, [&](std::size_t index) {
        return unhinderedLux(field.emitters[index], nearestProbe(field.emitters[index], target));
    })];
    const Probe& probe = nearestProbe(emitter, target);
    const std::string& label = scene.find(emitter.actor)->label;
    const Centimetres distance = distanceBetween(emitter, probe);

    const double kept = keptByRadius(emitter, probe);
    const double facing = illuminance(emitter, probe.point, directionToLight(emitter, probe)).value();
    const double inBeam = kept > 0.0 ? facing / (kept * unhinderedLux(emitter, probe)) : 1.0;
    const double turned =
        facing > 0.0 ? illuminance(emitter, probe.point, probe.normal).value() / facing : 1.0;
    if (kept >= leastKeptByRadius && kept * inBeam * turned >= 1.01 * leastDelivered) {
        return {MissCause::Shadow, shadowOn(scene, field, emitter, probe)};
    }
    if (kept < leastKeptByRadius || kept <= std::min(inBeam, turned)) {
        return {
            MissCause::Radius,
            translatable(
                "core",
                "it is %1 cm from %2, whose radius of %3 cm leaves it %4%. A radius of %5 cm keeps 90%")
                .arg(distance)
                .arg(label)
                .arg(emitter.radius)
                .arg(100.0 * kept)
                .arg(radiusToLightSubject(emitter, distance, defaultKeptShare).radius.value_or(distance))};
    }
    if (turned < inBeam) {
        return {MissCause::Facing,
                translatable("core", "it faces away from %1, or is only grazed by it").arg(label)};
    }
    return {MissCause::Cone, (emitter.kind == LightKind::Spot
                                  ? translatable("core", "it is outside the cone of %1, or at its very edge")
                                  : translatable("core", "it is outside the beam of %1"))
                                 .arg(label)};
}

Message radiusWarning(const Emitter& emitter, const Target& target)
{
    const Probe& probe = nearestProbe(emitter, target);
    const double kept = keptByRadius(emitter, probe);
    if (kept >= 0.5 || emitter.falloffExponent) {
        return {};
    }
    return translatable(
               "core",
               "Its radius of %1 cm takes over half of its light from %2. A larger radius would need less intensity.")
        .arg(emitter.radius)
        .arg(target.name);
}

} // namespace luxbench
