#include "core/scene/merging.h"

#include "core/scene/properties/setting.h"

#include <algorithm>

namespace luxbench {
namespace {

/// Each with whether it is unknown.
using Values = std::vector<std::pair<Value, bool>>;

bool areSameOnceRounded(const Values& first, const Values& second)
{
    return std::ranges::equal(first, second, [](const auto& a, const auto& b) {
        return a.second == b.second && isSameOnceRounded(a.first, b.first);
    });
}

Values valuesOf(const std::vector<const Property*>& chosen, const Actor& actor)
{
    Values values(chosen.size());
    std::ranges::transform(chosen, values.begin(), [&actor](const Property* property) {
        return std::pair(property->get(actor), property->isUnknownOn(actor));
    });
    return values;
}

} // namespace

bool isSameOnceRounded(const Value& a, const Value& b)
{
    constexpr double closeEnough = 1e-3; // In centimetres or degrees: Unreal 4 holds places as floats.
    constexpr double halfOfSixthDecimal = 5.1e-7;
    const Vec3* one = std::get_if<Vec3>(&a);
    const Vec3* other = std::get_if<Vec3>(&b);
    if (one != nullptr && other != nullptr) {
        return (*one - *other).norm() <= closeEnough + 2e-7 * one->norm();
    }
    const bool areNumbers = std::holds_alternative<double>(a) && std::holds_alternative<double>(b);
    return isSameValue(a, b) ||
           (areNumbers && std::abs(std::get<double>(a) - std::get<double>(b)) < halfOfSixthDecimal);
}

bool Merger::takesInConflict()
{
    ++conflictCount_;
    return choice_ == OnConflict::TakeChange;
}

void Merger::mergeProperties(Actor& actor, const Actor& before, const Actor& after)
{
    for (const Property& property : properties()) {
        if (!property.belongsTo(actor.kind()) || property.id == PropertyId::IntensityUnits) {
            continue;
        }
        // A number from one side in the unit of the other could be 625 times too bright.
        std::vector<const Property*> together{&property};
        if (const Property& unit = propertyFor(PropertyId::IntensityUnits);
            property.id == PropertyId::Intensity && unit.belongsTo(actor.kind())) {
            together.push_back(&unit);
        }
        const Values current = valuesOf(together, actor);
        const Values wanted = valuesOf(together, after);
        // A value that was sent to the editor comes back rounded, which is no conflict.
        if (const Values old = valuesOf(together, before);
            old != wanted && (areSameOnceRounded(current, wanted) || takes(current, old, wanted))) {
            for (const Property* taken : together) {
                taken->set(actor, taken->get(after));
                actor.unknown[taken->index] = after.unknown[taken->index];
            }
        }
    }
}

void Merger::mergeActor(Actor& actor, const Actor& before, const Actor& after)
{
    if (actor == before) {
        actor = after;
        return;
    }
    const auto mergeMember = [&](auto member) { merge(actor.*member, before.*member, after.*member); };
    mergeMember(&Actor::label);
    mergeMember(&Actor::folder);
    mergeMember(&Actor::parent);
    // Nobody edits these, so they are never worth a question.
    actor.ownerClass = before.ownerClass != after.ownerClass ? after.ownerClass : actor.ownerClass;
    actor.unmodelled = before.unmodelled != after.unmodelled ? after.unmodelled : actor.unmodelled;
    actor.origin = before.origin != after.origin ? after.origin : actor.origin;
    mergeProperties(actor, before, after);

    const auto mergePart = [&]<class Body, class Part>(Part Body::* part) {
        if (Body* body = std::get_if<Body>(&actor.body)) {
            merge(body->*part, std::get<Body>(before.body).*part, std::get<Body>(after.body).*part);
        }
    };
    mergePart(&Light::profile);
    mergePart(&Volume::brush);
    mergePart(&Shape::mesh);
    mergePart(&Shape::model);
    mergePart(&Room::openings);
    mergePart(&Meter::waypoints);
}

void Merger::mergeSettings(Scene& scene, const Scene& before, const Scene& after)
{
    merge(scene.project.engine, before.project.engine, after.project.engine);
    for (const Setting& setting : projectSettings()) {
        if (takes(setting.get(scene.project), setting.get(before.project), setting.get(after.project))) {
            setting.set(scene.project, setting.get(after.project));
        }
    }
    merge(scene.workPlane, before.workPlane, after.workPlane);
    merge(scene.transport, before.transport, after.transport);
    merge(scene.waivers, before.waivers, after.waivers);
}

} // namespace luxbench
