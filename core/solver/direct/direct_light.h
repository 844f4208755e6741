#pragma once

#include "core/solver/direct/shadows.h"
#include "core/solver/direct/unshadowed.h"
#include "core/solver/solve.h"

// Light that comes straight from an emitter, shadowed as the field says. A sky that shapes can hide is not
// here: it is gathered.
namespace luxbench {

/// A sky lights every channel.
bool isOnChannels(const Emitter& emitter, unsigned channels);

/// Whether the field's shapes can shade this emitter.
bool isShadowed(const LightField& field, const Emitter& emitter);
bool isHiddenSky(const LightField& field, const Emitter& emitter);

SourceSampling samplingForGrids(double effort);
SourceSampling samplingForProbes(double effort);

/// Those emitters that give direct light somewhere in `bounds`.
Indices emittersReaching(const LightField& field, std::span<const Emitter> emitters, const Box3& bounds);

/// One emitter's light on one batch, which is worked out when it is asked for.
struct BatchLight {
    UnshadowedLight& light;
    const Shadows* shadows; ///< Null where nothing is in the way.
    const Batch& batch;
    const SourceSampling& sampling;

    [[nodiscard]] kernels::Lanes lux() const;
    void addTo(kernels::Sums& sums, float factor) const;
};

using TakeLux = std::function<void(std::size_t emitter, std::size_t batch, const BatchLight& light)>;

/// Calls `take` for each of the `chosen` emitters in turn, and each batch that it may light.
void shineOn(const LightField& field, std::span<const Emitter> emitters, const Indices& chosen,
             std::span<const Batch> batches, const SourceSampling& sampling, const TakeLux& take,
             const std::stop_token& stop = {});

/// The pieces of a grid that are solved one to a thread. They depend on the grid alone.
std::vector<Tile> blocksOf(const Grid& grid);

struct LitTile {
    Tile tile;
    kernels::Sums lux{};
};

/// The lux of `emitters` over a block, those before `firstAdded` counting negative. Empty if none reaches it.
std::vector<LitTile> lightBlock(const LightField& field, std::span<const Emitter> emitters,
                                std::size_t firstAdded, const Grid& grid, const Tile& block,
                                const SolveOptions& options);

/// Empty if it was stopped.
std::optional<LuxMap> solveDirect(const LightField& field, const Grid& grid, const SolveOptions& options);

using TakeProbeLux = std::function<void(std::size_t probe, std::size_t emitter, double lux)>;

/// All the calls of `take` for one probe come from one thread, in the order of the emitters.
void solveDirect(const LightField& field, std::span<const Probe> probes, const SolveOptions& options,
                 const TakeProbeLux& take);

/// The plain formula, times the share of the source that is seen.
Lux shadowedIlluminance(const LightField& field, const Emitter& emitter, const Probe& probe);

} // namespace luxbench
