#include "core/link/cards.h"

#include "core/engine/units.h"
#include "core/scene/edits/transforming.h"
#include "core/scene/lighting.h"
#include "core/solver/light_field.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace luxbench {
namespace {

constexpr std::size_t mostCardsOfEach = 8;
/// Below this, a half float and a stray reflection decide the ratio.
constexpr Lux leastCardLux{0.05};

Lux directLuxAt(const LightField& field, const Probe& probe)
{
    Lux sum;
    for (std::size_t emitter = 0; emitter < field.emitters.size(); ++emitter) {
        sum = sum + directIlluminance(field, emitter, probe.point, probe.normal);
    }
    return sum;
}

std::string sortOf(const Actor& actor)
{
    const Light& light = *actor.light();
    return fmt::format("{}, {}{}", classOf(actor.kind()).key,
                       isLocal(light.kind) ? namesOf(light.unit).engineName : "lux",
                       light.profile ? ", IES" : "");
}

/// Facing the light, on the side that gets the most of it: a lamp's own shade may hide the others.
std::optional<Probe> placeBefore(const Actor& actor, const Scene& level)
{
    constexpr double localCm = 100.0;
    constexpr double overRoofsCm = 10'000.0;
    const Matrix3 axes = axesOf(actor.transform.rotation);
    std::vector<Probe> places;
    if (actor.isLocalLight()) {
        const double distanceCm = std::min(localCm, actor.light()->attenuationRadius.value() / 2.0);
        for (const Vec3& way : {Vec3(axes.col(0)), Vec3(-axes.col(2)), Vec3(axes.col(2)), Vec3(axes.col(1)),
                                Vec3(-axes.col(1)), Vec3(-axes.col(0))}) {
            places.push_back({actor.transform.location + distanceCm * way, -way});
        }
    } else {
        places.push_back({level.workPlane.centre() - overRoofsCm * axes.col(0), -axes.col(0)});
    }
    const LightField field = lightFieldOf(withOnlyLights(level, {actor.id}));
    const auto luxAt = [&field](const Probe& place) { return directLuxAt(field, place); };
    const Probe best = std::ranges::max(places, {}, luxAt);
    return luxAt(best) >= leastCardLux ? std::optional(best) : std::nullopt;
}

/// The first light of each sort, then the second of each, and so on.
std::vector<const Actor*> lightsBySort(const Scene& level)
{
    std::map<std::string, std::size_t> counts;
    std::vector<std::pair<std::size_t, const Actor*>> ranked;
    for (const Actor& actor : level.actors) {
        if (isOutputKnown(actor) && isLightOn(*actor.light())) {
            ranked.emplace_back(counts[sortOf(actor)]++, &actor);
        }
    }
    std::ranges::sort(ranked);
    std::vector<const Actor*> lights(ranked.size());
    std::ranges::copy(ranked | std::views::values, lights.begin());
    return lights;
}

} // namespace

std::optional<double> CheckCard::ratio() const
{
    return theirs && ours >= leastCardLux ? std::optional(theirs->value() / ours.value()) : std::nullopt;
}

bool CheckCard::agrees() const
{
    return theirs && std::abs((*theirs - ours).value()) <=
                         std::max(checkTolerance * ours.value(), leastCardLux.value());
}

std::vector<CheckCard> cardsFor(Scene level, const Scene& ours)
{
    // A meter often lies on a floor, which would hide a card in the same plane.
    constexpr double liftCm = 1.0;
    for (Actor& actor : level.actors) {
        if (Light* light = actor.light()) {
            light->affectsWorld =
                light->affectsWorld && light->kind != LightKind::Sky && light->mobility != Mobility::Static;
        }
    }
    level.transport = {};
    const LightField field = lightFieldOf(level);
    std::vector<CheckCard> cards;
    for (const Actor& actor : ours.actors) {
        if (actor.kind() == ActorKind::Meter && cards.size() < mostCardsOfEach) {
            const Vec3 normal = forwardOf(actor.transform.rotation);
            cards.push_back({actor.label, {}, {actor.transform.location + liftCm * normal, normal}});
        }
    }
    const std::size_t mostCards = cards.size() + mostCardsOfEach;
    for (const Actor* light : lightsBySort(level)) {
        if (const auto place = cards.size() < mostCards ? placeBefore(*light, level) : std::nullopt) {
            cards.push_back({light->label, sortOf(*light), *place});
        }
    }
    for (CheckCard& card : cards) {
        card.ours = directLuxAt(field, card.probe);
    }
    return cards;
}

} // namespace luxbench
