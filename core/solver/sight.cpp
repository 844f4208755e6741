#include "core/solver/sight.h"

#include "core/base/maths.h"
#include "core/solver/direct/direct_light.h"
#include "core/solver/gather/path_tracer.h"
#include "core/solver/parallel.h"

#include <limits>
#include <map>

namespace luxbench {
namespace {

constexpr int sourcePointsPerPass = 4;

std::optional<RayHit> trace(const LightField& field, const Ray& ray)
{
    if (!field.geometry) {
        return std::nullopt;
    }
    // A sensor may lie on a surface, and does not see that one.
    return field.geometry->tracer().firstHit(ray.origin, ray.direction, everySurface,
                                             field.geometry->liftAt(ray.origin),
                                             std::numeric_limits<double>::infinity());
}

SurfaceHit describe(const LightField& field, const Ray& ray, const RayHit& hit)
{
    const Surface& surface = field.geometry->surface(hit.surface);
    // From far away a float distance can end under the surface, where it is dark.
    const double lift = field.geometry->liftAt(ray.origin) / 2.0;
    return {surface.actor, Centimetres(hit.distance),
            ray.origin + ray.direction * hit.distance + hit.normal * lift, hit.normal, surface.albedo};
}

/// One run of rays, which a thread lights together.
class Run {
public:
    Run(const LightField& field, std::span<const Ray> rays, std::span<Sight> sights,
        const std::vector<Emitter>& skies)
        : field_(field), sights_(sights), probes_(rays.size()), nitsPerLux_(rays.size())
    {
        for (std::size_t index = 0; index < rays.size(); ++index) {
            if (const std::optional<RayHit> hit = trace(field, rays[index])) {
                const Surface& surface = field.geometry->surface(hit->surface);
                const SurfaceHit seen = describe(field, rays[index], *hit);
                sights[index] = {Rgb::Constant(surface.emission.value()), seen};
                probes_[index] = {seen.point, seen.normal};
                nitsPerLux_[index] = surface.albedo / pi;
                byChannels_[surface.channels].push_back(index);
                continue;
            }
            for (const Emitter& sky : skies) {
                sights[index].luminance += sky.colour * skyLuminance(sky, rays[index].direction).value();
            }
        }
    }

    void addDirect(const SourceSampling& sampling, const std::stop_token& stop)
    {
        Batch batch;
        for (const auto& [channels, chosen] : byChannels_) {
            for (const Indices& members : batchMembersOf(probes_, chosen)) {
                fillBatch(batch, probes_, members, field_.geometry.get());
                batch.channels = channels;
                addDirect(batch, members, sampling, stop);
            }
        }
    }

    void addGathered(const PathLights& lights, std::size_t firstRay, std::uint64_t pass)
    {
        for (const auto& [channels, chosen] : byChannels_) {
            PathTracer tracer(lights, probes_[chosen[chosen.size() / 2]].point);
            for (const std::size_t index : chosen) {
                const auto& [point, normal] = probes_[index];
                const Probe start{point + normal * field_.geometry->liftAt(point), normal};
                for (const auto& [emitter, lux] : tracer.trace(start, {scrambled(firstRay + index), pass})) {
                    const bool isLight = emitter < field_.emitters.size();
                    sights_[index].gathered +=
                        (isLight ? field_.emitters[emitter].colour : Rgb(Rgb::Ones())) *
                        (lux * nitsPerLux_[index]);
                }
                sights_[index].luminance += sights_[index].gathered;
            }
        }
    }

private:
    void addDirect(const Batch& batch, const Indices& members, const SourceSampling& sampling,
                   const std::stop_token& stop)
    {
        std::array<kernels::Sums, 3> sums{};
        const auto add = [&](std::size_t emitter, std::size_t, const BatchLight& light) {
            const kernels::Lanes lux = light.lux();
            const kernels::Float3 colour = toFloats(field_.emitters[emitter].colour.matrix());
            for (std::size_t primary = 0; primary < 3; ++primary) {
                kernels::accumulate(lux, batch.receivers.paddedCount, colour[primary], sums[primary]);
            }
        };
        shineOn(field_, field_.emitters, emittersReaching(field_, field_.emitters, batch.bounds), {&batch, 1},
                sampling, add, stop);
        for (std::size_t lane = 0; lane < members.size(); ++lane) {
            sights_[members[lane]].luminance +=
                Rgb(sums[0][lane], sums[1][lane], sums[2][lane]) * nitsPerLux_[members[lane]];
        }
    }

    const LightField& field_;
    std::span<Sight> sights_;
    std::vector<Probe> probes_;
    std::vector<double> nitsPerLux_;
    std::map<unsigned, Indices> byChannels_; ///< The rays that hit something.
};

} // namespace

std::optional<SurfaceHit> firstHit(const LightField& field, const Ray& ray)
{
    const std::optional<RayHit> hit = trace(field, ray);
    return hit ? std::optional(describe(field, ray, *hit)) : std::nullopt;
}

std::optional<std::vector<Sight>> lookAlong(const LightField& field, std::span<const Ray> rays, int pass,
                                            const SolveOptions& options)
{
    std::vector<Emitter> skies;
    std::ranges::copy_if(field.emitters, std::back_inserter(skies),
                         [](const Emitter& emitter) { return emitter.kind == LightKind::Sky; });
    const std::optional<PathLights> lights =
        needsSampling(field) ? std::optional(PathLights(field)) : std::nullopt;
    const auto passIndex = static_cast<std::uint64_t>(pass);
    const int points = options.effort < 1.0 ? 1 : sourcePointsPerPass;
    const SourceSampling sampling{points, points, 0, passIndex * sourcePointsPerPass};
    std::vector<Sight> sights(rays.size());
    constexpr std::size_t runSize = kernels::batchSize;
    forEachIndex((rays.size() + runSize - 1) / runSize, options.threads, [&](std::size_t index) {
        if (options.stop.stop_requested()) {
            return;
        }
        const std::size_t first = index * runSize;
        const std::size_t count = std::min(runSize, rays.size() - first);
        Run run(field, rays.subspan(first, count), std::span(sights).subspan(first, count), skies);
        run.addDirect(sampling, options.stop);
        if (lights) {
            run.addGathered(*lights, first, passIndex);
        }
    });
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(sights));
}

} // namespace luxbench
