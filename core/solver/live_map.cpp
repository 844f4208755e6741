#include "core/solver/live_map.h"

#include "core/scene/lighting.h"
#include "core/solver/direct/direct_light.h"
#include "core/solver/parallel.h"

namespace luxbench {
namespace {

/// Empty where an edit was not to a light, or changed which lights count.
std::optional<LightField> withEditedLights(LightField field, const Scene& scene,
                                           const std::vector<const Actor*>& edited)
{
    const Atmosphere* atmosphere = scene.atmosphere();
    for (const Actor* actor : edited) {
        // The sky follows the sun.
        if (!actor->isLocalLight()) {
            return std::nullopt;
        }
        const auto old = std::ranges::find(field.emitters, actor->id, &Emitter::actor);
        const std::optional<Emitter> emitter = emitterOf(*actor, scene.project, atmosphere);
        if (old == field.emitters.end() || !emitter || emitter->strength <= 0.0 ||
            emitter->falloffExponent.has_value() != old->falloffExponent.has_value()) {
            return std::nullopt;
        }
        *old = *emitter;
    }
    const bool namesBakedLight =
        std::ranges::count(field.unevaluated, bakedLightName, &Unevaluated::name) > 0;
    if (namesBakedLight != hasBakedLight(scene)) {
        return std::nullopt;
    }
    return field;
}

/// The emitters that differ as they were, then as they are. Empty where a fresh solve is needed or no slower.
std::optional<std::vector<Emitter>> changedEmitters(const LightField& before, const LightField& after)
{
    if (before.geometry != after.geometry || before.hasShadows != after.hasShadows ||
        before.emitters.size() != after.emitters.size()) {
        return std::nullopt;
    }
    std::vector<Emitter> old;
    std::vector<Emitter> fresh;
    for (std::size_t index = 0; index < after.emitters.size(); ++index) {
        if (!giveSameLux(before.emitters[index], after.emitters[index])) {
            old.push_back(before.emitters[index]);
            fresh.push_back(after.emitters[index]);
        }
    }
    old.insert(old.end(), fresh.begin(), fresh.end());
    return old.size() < after.emitters.size() ? std::optional(std::move(old)) : std::nullopt;
}

} // namespace

void LiveField::update(std::shared_ptr<const Scene> scene)
{
    const auto edited = scene_ ? actorsRelit(*scene_, *scene) : std::nullopt;
    if (!edited || !edited->empty()) {
        std::optional<LightField> field = edited ? withEditedLights(*field_, *scene, *edited) : std::nullopt;
        field_ = std::make_shared<const LightField>(field ? std::move(*field) : lightFieldOf(*scene));
    }
    scene_ = std::move(scene);
}

bool LiveMap::canFollow(const LightField& field, const Grid& grid) const
{
    return field_ && grid == direct_.grid && changedEmitters(*field_, field);
}

bool LiveMap::update(std::shared_ptr<const LightField> field, const Grid& grid, SolveOptions options)
{
    options.effort = effort_;
    if (const auto changed =
            field_ && grid == direct_.grid ? changedEmitters(*field_, *field) : std::nullopt) {
        if (!replace(*field, *changed, options)) {
            return false;
        }
        solvedCount_ = changed->size();
    } else {
        std::optional<LuxMap> map = solveDirect(*field, grid, options);
        if (!map) {
            return false;
        }
        direct_ = std::move(*map);
        solvedCount_ = field->emitters.size();
    }
    field_ = std::move(field);
    return true;
}

bool LiveMap::replace(const LightField& field, std::span<const Emitter> beforeAndAfter,
                      const SolveOptions& options)
{
    const Grid& grid = direct_.grid;
    std::vector<Tile> blocks = blocksOf(grid);
    std::erase_if(blocks, [&](const Tile& block) {
        return emittersReaching(field, beforeAndAfter, boundsOf(grid, block)).empty();
    });
    std::vector<std::vector<LitTile>> changes(blocks.size());
    forEachIndex(blocks.size(), options.threads, [&](std::size_t index) {
        changes[index] =
            lightBlock(field, beforeAndAfter, beforeAndAfter.size() / 2, grid, blocks[index], options);
    });
    if (options.stop.stop_requested()) {
        return false;
    }
    for (const std::vector<LitTile>& block : changes) {
        for (const LitTile& change : block) {
            change.tile.forEachCell(grid, [&](std::size_t lane, std::size_t cell) {
                // The very floats that were added come off again, so only a double's rounding can be left.
                const double lux = direct_.lux[cell] + change.lux[lane];
                direct_.lux[cell] = lux > 1e-9 - 1e-12 * change.lux[lane] ? lux : 0.0;
            });
        }
    }
    return true;
}

} // namespace luxbench
