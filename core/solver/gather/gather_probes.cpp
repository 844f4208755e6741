#include "core/base/maths.h"
#include "core/solver/gather/gather.h"
#include "core/solver/gather/path_tracer.h"
#include "core/solver/parallel.h"
#include "core/solver/rays/scene_geometry.h"

#include <bit>

namespace luxbench {
namespace {

/// Paths in one sequence are not independent, so noise is judged between several sequences.
constexpr int sequenceCount = 16;
constexpr double wantedNoise = 0.002;
/// Below 1, so that bounce can still be told from the difference of two readings.
constexpr double directShare = 0.1;
constexpr double leastPaths = 2048.0;
constexpr double mostPaths = 262'144.0;
constexpr double pathsForAllProbes = 4e6;

/// From its place and not its place in the list, so that a meter reads the same in any company.
std::uint64_t seedOf(const Probe& probe)
{
    std::uint64_t seed = 0;
    for (const double coordinate : probe.point) {
        seed = scrambled(seed ^ std::bit_cast<std::uint64_t>(coordinate + 0.0));
    }
    return seed;
}

struct PathCounts {
    std::uint64_t first = 0; ///< In each sequence.
    std::uint64_t most = 0;
};

Eigen::VectorXd gather(const PathLights& lights, const Probe& probe, double directLux, PathCounts counts,
                       const std::stop_token& stop)
{
    PathTracer tracer(lights, probe.point);
    const Probe start{lights.field.geometry->startFor(probe.point, probe.normal), probe.normal};
    const std::uint64_t seed = seedOf(probe);
    Eigen::VectorXd bySource = Eigen::VectorXd::Zero(std::ssize(lights.field.emitters) + 1);
    Eigen::Array<double, sequenceCount, 1> bySequence = decltype(bySequence)::Zero();
    std::uint64_t done = 0;
    for (std::uint64_t end = counts.first; done < counts.most;
         end = std::min(end + end / 2 + 1, counts.most)) {
        for (int sequence = 0; sequence < sequenceCount && !stop.stop_requested(); ++sequence) {
            const std::uint64_t ownSeed = scrambled(seed + static_cast<std::uint64_t>(sequence));
            for (std::uint64_t index = done; index < end; ++index) {
                for (const Deposit& deposit : tracer.trace(start, {ownSeed, index})) {
                    bySource[static_cast<Eigen::Index>(deposit.emitter)] += deposit.lux;
                    bySequence[sequence] += deposit.lux;
                }
            }
        }
        done = end;
        const double mean = bySequence.mean();
        const double variance = (bySequence - mean).square().sum() / (sequenceCount * (sequenceCount - 1));
        // Nothing found so far may only mean that the opening is small.
        const bool hasLooked = mean > 0.0 || done >= 8 * counts.first;
        if (hasLooked &&
            variance <= square(wantedNoise * (mean + directShare * directLux * static_cast<double>(done)))) {
            break;
        }
    }
    return bySource / static_cast<double>(done * sequenceCount);
}

} // namespace

void gatherAt(const LightField& field, std::span<const Probe> probes, std::span<const double> directLux,
              const SolveOptions& options, const TakeGathered& take)
{
    const auto inEachSequence = [&options](double paths) {
        return static_cast<std::uint64_t>(std::max(paths * options.effort / sequenceCount, 1.0));
    };
    const double share = pathsForAllProbes / static_cast<double>(probes.size() + 1);
    const PathCounts counts{inEachSequence(leastPaths),
                            inEachSequence(std::clamp(share, leastPaths, mostPaths))};
    const PathLights lights(field);
    forEachIndex(probes.size(), options.threads, [&](std::size_t index) {
        if (!options.stop.stop_requested()) {
            take(index, gather(lights, probes[index], directLux[index], counts, options.stop));
        }
    });
}

} // namespace luxbench
