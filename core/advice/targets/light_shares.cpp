#include "core/advice/targets/light_shares.h"

#include "core/advice/radii/radius_advice.h"
#include "core/solver/beam.h"
#include "core/solver/direct/direct_light.h"
#include "core/solver/sight.h"

#include <algorithm>
#include <array>
#include <utility>

namespace luxbench {
namespace {

constexpr double leastKeptByRadius = 0.05;
constexpr double leastDelivered = 0.01;
constexpr std::size_t maxSketchedCells = 2048;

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

/// The shares of each probe, with none judged for its reach.
std::vector<TargetLight> lightOnProbes(const LightField& field, std::span<const Probe> probes,
                                       const SolveOptions& options)
{
    std::vector<TargetLight> lights(probes.size());
    if (!needsSampling(field)) {
        solveDirect(field, probes, options, [&lights](std::size_t probe, std::size_t emitter, double lux) {
            lights[probe].shares.push_back({emitter, lux});
        });
    } else if (const std::optional<Contributions> solved = solveContributions(field, probes, options)) {
        for (Eigen::Index row = 0; TargetLight& light : lights) {
            for (Eigen::Index column = 0; column < solved->fromEmitters.cols(); ++column) {
                if (const double lux = solved->fromEmitters(row, column); lux > 0.0) {
                    light.shares.push_back({static_cast<std::size_t>(column), lux});
                }
            }
            light.fromSurfaces = solved->fromSurfaces[row++];
        }
    }
    return lights;
}

/// Takes the mean over one target's probes after another's.
class ShareSums {
public:
    explicit ShareSums(const LightField& field) : field_(field), byEmitter_(field.emitters.size()) {}

    void add(const Probe& probe, const TargetLight& light)
    {
        for (const Share& share : light.shares) {
            Share& sum = byEmitter_[share.emitter];
            if (sum.lux == 0.0) {
                givers_.push_back(share.emitter);
            }
            sum.lux += share.lux;
            sum.isWithinReach =
                sum.isWithinReach || isWithinReach(field_.emitters[share.emitter], probe, share.lux);
        }
        fromSurfaces_ += light.fromSurfaces;
        ++count_;
    }

    [[nodiscard]] std::size_t count() const { return count_; }

    /// And starts again.
    TargetLight takeMean()
    {
        const auto count = static_cast<double>(std::exchange(count_, 0));
        TargetLight mean{.shares = {}, .fromSurfaces = std::exchange(fromSurfaces_, 0.0) / count};
        std::ranges::sort(givers_);
        for (const std::size_t emitter : std::exchange(givers_, {})) {
            const Share sum = std::exchange(byEmitter_[emitter], {});
            mean.shares.push_back({emitter, sum.lux / count, sum.isWithinReach});
        }
        return mean;
    }

private:
    const LightField& field_;
    std::vector<Share> byEmitter_;
    std::vector<std::size_t> givers_;
    double fromSurfaces_ = 0.0;
    std::size_t count_ = 0;
};

double meanLuxOver(const Grid& grid, const LightField& field, const SolveOptions& options)
{
    return statisticsOf(solveGrid(field, grid, options).value_or(LuxMap()).lux).mean.value();
}

/// The sums are exact. How the free sum is shared out comes from direct light on a few of the cells, and is
/// only for saying which lights reach. Empty if those cells find none that does.
std::optional<TargetLight> lightOnLargeGrid(const LightField& field, const Grid& grid,
                                            const std::vector<bool>& isFree, const SolveOptions& options)
{
    LightField direct = field;
    direct.hasBounce = false;
    SolveOptions rough = options;
    rough.effort = 0.01;
    const std::array sketch{targetOver(coarsened(grid, maxSketchedCells), {}, Lux())};
    TargetLight light = lightOnTargets(direct, sketch, rough).value_or(std::vector<TargetLight>(1)).front();
    std::erase_if(light.shares, [&isFree](const Share& share) { return !isFree[share.emitter]; });
    if (std::ranges::none_of(light.shares, &Share::isWithinReach)) {
        return std::nullopt;
    }
    LightField staying = field;
    staying.emitters.clear();
    for (std::size_t emitter = 0; emitter < isFree.size(); ++emitter) {
        if (!isFree[emitter]) {
            staying.emitters.push_back(field.emitters[emitter]);
        }
    }
    // With no lights and no bounce, only a glowing surface needs sampling.
    direct.emitters.clear();
    light.fromSurfaces =
        staying.emitters.empty() && !needsSampling(direct) ? 0.0 : meanLuxOver(grid, staying, options);
    const double freeLux = std::max(meanLuxOver(grid, field, options) - light.fromSurfaces, 0.0);
    double sketchedLux = 0.0;
    for (const Share& share : light.shares) {
        sketchedLux += share.lux;
    }
    for (Share& share : light.shares) {
        share.lux *= freeLux / sketchedLux;
    }
    return light;
}

const Probe& nearestProbe(const Emitter& emitter, const Target& target)
{
    if (target.grid && target.isGrid()) {
        const Grid& grid = *target.grid;
        const auto cellAlong = [&](const Vec3& side, int count) {
            const double share =
                side.isZero() ? 0.0 : (emitter.position - grid.corner).dot(side) / side.squaredNorm();
            return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0));
        };
        return target
            .probes[grid.indexOf(cellAlong(grid.across, grid.columns), cellAlong(grid.along, grid.rows))];
    }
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
    std::vector<TargetLight> lights;
    ShareSums sums(field);
    std::vector<Probe> batch;
    const auto solveBatch = [&] {
        const std::vector<TargetLight> solved = lightOnProbes(field, batch, options);
        for (std::size_t at = 0; at < batch.size(); ++at) {
            sums.add(batch[at], solved[at]);
            if (sums.count() == targets[lights.size()].probes.size()) {
                lights.push_back(sums.takeMean());
            }
        }
        batch.clear();
    };
    for (const Target& target : targets) {
        for (const Probe& probe : target.probes) {
            if (batch.size() == batchSize) {
                solveBatch();
            }
            batch.push_back(probe);
        }
    }
    solveBatch();
    lights.resize(targets.size());
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(lights));
}

std::optional<std::vector<TargetLight>> lightOnTargetsTogether(const LightField& field,
                                                               std::span<const Target> targets,
                                                               const std::vector<bool>& isFree,
                                                               const SolveOptions& options)
{
    std::vector<std::optional<TargetLight>> ofGrids;
    std::vector<Target> others;
    for (const Target& target : targets) {
        const bool isLarge = target.isGrid() && target.probes.size() > maxSketchedCells;
        if (!ofGrids.emplace_back(isLarge && target.grid
                                      ? lightOnLargeGrid(field, *target.grid, isFree, options)
                                      : std::nullopt)) {
            others.push_back(target);
        }
    }
    std::optional<std::vector<TargetLight>> ofOthers = lightOnTargets(field, others, options);
    if (!ofOthers) {
        return std::nullopt;
    }
    std::vector<TargetLight> lights;
    lights.reserve(targets.size());
    for (auto other = ofOthers->begin(); std::optional<TargetLight>& own : ofGrids) {
        lights.push_back(std::move(own ? *own : *other++));
    }
    return lights;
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
