#include "core/solver/sight.h"

#include "core/base/maths.h"
#include "core/solver/direct/direct_light.h"
#include "core/solver/gather/path_tracer.h"
#include "core/solver/parallel.h"

#include <algorithm>
#include <limits>
#include <map>

namespace luxbench {
namespace {

constexpr int sourcePointsPerRay = 4;
constexpr int sourcePointsPerPixel = 32;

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
    return {surface.actor,
            Centimetres(hit.distance),
            ray.origin + ray.direction * hit.distance + hit.normal * lift,
            hit.normal,
            surface.albedo,
            tintOf(surface)};
}

std::vector<std::optional<RayHit>> traceAll(const LightField& field, std::span<const Ray> rays,
                                            bool arePixels)
{
    std::vector<std::optional<RayHit>> hits(rays.size());
    if (arePixels && field.geometry) {
        std::vector<Vec3> directions(rays.size());
        std::ranges::transform(rays, directions.begin(), &Ray::direction);
        const Vec3& eye = rays.front().origin;
        field.geometry->tracer().firstHits(eye, directions, field.geometry->liftAt(eye), hits);
    } else {
        std::ranges::transform(rays, hits.begin(), [&field](const Ray& ray) { return trace(field, ray); });
    }
    return hits;
}

/// One run of rays, which a thread lights together.
class Run {
public:
    Run(const LightField& field, std::span<const Ray> rays, std::span<Sight> sights,
        const std::vector<Emitter>& skies, bool arePixels)
        : field_(field), sights_(sights), probes_(rays.size()), nitsPerLux_(rays.size())
    {
        const std::vector<std::optional<RayHit>> hits = traceAll(field, rays, arePixels);
        for (std::size_t index = 0; index < rays.size(); ++index) {
            if (const std::optional<RayHit>& hit = hits[index]) {
                const Surface& surface = field.geometry->surface(hit->surface);
                const SurfaceHit seen = describe(field, rays[index], *hit);
                sights[index] = {Rgb::Constant(surface.emission.value()), seen};
                probes_[index] = {seen.point, seen.normal};
                nitsPerLux_[index] = seen.tint * (surface.albedo / pi);
                byChannels_[surface.channels].push_back(index);
                continue;
            }
            for (const Emitter& sky : skies) {
                sights[index].luminance += skyColourTowards(sky, rays[index].direction);
            }
        }
    }

    /// Those sights get no other light.
    void addKnown(const KnownLux& known, std::size_t firstRay)
    {
        for (auto& [channels, chosen] : byChannels_) {
            std::erase_if(chosen, [&](std::size_t index) {
                const std::optional<SurfaceHit>& hit = sights_[index].hit;
                const std::optional<Rgb> lux = hit ? known(firstRay + index, *hit) : std::nullopt;
                addLux(index, lux.value_or(Rgb::Zero()));
                return lux.has_value();
            });
        }
        std::erase_if(byChannels_, [](const auto& entry) { return entry.second.empty(); });
    }

    void addDirect(const SourceSampling& sampling, bool isTile, const std::stop_token& stop)
    {
        Batch batch;
        for (const auto& [channels, chosen] : byChannels_) {
            for (Indices& members : batchMembersOf(probes_, chosen)) {
                std::ranges::sort(members);
                fillBatch(batch, probes_, members, field_.geometry.get());
                batch.channels = channels;
                batch.isFineTile = isTile && isSmallAndFlat(batch);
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
                for (const Deposit& deposit : tracer.trace(start, {scrambled(firstRay + index), pass})) {
                    sights_[index].gathered += deposit.colour * deposit.lux * nitsPerLux_[index];
                }
                sights_[index].luminance += sights_[index].gathered;
            }
        }
    }

private:
    [[nodiscard]] bool isSmallAndFlat(const Batch& batch) const
    {
        constexpr double maxDiagonalCm = 150.0;
        const Probe& first = probes_.front();
        return batch.count == kernels::batchSize && batch.bounds.diagonal().norm() < maxDiagonalCm &&
               std::ranges::all_of(
                   probes_,
                   [&first](const Probe& probe) {
                       return probe.normal.dot(first.normal) > 0.999 &&
                              std::abs((probe.point - first.point).dot(first.normal)) < 0.1;
                   });
    }

    void addLux(std::size_t index, const Rgb& lux)
    {
        sights_[index].directLux += lux;
        sights_[index].luminance += lux * nitsPerLux_[index];
    }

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
            addLux(members[lane], Rgb(sums[0][lane], sums[1][lane], sums[2][lane]));
        }
    }

    const LightField& field_;
    std::span<Sight> sights_;
    std::vector<Probe> probes_;
    std::vector<Rgb> nitsPerLux_;
    std::map<unsigned, Indices> byChannels_; ///< The rays that hit something.
};

bool look(const LightField& field, std::span<const Ray> rays, int pass, const SolveOptions& options,
          bool arePixels, const std::function<void(std::size_t, std::span<const Sight>)>& take,
          const KnownLux& known = {})
{
    std::vector<Emitter> skies;
    std::ranges::copy_if(field.emitters, std::back_inserter(skies),
                         [](const Emitter& emitter) { return emitter.kind == LightKind::Sky; });
    if (field.visibleSky) {
        skies = {*field.visibleSky};
    }
    const std::optional<PathLights> lights =
        needsSampling(field) ? std::optional(PathLights(field)) : std::nullopt;
    const auto passIndex = static_cast<std::uint64_t>(pass);
    // Pixels share their points of a source, so each pass needs enough for a shadow with no steps.
    const int points = options.effort < 1.0 ? 1 : arePixels ? sourcePointsPerPixel : sourcePointsPerRay;
    const SourceSampling sampling{points, std::min(points, sourcePointsPerPixel / 4), 0,
                                  passIndex * static_cast<std::uint64_t>(points), arePixels ? 1 : 0};
    // Where much is known, only a longer run leaves enough to fill a batch.
    const std::size_t runSize = (known ? 4 : 1) * kernels::batchSize;
    forEachIndex((rays.size() + runSize - 1) / runSize, options.threads, [&](std::size_t index) {
        if (options.stop.stop_requested()) {
            return;
        }
        const std::size_t first = index * runSize;
        std::vector<Sight> sights(std::min(runSize, rays.size() - first));
        Run run(field, rays.subspan(first, sights.size()), sights, skies, arePixels);
        if (known) {
            run.addKnown(known, first);
        }
        run.addDirect(sampling, arePixels && !known, options.stop);
        if (lights) {
            run.addGathered(*lights, first, passIndex);
        }
        if (!options.stop.stop_requested()) {
            take(first, sights);
        }
    });
    return !options.stop.stop_requested();
}

} // namespace

std::optional<SurfaceHit> firstHit(const LightField& field, const Ray& ray)
{
    const std::optional<RayHit> hit = trace(field, ray);
    return hit ? std::optional(describe(field, ray, *hit)) : std::nullopt;
}

std::optional<std::vector<Sight>> lookAlong(const LightField& field, std::span<const Ray> rays, int pass,
                                            const SolveOptions& options)
{
    std::vector<Sight> sights(rays.size());
    const auto keep = [&sights](std::size_t first, std::span<const Sight> run) {
        std::ranges::copy(run, &sights[first]);
    };
    return look(field, rays, pass, options, false, keep) ? std::optional(std::move(sights)) : std::nullopt;
}

bool lookThroughPixels(const LightField& field, std::span<const Ray> rays, int pass,
                       const SolveOptions& options,
                       const std::function<void(std::size_t, std::span<const Sight>)>& take,
                       const KnownLux& known)
{
    return look(field, rays, pass, options, true, take, known);
}

} // namespace luxbench
