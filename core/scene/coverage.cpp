#include "core/scene/coverage.h"

#include "core/scene/backdrop/lifting.h"
#include "core/scene/geometry/surfaces.h"
#include "core/scene/properties/value_text.h"
#include "core/scene/scene_lighting.h"
#include "core/scene/unevaluated.h"

#include <algorithm>

namespace luxbench {
namespace {

bool isVisibleShape(const Actor& actor)
{
    return actor.shape() != nullptr && actor.shape()->isVisible;
}

std::size_t visibleInstanceCount(const Scene& scene)
{
    if (!scene.backdrop) {
        return 0;
    }
    const auto isVisibleButTaken = [&scene](ActorId id) {
        const Instance* instance = scene.backdrop->find(id);
        return instance != nullptr && isVisibleShape(scene.backdrop->prototypes()[instance->prototype]);
    };
    return scene.backdrop->visibleCount() -
           static_cast<std::size_t>(std::ranges::count_if(scene.takenInstances, isVisibleButTaken));
}

} // namespace

Message Coverage::summary() const
{
    const Message lights = translatable("core", "%1 of %2 lights").arg(lightsUsed).arg(lightsTotal);
    return meshesTotal == 0
               ? lights
               : translatable("core", "%1 of %2 meshes, %3").arg(meshesUsed).arg(meshesTotal).arg(lights);
}

Coverage coverageOfScene(const Scene& scene)
{
    Coverage coverage{.meshesUsed = visibleInstanceCount(scene)};
    coverage.meshesTotal = coverage.meshesUsed + (scene.level ? scene.level->unusedMeshes.lackingCount() : 0);
    for (const Actor& actor : scene.actors) {
        coverage.meshesTotal += isVisibleShape(actor) ? 1 : 0;
        coverage.meshesUsed += isVisibleShape(actor) && hasKnownForm(*actor.shape()) ? 1 : 0;
        coverage.lightsTotal += actor.light() != nullptr ? 1 : 0;
    }
    coverage.lightsUsed = coverage.lightsTotal - unknownLightsOf(scene).size();
    return coverage;
}

UnusedMeshes unusedMeshesOf(const Scene& scene)
{
    UnusedMeshes unused = scene.level ? scene.level->unusedMeshes : UnusedMeshes();
    for (const Actor& actor : scene.actors) {
        if (isVisibleShape(actor) && !hasKnownForm(*actor.shape())) {
            unused.add(UnusedMeshes::Reason::UnknownForm, actor.label);
        }
    }
    return unused;
}

ActorIds unknownLightsOf(const Scene& scene)
{
    const SceneLighting lighting(scene);
    ActorIds ids;
    for (const Actor& actor : scene.actors) {
        if (actor.light() != nullptr && !lighting.knows(actor)) {
            ids.push_back(actor.id);
        }
    }
    return ids;
}

std::vector<Material> materialsOf(const Scene& scene)
{
    std::map<std::string_view, const Material*> byName;
    const auto add = [&byName](const Actor& actor) {
        if (const Model* model = isVisibleShape(actor) ? modelOf(*actor.shape()) : nullptr) {
            for (const ModelPart& part : model->parts) {
                byName.emplace(part.material.asset, &part.material);
            }
        }
    };
    std::ranges::for_each(scene.actors, add);
    if (scene.backdrop) {
        std::ranges::for_each(scene.backdrop->prototypes(), add);
    }
    byName.erase("");
    std::vector<Material> materials;
    materials.reserve(byName.size());
    for (const auto& [name, material] : byName) {
        materials.push_back(*material);
    }
    return materials;
}

std::vector<CoverageGap> gapsOf(const Scene& scene)
{
    CoverageGap lights{translatable("core", "Lights whose brightness is not known"), {}, true};
    for (const ActorId id : unknownLightsOf(scene)) {
        ++lights.counts[scene.find(id)->label];
    }
    std::vector<CoverageGap> gaps{std::move(lights)};
    const UnusedMeshes unused = unusedMeshesOf(scene);
    for (const auto& [reason, counts] : unused.byReason()) {
        const UnusedReason& described = describe(reason);
        const Message heading = described.isOnPurpose ? translatable("core", "Left out on purpose: %1")
                                                      : translatable("core", "Meshes: %1");
        gaps.push_back({heading.arg(described.cause), counts, !described.isOnPurpose});
    }
    CoverageGap guessed{translatable("core", "Materials whose colour is guessed from a thumbnail")};
    CoverageGap plain{translatable("core", "Materials with no known colour, which take the default albedo")};
    CoverageGap masked{translatable("core", "Masked materials, taken to let %1% of the light through")
                           .arg(100.0 * maskedTransmission)};
    for (const Material& material : materialsOf(scene)) {
        const std::string name = referencedName(material.asset);
        if (material.blend != Blend::Translucent && material.colourSource != ColourSource::Graph) {
            ++(material.colourSource == ColourSource::None ? plain : guessed).counts[name];
        }
        if (material.blend == Blend::Masked) {
            ++masked.counts[name];
        }
    }
    CoverageGap passedOver{translatable("core", "Set in the level, and not evaluated")};
    for (const Unevaluated& one : unevaluatedIn(scene)) {
        ++passedOver.counts[one.name];
    }
    gaps.insert(gaps.end(), {passedOver, masked, guessed, plain});
    std::erase_if(gaps, [](const CoverageGap& gap) { return gap.counts.empty(); });
    std::ranges::stable_partition(gaps, &CoverageGap::isLacking);
    return gaps;
}

} // namespace luxbench
