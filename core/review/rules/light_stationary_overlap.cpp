#include "core/review/rules/rules.h"

#include <algorithm>

namespace luxbench {
namespace {

constexpr std::size_t shadowChannels = 4;

bool needsChannel(const Actor& actor)
{
    return actor.light()->mobility == Mobility::Stationary && actor.light()->castsShadows &&
           knows(actor, {PropertyId::Mobility});
}

/// The lights that reach least far are the cheapest to shadow dynamically.
Fix mobilityFix(std::vector<const Actor*> crowd, std::size_t room)
{
    std::ranges::stable_sort(crowd, std::greater(),
                             [](const Actor* actor) { return actor->light()->attenuationRadius; });
    ActorIds ids(crowd.size());
    std::ranges::transform(crowd, ids.begin(), &Actor::id);
    return {translatable("core", "Make the smallest ones Movable"),
            [ids = std::move(ids), room](Scene& scene) {
                std::size_t kept = 0;
                for (const ActorId id : ids) {
                    Actor* actor = scene.find(id);
                    if (actor != nullptr && actor->isLocalLight() && needsChannel(*actor) && ++kept > room) {
                        actor->light()->mobility = Mobility::Movable;
                    }
                }
            }};
}

void checkStationaryOverlap(const LevelSurvey& survey, Findings& findings)
{
    if (!survey.scene.project.allowsStaticLighting) {
        return;
    }
    std::vector<LightReach> reaches = reachesOf(survey.scene);
    std::erase_if(reaches, [](const LightReach& reach) { return !needsChannel(*reach.actor); });
    std::vector<std::string> suns;
    for (const Actor* actor : lightsOf(survey.scene)) {
        if (actor->light()->kind == LightKind::Directional && needsChannel(*actor)) {
            suns.push_back(actor->label);
        }
    }
    const std::size_t room = shadowChannels - std::min(suns.size(), shadowChannels);
    for (const std::vector<std::size_t>& indices : crowdsOf(reaches, room)) {
        std::vector<const Actor*> crowd;
        std::vector<std::string> labels = suns;
        ActorIds ids;
        for (const std::size_t index : indices) {
            crowd.push_back(reaches[index].actor);
            labels.push_back(crowd.back()->label);
            ids.push_back(crowd.back()->id);
        }
        findings.push_back(about(
            *crowd.front(),
            translatable(
                "core",
                "%1 stationary lights overlap here (%2). Four can have baked shadows; the rest fall back to costly dynamic ones.")
                .arg(labels.size())
                .arg(shortList(labels)),
            mobilityFix(crowd, room), static_cast<double>(labels.size())));
        findings.back().actors = std::move(ids);
    }
}

} // namespace

Rule rules::lightStationaryOverlap()
{
    return {"light_stationary_overlap", Severity::Warning,
            translatable("core", "Too many stationary lights overlap"), checkStationaryOverlap};
}

} // namespace luxbench
