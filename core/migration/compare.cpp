#include "core/migration/compare.h"

#include "core/migration/exposure_shift.h"
#include "core/scene/identity.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

namespace luxbench {
namespace {

bool isCompared(const Actor& actor)
{
    return actor.light() != nullptr || actor.overrides() != nullptr ||
           actor.kind() == ActorKind::SkyAtmosphere;
}

std::string editorName(const Actor& actor)
{
    return actor.origin && !actor.origin->actorName.empty()
               ? actor.origin->actorName + "." + actor.origin->componentName
               : "";
}

/// Pairs, in order, the actors that are still single and have the same key. An empty key matches nothing.
void pairBy(Pairing& pairing, const Scene& before, const Scene& after, std::string (*keyOf)(const Actor&))
{
    std::set<ActorId> taken;
    for (const auto& [is, was] : pairing) {
        taken.insert(was);
    }
    std::map<std::pair<ActorKind, std::string>, std::deque<ActorId>> single;
    for (const Actor& was : before.actors) {
        if (isCompared(was) && !taken.contains(was.id) && !keyOf(was).empty()) {
            single[{was.kind(), keyOf(was)}].push_back(was.id);
        }
    }
    for (const Actor& is : after.actors) {
        const auto found = single.find({is.kind(), keyOf(is)});
        if (found != single.end() && !found->second.empty() &&
            pairing.emplace(is.id, found->second.front()).second) {
            found->second.pop_front();
        }
    }
}

Pairing pairingOf(const Scene& before, const Scene& after)
{
    Pairing pairing;
    pairBy(pairing, before, after, [](const Actor& actor) {
        return actor.origin && !actor.origin->level.empty() ? identityOf(*actor.origin) : "";
    });
    pairBy(pairing, before, after, [](const Actor& actor) {
        return editorName(actor).empty() ? "" : editorName(actor) + "\n" + actor.label;
    });
    // Labels need not be unique, and a paste renames its objects.
    pairBy(pairing, before, after, [](const Actor& actor) {
        const Vec3& at = actor.transform.location;
        return actor.label + "\n" + formatPlain(at.x()) + " " + formatPlain(at.y()) + " " +
               formatPlain(at.z());
    });
    pairBy(pairing, before, after, [](const Actor& actor) { return "\n" + actor.label; });
    pairBy(pairing, before, after, editorName);
    return pairing;
}

struct RowTally {
    int changed = 0;
    int added = 0;
    int removed = 0;
    std::vector<Change> rows;
};

Message summaryOf(const RowTally& lights, const std::vector<Change>& shifts)
{
    Message sentence = translatable("core", "Lights: %1 changed, %2 added, %3 removed.")
                           .arg(lights.changed)
                           .arg(lights.added)
                           .arg(lights.removed);
    const auto add = [&sentence](const Message& pattern, const Change& row) {
        sentence =
            pattern.arg(sentence).arg(formatSigned(row.stops.value_or(Stops()).value())).arg(row.subject);
    };
    if (const Change* light = largestOf(lights.rows)) {
        add(translatable("core", "%1 The most is %2 stops (%3)."), *light);
    }
    if (const Change* shift = largestOf(shifts)) {
        add(translatable("core", "%1 Exposure moves the picture by up to %2 stops (%3)."), *shift);
        return sentence;
    }
    return translatable("core", "%1 The exposure is the same.").arg(sentence);
}

} // namespace

SceneDifference compareScenes(const Scene& before, const Scene& after)
{
    const Pairing pairing = pairingOf(before, after);
    RowTally lights;
    RowTally others;
    std::set<ActorId> kept;
    for (const Actor& is : after.actors) {
        RowTally& tally = is.light() != nullptr ? lights : others;
        if (const auto pair = pairing.find(is.id); pair != pairing.end()) {
            const std::vector<Change> rows = changesBetween(before, *before.find(pair->second), after, is);
            tally.changed += static_cast<int>(!rows.empty());
            tally.rows.insert(tally.rows.end(), rows.begin(), rows.end());
            kept.insert(pair->second);
        } else if (isCompared(is)) {
            ++tally.added;
            tally.rows.push_back(additionOf(is));
        }
    }
    for (const Actor& was : before.actors) {
        if (isCompared(was) && !kept.contains(was.id)) {
            RowTally& tally = was.light() != nullptr ? lights : others;
            ++tally.removed;
            tally.rows.push_back(removalOf(was));
        }
    }
    const std::vector<Change> shifts = exposureChanges(before, after, Stops(), &pairing);
    std::vector<Change> changes = changesBetween(before.project, after.project);
    for (const std::vector<Change>* rows :
         {&shifts, &std::as_const(lights.rows), &std::as_const(others.rows)}) {
        changes.insert(changes.end(), rows->begin(), rows->end());
    }
    return {summaryOf(lights, shifts), std::move(changes)};
}

} // namespace luxbench
