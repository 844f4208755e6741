#include "core/formats/unreal/assignment.h"

#include "core/engine/units.h"
#include "core/formats/unreal/export_rules.h"
#include "core/scene/changes.h"
#include "core/scene/geometry/room_parts.h"
#include "core/scene/lighting.h"

#include <algorithm>

namespace luxbench {
namespace {

void prepareLight(Actor& actor, const EngineVersion& engine, GroupedNotes& notes)
{
    makeUnitSafe(actor, engine, notes);
    Light& light = *actor.light();
    // Only loading an old package sets this switch.
    if (light.keepsRectEvFault && light.unit == IntensityUnit::Ev) {
        light = convertedTo(light, IntensityUnit::Candelas, engine).value_or(light);
        notes.add(
            actor.label,
            translatable(
                "core",
                "It keeps the old EV maths, which a new light cannot. Converted to Candelas at equal brightness."));
    }
    light.keepsRectEvFault = false;
}

} // namespace

std::span<const Property* const> propertiesInSafeOrder()
{
    static const std::vector<const Property*> ordered = [] {
        std::vector<const Property*> rows;
        for (const Property& property : properties()) {
            if (property.home != Home::NotInEngine) {
                rows.push_back(&property);
            }
        }
        for (const auto& [earlier, later] : orderedProperties) {
            const auto row = std::ranges::find(rows, earlier, &Property::id);
            std::rotate(std::min(std::ranges::find(rows, later, &Property::id), row), row, row + 1);
        }
        return rows;
    }();
    return ordered;
}

std::vector<const Property*> propertiesToSet(const Actor& actor, const Actor& base,
                                             const EngineVersion& engine)
{
    const auto differs = [&](const Property& property) {
        return property.belongsTo(actor.kind()) && !property.isUnknownOn(actor) &&
               (property.isUnknownOn(base) || !isSameValue(property.get(actor), property.get(base)));
    };
    static const Property& intensity = propertyFor(PropertyId::Intensity);
    static const Property& unit = propertyFor(PropertyId::IntensityUnits);
    const bool setsPair = (differs(intensity) || differs(unit)) && !isIntensityInherited(actor);
    std::vector<const Property*> rows;
    for (const Property* property : propertiesInSafeOrder()) {
        // Where an exposure field does not apply, this engine does not have it.
        const bool isMissing = property->exposureField && !property->appliesTo(actor, engine);
        const bool isPaired = setsPair && (property == &intensity || property == &unit);
        if ((differs(*property) && !isMissing) || (isPaired && property->appliesTo(actor, engine))) {
            rows.push_back(property);
        }
    }
    return rows;
}

std::string_view structOf(const Property& property, const Actor& actor)
{
    if (property.home != Home::Settings) {
        return property.within;
    }
    return actor.volume() != nullptr ? "Settings" : "PostProcessSettings";
}

std::string_view componentClassOf(const Actor& actor)
{
    return actor.volume() != nullptr ? "PostProcessComponent" : classOf(actor.kind()).componentClass;
}

std::vector<Actor> actorsToCreate(const Scene& scene, ActorIds ids, GroupedNotes& notes)
{
    std::ranges::sort(ids);
    std::vector<Actor> actors;
    for (const ActorId id : ids) {
        const Actor* actor = scene.find(id);
        if (actor == nullptr) {
            continue;
        }
        if (const Message reason = whyNotSpawned(*actor); !reason.isEmpty()) {
            notes.add(actor->label, reason);
            continue;
        }
        Actor made = *actor;
        made.ownerClass.clear();
        noteLosses(made, notes);
        made.unknown.reset();
        if (made.light() != nullptr) {
            prepareLight(made, scene.engine(), notes);
        }
        std::ranges::move(made.room() != nullptr ? partsOf(made) : std::vector{made},
                          std::back_inserter(actors));
    }
    return actors;
}

} // namespace luxbench
