#include "core/solver/direct/direct_light.h"

#include "core/solver/parallel.h"

#include <cmath>
#include <numeric>

namespace luxbench {
namespace {

SourceSampling scaledSampling(int count, int pilotCount, double effort)
{
    const auto scaled = [effort](int number) {
        return static_cast<int>(std::clamp(number * effort, 1.0, 65536.0));
    };
    // A few points would shift the shadow more than they soften it.
    return scaled(count) < 8 ? SourceSampling()
                             : SourceSampling{scaled(count), std::max(scaled(pilotCount), 8)};
}

/// The surfaces that could shade `rayStarts` from any of the emitters, out of `among` or else all.
Indices surfacesNear(const LightField& field, std::span<const Emitter> emitters, const Indices& chosen,
                     const Box3& rayStarts, const Indices* among = nullptr)
{
    Box3 region;
    for (const std::size_t index : chosen) {
        const Emitter& emitter = emitters[index];
        if (isShadowed(field, emitter)) {
            const Vec3 extent = Vec3::Constant(sourceExtentOf(emitter) + 1.0);
            region.extend(rayStarts).extend(isLocal(emitter.kind)
                                                ? Box3(emitter.position - extent, emitter.position + extent)
                                                : field.geometry->bounds());
        }
    }
    if (region.isEmpty()) {
        return {};
    }
    if (among == nullptr) {
        return field.geometry->surfacesIn(region);
    }
    Indices surfaces;
    std::ranges::copy_if(*among, std::back_inserter(surfaces), [&](std::size_t index) {
        return region.intersects(field.geometry->box(index).inWorld);
    });
    return surfaces;
}

void shineAmong(const LightField& field, std::span<const Emitter> emitters, const Indices& chosen,
                std::span<const Batch> batches, const SourceSampling& sampling, const TakeLux& take,
                const std::stop_token& stop, const Indices* among)
{
    Box3 rayStarts;
    for (const Batch& batch : batches) {
        rayStarts.extend(batch.rayStarts);
    }
    const Indices surfaces = surfacesNear(field, emitters, chosen, rayStarts, among);
    for (const std::size_t index : chosen) {
        const Emitter& emitter = emitters[index];
        UnshadowedLight light(emitter);
        std::optional<Shadows> shadows;
        if (isShadowed(field, emitter)) {
            shadows.emplace(*field.geometry, emitter, rayStarts, surfaces);
        }
        const bool reachesAll = reachesAllOf(emitter, rayStarts);
        for (std::size_t at = 0; at < batches.size() && !stop.stop_requested(); ++at) {
            const Batch& batch = batches[at];
            if (isOnChannels(emitter, batch.channels) && (reachesAll || canReach(emitter, batch.bounds))) {
                take(index, at,
                     {light, shadows && shadows->fallOn(batch) ? &*shadows : nullptr, batch, sampling});
            }
        }
    }
}

std::vector<LitTile> lightBlockAmong(const LightField& field, std::span<const Emitter> emitters,
                                     std::size_t firstAdded, const Grid& grid, const Tile& block,
                                     const SolveOptions& options, const Indices* among)
{
    const Indices chosen =
        options.stop.stop_requested() ? Indices() : emittersReaching(field, emitters, boundsOf(grid, block));
    if (chosen.empty()) {
        return {};
    }
    // Kept, since it is too large to clear for each block.
    thread_local std::vector<Batch> batches;
    std::vector<Tile> tiles = block.splitInto(batchSide);
    std::erase_if(tiles, [&](const Tile& tile) {
        const Box3 bounds = boundsOf(grid, tile);
        return std::ranges::none_of(chosen,
                                    [&](std::size_t index) { return canReach(emitters[index], bounds); });
    });
    if (tiles.empty()) {
        return {};
    }
    batches.resize(std::max(batches.size(), tiles.size()));
    std::vector<LitTile> lit(tiles.size());
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        lit[at].tile = tiles[at];
        fillBatch(batches[at], grid, tiles[at], field.geometry.get());
    }
    const auto add = [&](std::size_t emitter, std::size_t at, const BatchLight& light) {
        light.addTo(lit[at].lux, emitter < firstAdded ? -1.0F : 1.0F);
    };
    shineAmong(field, emitters, chosen, std::span(batches).first(tiles.size()),
               samplingForGrids(options.effort), add, options.stop, among);
    return lit;
}

/// What bears on a square of many blocks, so that no block looks through all of a large level.
struct District {
    std::vector<Emitter> emitters;
    Indices surfaces;
};

District districtOf(const LightField& field, const Box3& bounds)
{
    const Indices chosen = emittersReaching(field, field.emitters, bounds);
    District district;
    for (const std::size_t index : chosen) {
        district.emitters.push_back(field.emitters[index]);
    }
    if (field.geometry) {
        const Vec3 lift =
            Vec3::Constant(field.geometry->liftAt(bounds.min()) + field.geometry->liftAt(bounds.max()));
        district.surfaces =
            surfacesNear(field, field.emitters, chosen, Box3(bounds.min() - lift, bounds.max() + lift));
    }
    return district;
}

} // namespace

bool isOnChannels(const Emitter& emitter, unsigned channels)
{
    return emitter.kind == LightKind::Sky || (emitter.channels & channels) != 0;
}

bool isShadowed(const LightField& field, const Emitter& emitter)
{
    return field.hasShadows && emitter.castsShadows && field.geometry && field.geometry->castsShadows();
}

bool isHiddenSky(const LightField& field, const Emitter& emitter)
{
    return emitter.kind == LightKind::Sky && isShadowed(field, emitter);
}

SourceSampling samplingForGrids(double effort)
{
    SourceSampling sampling = scaledSampling(128, 32, effort);
    // Far more effort than usual asks for a reference, in which no receiver leans on its neighbours.
    sampling.meshSets = effort < 8.0 ? static_cast<int>(std::ceil(effort)) : 0;
    return sampling;
}

SourceSampling samplingForProbes(double effort)
{
    return scaledSampling(1024, 128, effort);
}

Indices emittersReaching(const LightField& field, std::span<const Emitter> emitters, const Box3& bounds)
{
    Indices chosen;
    for (std::size_t index = 0; index < emitters.size(); ++index) {
        if (canReach(emitters[index], bounds) && !isHiddenSky(field, emitters[index])) {
            chosen.push_back(index);
        }
    }
    return chosen;
}

kernels::Lanes BatchLight::lux() const
{
    kernels::Lanes lanes;
    light.shineOn(batch, lanes);
    if (shadows != nullptr) {
        shadows->castOn(batch, sampling, lanes);
    }
    return lanes;
}

void BatchLight::addTo(kernels::Sums& sums, float factor) const
{
    if (shadows == nullptr) {
        light.addTo(batch, factor, sums);
    } else {
        kernels::accumulate(lux(), batch.receivers.paddedCount, factor, sums);
    }
}

void shineOn(const LightField& field, std::span<const Emitter> emitters, const Indices& chosen,
             std::span<const Batch> batches, const SourceSampling& sampling, const TakeLux& take,
             const std::stop_token& stop)
{
    shineAmong(field, emitters, chosen, batches, sampling, take, stop, nullptr);
}

std::vector<Tile> blocksOf(const Grid& grid)
{
    // Large blocks share more culling, but every core must have several.
    constexpr std::size_t leastBlocks = 48;
    int side = 4 * batchSide;
    while (side > batchSide && grid.cellCount() < leastBlocks * static_cast<std::size_t>(side * side)) {
        side /= 2;
    }
    return wholeOf(grid).splitInto(side);
}

std::vector<LitTile> lightBlock(const LightField& field, std::span<const Emitter> emitters,
                                std::size_t firstAdded, const Grid& grid, const Tile& block,
                                const SolveOptions& options)
{
    return lightBlockAmong(field, emitters, firstAdded, grid, block, options, nullptr);
}

std::optional<LuxMap> solveDirect(const LightField& field, const Grid& grid, const SolveOptions& options)
{
    constexpr int districtSide = 24 * batchSide;
    LuxMap map{grid, std::vector<double>(grid.cellCount())};
    const std::vector<Tile> squares = wholeOf(grid).splitInto(districtSide);
    std::vector<District> districts(squares.size());
    forEachIndex(squares.size(), options.threads, [&](std::size_t index) {
        districts[index] = districtOf(field, boundsOf(grid, squares[index]));
    });
    const int districtsAcross = (grid.columns + districtSide - 1) / districtSide;
    const std::vector<Tile> blocks = blocksOf(grid);
    forEachIndex(blocks.size(), options.threads, [&](std::size_t index) {
        const Tile& block = blocks[index];
        const int place = block.firstRow / districtSide * districtsAcross + block.firstColumn / districtSide;
        const District& district = districts[static_cast<std::size_t>(place)];
        for (const LitTile& lit :
             lightBlockAmong(field, district.emitters, 0, grid, block, options, &district.surfaces)) {
            lit.tile.forEachCell(grid,
                                 [&](std::size_t lane, std::size_t cell) { map.lux[cell] = lit.lux[lane]; });
        }
    });
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(map));
}

void solveDirect(const LightField& field, std::span<const Probe> probes, const SolveOptions& options,
                 const TakeProbeLux& take)
{
    Indices all(probes.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    const std::vector<Indices> parts = batchMembersOf(probes, std::move(all));
    forEachIndex(parts.size(), options.threads, [&](std::size_t part) {
        const Indices& members = parts[part];
        Batch batch;
        fillBatch(batch, probes, members, field.geometry.get());
        const auto pass = [&](std::size_t emitter, std::size_t, const BatchLight& light) {
            const kernels::Lanes lux = light.lux();
            for (std::size_t lane = 0; lane < members.size(); ++lane) {
                if (lux[lane] > 0.0F) {
                    take(members[lane], emitter, lux[lane]);
                }
            }
        };
        shineOn(field, field.emitters, emittersReaching(field, field.emitters, batch.bounds), {&batch, 1},
                samplingForProbes(options.effort), pass, options.stop);
    });
}

Lux shadowedIlluminance(const LightField& field, const Emitter& emitter, const Probe& probe)
{
    const Lux lux = isOnChannels(emitter, meterChannels) && !isHiddenSky(field, emitter)
                        ? illuminance(emitter, probe.point, probe.normal)
                        : Lux();
    if (lux == Lux() || !isShadowed(field, emitter)) {
        return lux;
    }
    Batch batch;
    fillBatch(batch, {&probe, 1}, {0}, field.geometry.get());
    kernels::Lanes seen{};
    seen[0] = 1.0F;
    Shadows shadows(*field.geometry, emitter, batch.rayStarts,
                    surfacesNear(field, {&emitter, 1}, {0}, batch.rayStarts));
    if (shadows.fallOn(batch)) {
        shadows.castOn(batch, samplingForProbes(1.0), seen);
    }
    return lux * static_cast<double>(seen[0]);
}

} // namespace luxbench
