#include "core/scene/properties/value_limits.h"

#include "core/base/grouped_notes.h"
#include "core/base/text.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/properties/setting.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace luxbench {
namespace {

/// Takes a field's name, one of its numbers and its limit. True if it changed the number.
using VisitNumber = std::function<bool(const Message& field, double& number, double maxMagnitude)>;

constexpr double maxSizeCm = 1e9;
constexpr double leastLimit = 1e6;

bool isWithin(double number, double maxMagnitude)
{
    return std::abs(number) <= maxMagnitude;
}

std::string shortNumber(double number)
{
    return fmt::format("{:.6g}", number);
}

std::span<double> numbersInValue(Value& value)
{
    if (double* number = std::get_if<double>(&value)) {
        return {number, 1};
    }
    Vec3* triple = std::get_if<Vec3>(&value);
    return triple != nullptr ? std::span(triple->data(), 3) : std::span<double>();
}

/// Shows `visit` only those that are past the limit. True if it changed any.
bool visitWild(std::span<double> numbers, double limit, const std::function<Message()>& field,
               const VisitNumber& visit)
{
    bool hasChanged = false;
    for (double& number : numbers) {
        hasChanged = (!isWithin(number, limit) && visit(field(), number, limit)) || hasChanged;
    }
    return hasChanged;
}

/// What an actor holds beside its properties.
void visitWildParts(Actor& actor, const VisitNumber& visit)
{
    if (Room* room = actor.room()) {
        for (Opening& opening : room->openings) {
            for (Centimetres* length : {&opening.offset, &opening.width, &opening.sill, &opening.height}) {
                double number = length->value();
                visitWild({&number, 1}, maxSizeCm, [] { return translatable("core", "An opening"); }, visit);
                *length = Centimetres(number);
            }
        }
    } else if (Meter* meter = actor.meter()) {
        for (Vec3& waypoint : meter->waypoints) {
            visitWild(
                {waypoint.data(), 3}, maxCoordinateCm, [] { return translatable("core", "A waypoint"); },
                visit);
        }
    }
}

/// Returns the actor as `visit` changed it; nothing if it is within its limits.
std::optional<Actor> visitWild(const Actor& actor, const VisitNumber& visit)
{
    std::optional<Actor> changed;
    for (const Property& property : properties()) {
        if (!property.belongsTo(actor.kind()) ||
            (property.type != ValueType::Number && property.type != ValueType::Triple)) {
            continue;
        }
        Value value = property.get(actor);
        // However low an EV is, it is only dark.
        const bool isHighEv = property.id == PropertyId::Intensity &&
                              actor.light()->unit == IntensityUnit::Ev && actor.isLocalLight() &&
                              actor.light()->intensity > 0.0;
        if (visitWild(
                numbersInValue(value), isHighEv ? maxIntensityEv : maxMagnitudeOf(property),
                [&property] { return Message::verbatim(std::string(property.label)); }, visit)) {
            property.set(changed ? *changed : changed.emplace(actor), value);
        }
    }
    if (actor.room() != nullptr || actor.meter() != nullptr) {
        visitWildParts(changed ? *changed : changed.emplace(actor), visit);
    }
    return changed;
}

void visitWild(ProjectSettings& project, WorkPlane& plane, const VisitNumber& visit)
{
    for (const Setting& setting : projectSettings()) {
        if (Value value = setting.get(project); visitWild(
                numbersInValue(value), maxMagnitudeOf(setting.format), [&setting] { return setting.label; },
                visit)) {
            setting.set(project, value);
        }
    }
    const auto name = [] { return translatable("core", "The work plane"); };
    std::array lengths{plane.height.value(), plane.cellSize.value()};
    // It may reach past the farthest light.
    for (const std::span<double> numbers :
         {std::span(plane.from.data(), 2), std::span(plane.to.data(), 2), std::span(lengths.data(), 2)}) {
        visitWild(numbers, 10.0 * maxCoordinateCm, name, visit);
    }
    plane.height = Centimetres(lengths[0]);
    plane.cellSize = Centimetres(lengths[1]);
}

VisitNumber keepingFirstFault(Result<void>& outcome)
{
    return [&outcome](const Message& field, double& number, double maxMagnitude) {
        if (outcome) {
            outcome = failure(translatable("core", "%1: %2")
                                  .arg(field)
                                  .arg(checkMagnitude(number, maxMagnitude).error().cause));
        }
        return false;
    };
}

Result<void> checkNamingActor(const Actor& actor)
{
    const Result<void> within = checkLimits(actor);
    return within
               ? within
               : failure(translatable("core", "%1 – %2").arg(excerpt(actor.label)).arg(within.error().cause));
}

ActorIds wildInstancesOf(const Scene& scene)
{
    if (!scene.backdrop) {
        return {};
    }
    std::vector<bool> isPrototypeWild;
    for (const Actor& prototype : scene.backdrop->prototypes()) {
        isPrototypeWild.push_back(!checkLimits(prototype));
    }
    ActorIds wild;
    forEachInstance(scene, [&](const Instance& instance) {
        // Most need not be made into an actor to know.
        const auto& [at, turn, scale] = instance.transform;
        const Vec3 angles(turn.pitch.value(), turn.yaw.value(), turn.roll.value());
        const bool isPlainlyTame =
            isWithin((at.cwiseAbs() + angles.cwiseAbs() + scale.cwiseAbs()).sum(), leastLimit);
        if ((isPrototypeWild[instance.prototype] || !isPlainlyTame) &&
            !checkLimits(scene.backdrop->actorOf(instance))) {
            wild.push_back(instance.id);
        }
    });
    return wild;
}

} // namespace

double maxMagnitudeOf(const Property& property)
{
    return std::max({std::abs(property.range.least), std::abs(property.range.most), leastLimit});
}

Result<void> checkMagnitude(double number, double maxMagnitude)
{
    if (isWithin(number, maxMagnitude)) {
        return {};
    }
    return failure(translatable("core", "%1 is out of range; the limit is %2")
                       .arg(shortNumber(number))
                       .arg(shortNumber(std::copysign(maxMagnitude, number))));
}

Result<void> checkLimits(const Actor& actor)
{
    Result<void> outcome;
    visitWild(actor, keepingFirstFault(outcome));
    return outcome;
}

Result<void> checkLimits(const Scene& scene)
{
    for (const Actor& actor : scene.actors) {
        if (Result<void> within = checkNamingActor(actor); !within) {
            return within;
        }
    }
    if (const ActorIds wild = wildInstancesOf(scene); !wild.empty()) {
        return checkNamingActor(scene.backdrop->actorOf(*findInstance(scene, wild.front())));
    }
    Result<void> outcome;
    ProjectSettings project = scene.project;
    WorkPlane plane = scene.workPlane;
    visitWild(project, plane, keepingFirstFault(outcome));
    return outcome;
}

Messages bringWithinLimits(Scene& scene, const Scene* checked)
{
    Messages changes;
    const VisitNumber clamp = [&changes](const Message& field, double& number, double maxMagnitude) {
        const double tame = std::isnan(number) ? 0.0 : std::copysign(maxMagnitude, number);
        changes.push_back(translatable("core", "%1 was %2, which is out of range, and is now %3.")
                              .arg(field)
                              .arg(shortNumber(number))
                              .arg(shortNumber(tame)));
        number = tame;
        return true;
    };
    if (checked == nullptr) {
        liftInstances(scene, wildInstancesOf(scene));
    }
    GroupedNotes notes;
    for (Actor& actor : scene.actors) {
        const Actor* old = checked != nullptr ? checked->find(actor.id) : nullptr;
        if (old != nullptr && old->transform == actor.transform && old->body == actor.body) {
            continue;
        }
        if (std::optional<Actor> changed = visitWild(actor, clamp)) {
            // What is as the editor has it must not come to look edited, or it would be sent back.
            if (actor.origin) {
                Origin origin = *actor.origin;
                origin.transform =
                    origin.transform == actor.transform ? changed->transform : origin.transform;
                origin.body = origin.body == actor.body ? changed->body : origin.body;
                changed->origin = origin == *actor.origin ? actor.origin : Shared(std::move(origin));
            }
            actor = std::move(*changed);
        }
        for (const Message& change : std::exchange(changes, {})) {
            notes.add(actor.label, change);
        }
    }
    visitWild(scene.project, scene.workPlane, clamp);
    append(changes, notes.sentences());
    return changes;
}

} // namespace luxbench
