#include "core/advice/radii/light_cost.h"

#include "core/advice/radii/light_overlap.h"
#include "core/advice/radii/overlap_map.h"
#include "core/advice/radii/recommended_radius.h"
#include "core/scene/blueprint_values.h"
#include "core/solver/parallel.h"
#include "core/solver/rays/clusters.h"
#include "core/solver/rays/scene_geometry.h"

#include <unordered_map>

namespace luxbench {
namespace {

int shadowCastersIn(const BoundingSphere& sphere, const LightField& field)
{
    std::set<ActorId> casters;
    for (const std::size_t index :
         field.geometry ? field.geometry->surfacesIn(boxAround(sphere.centre, sphere.radiusCm)) : Indices()) {
        const SurfaceBox& box = field.geometry->box(index);
        const Surface& surface = field.geometry->surface(index);
        if (surface.castsShadow && surface.blend != Blend::Translucent &&
            box.inWorld.exteriorDistance(sphere.centre) < sphere.radiusCm) {
            casters.insert(surface.actor);
        }
    }
    return static_cast<int>(casters.size());
}

LightCost costOfReach(const LightReach& reach, const Scene& scene, const LightField& field,
                      const LightOverlap& overlap)
{
    constexpr double cubeFaces = 6.0;
    constexpr double lightsThatDouble = 4.0;
    const Light& light = *reach.actor->light();
    const BoundingSphere sphere = sphereAround(reach);
    LightCost cost{.actor = reach.actor->id,
                   .label = reach.actor->label,
                   .mobility = light.mobility,
                   .castsShadows = light.castsShadows,
                   .radius = Centimetres(reach.radiusCm),
                   .overlap = overlap.of(reach.actor->id, Centimetres(reach.radiusCm)),
                   .shadowCasters = light.castsShadows ? shadowCastersIn(sphere, field) : 0,
                   .squareMetres = pi * square(sphere.radiusCm) / squareCentimetresPerSquareMetre};
    if (light.mobility != Mobility::Static || !scene.project.allowsStaticLighting) {
        // Shadows are a pass of their own over the light's area.
        cost.score =
            cost.squareMetres * (light.castsShadows ? 2.0 : 1.0) * (1.0 + cost.overlap / lightsThatDouble) +
            cost.shadowCasters * (light.kind == LightKind::Spot ? 1.0 : cubeFaces);
    }
    return cost;
}

} // namespace

Result<std::vector<LightCost>> costOfLights(const Scene& scene, const LightField& field, Lux cardLux,
                                            const std::stop_token& stop)
{
    const RadiusAdvisor advisor(scene, field, cardLux);
    const std::vector<LightReach> reaches = reachesOf(scene);
    std::vector<LightCost> costs(reaches.size());
    forEachIndex(reaches.size(), 0, [&](std::size_t index) {
        if (stop.stop_requested()) {
            return;
        }
        LightReach reach = reaches[index];
        LightCost& cost = costs[index] = costOfReach(reach, scene, field, advisor.overlap());
        const RecommendedRadius advice = whyRadiusStays(*reach.actor, scene.project).isEmpty()
                                             ? advisor.recommend(*reach.actor)
                                             : RecommendedRadius();
        if (advice.radius && *advice.radius <= cost.radius * 0.9) {
            reach.radiusCm = advice.radius->value();
            cost.smallerRadius = advice.radius;
            cost.savedScore = cost.score - costOfReach(reach, scene, field, advisor.overlap()).score;
            cost.lostShare = advice.lostShare;
        }
    });
    if (stop.stop_requested()) {
        return stopped();
    }
    std::ranges::stable_sort(costs, std::greater(), &LightCost::score);
    return costs;
}

Answer proposeSavings(const Scene& scene, std::span<const LightCost> costs)
{
    constexpr double mostLostShare = 0.15;
    std::vector<LightCost> offers;
    double total = 0.0;
    double possible = 0.0;
    for (const LightCost& cost : costs) {
        total += cost.score;
        if (cost.savedScore > 0.0 && cost.lostShare <= mostLostShare) {
            offers.push_back(cost);
            possible += cost.savedScore;
        }
    }
    std::ranges::stable_sort(offers, std::greater(), [](const LightCost& cost) {
        return cost.savedScore / std::max(cost.lostShare, 0.01);
    });
    Answer answer{
        .proposal = {scene},
        .sentence =
            total <= 0.0 && !costs.empty()
                ? translatable(
                      "core",
                      "Every light is Static. Baked light scores 0, so a smaller radius saves nothing.")
                : translatable("core", "No radius can shrink without a loss that shows.")};
    double saved = 0.0;
    double worstLoss = 0.0;
    for (std::size_t count = 0; count < offers.size() && saved < 0.9 * possible; ++count) {
        const LightCost& offer = offers[count];
        answer.proposal.scene.find(offer.actor)->light()->attenuationRadius =
            offer.smallerRadius.value_or(offer.radius);
        saved += offer.savedScore;
        worstLoss = std::max(worstLoss, offer.lostShare);
        answer.sentence =
            translatable(
                "core",
                "Shrink %1 of the radii to save %2% of the score. No light loses over %3% of its light.")
                .arg(count + 1)
                .arg(std::floor(100.0 * saved / total))
                .arg(std::ceil(100.0 * worstLoss));
    }
    answer.proposal.notes = blueprintAdvice(scene, answer.proposal.scene);
    return answer;
}

std::vector<double> costMap(const Scene& scene, const LightField& field, const Grid& grid,
                            const std::stop_token& stop)
{
    const LightOverlap overlap(scene);
    std::unordered_map<ActorId, double> weights;
    for (const LightReach& reach : reachesOf(scene)) {
        const LightCost cost =
            stop.stop_requested() ? LightCost() : costOfReach(reach, scene, field, overlap);
        weights[cost.actor] = cost.score / std::max(cost.squareMetres, 1.0);
    }
    return weightedOverlapMap(
        scene, grid, [&weights](const Actor& light) { return weights[light.id]; }, stop);
}

Message costCaveat()
{
    return translatable(
        "core",
        "The score counts area, overlap and shadow casters. It is not milliseconds: profile in the editor for those.");
}

} // namespace luxbench
