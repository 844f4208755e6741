#include "core/formats/details/tagged_values.h"

#include "core/base/text.h"
#include "core/formats/unreal/assignment.h"
#include "core/formats/unreal/object_properties.h"
#include "core/scene/changes.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <map>

namespace luxbench {
namespace {

/// What a path names: a property's value, or its override flag.
struct Slot {
    const Property* property = nullptr;
    bool isFlag = false;
};

/// By path in lower case. A struct that has modelled members is there too, with no property.
using Slots = std::map<std::string, Slot>;

Slots slotsOf(ActorKind kind)
{
    const Actor sample = classDefaultActor(kind, newestEngine());
    Slots slots;
    for (const Property* property : propertiesInSafeOrder()) {
        if (!property->belongsTo(kind)) {
            continue;
        }
        const std::string within = lowerCase(structOf(*property, sample));
        const std::string prefix = within.empty() ? within : within + ".";
        if (!within.empty()) {
            slots[within] = {};
        }
        for (const EngineVersion* engine : {&engineVersions().front(), &newestEngine()}) {
            slots[prefix + lowerCase(property->engineNameIn(*engine))] = {property};
        }
        if (property->exposureField) {
            slots[prefix + lowerCase(overrideFlagPrefix) + lowerCase(property->engineName)] = {property,
                                                                                               true};
        }
    }
    return slots;
}

using Visit = std::function<void(const Slot&, ObjectLine&)>;

/// Visits each modelled pair, also inside a struct's text, and keeps what `visit` makes of it.
void visitModelled(std::vector<ObjectLine>& pairs, const Slots& slots, const Visit& visit,
                   const std::string& prefix = {})
{
    for (ObjectLine& pair : pairs) {
        const auto found = slots.find(prefix + lowerCase(trimmed(pair.key)));
        if (found == slots.end()) {
            continue;
        }
        if (found->second.property != nullptr) {
            visit(found->second, pair);
        } else if (Result<std::vector<ObjectLine>> members = splitStruct(pair.value)) {
            for (ObjectLine& member : *members) {
                member.lineNumber = pair.lineNumber;
            }
            const std::vector<ObjectLine> before = *members;
            visitModelled(*members, slots, visit, found->first + ".");
            pair.value = *members == before ? pair.value : joinStruct(*members);
        }
    }
}

/// What the pairs say of one property.
struct Given {
    std::optional<ObjectLine> value;
    std::optional<ObjectLine> flag;
};

std::map<const Property*, Given> givenIn(std::vector<ObjectLine> pairs, ActorKind kind)
{
    std::map<const Property*, Given> given;
    visitModelled(pairs, slotsOf(kind), [&given](const Slot& slot, const ObjectLine& pair) {
        (slot.isFlag ? given[slot.property].flag : given[slot.property].value) = pair;
    });
    return given;
}

Result<Value> valueFrom(const Given& given, const Property& property, const Actor& actor,
                        const ProjectSettings& project)
{
    const Value shown = shownValue(property, actor, project);
    Result<Value> value = given.value ? parseEngineValue(property, given.value->value, shown) : shown;
    if (!value && given.value) {
        return failureOn(*given.value, value.error());
    }
    if (given.flag) {
        const Result<bool> isTicked = parseEngineSwitch(given.flag->value);
        if (!isTicked) {
            return failureOn(*given.flag, isTicked.error());
        }
        return *isTicked ? value : Value();
    }
    // Without its flag, a field counts as ticked if it was so already or is not at its default.
    return property.exposureField && isSameValue(*value, shown) ? property.get(actor) : value;
}

} // namespace

std::vector<const Property*> propertiesIn(const std::vector<ObjectLine>& pairs, ActorKind kind)
{
    std::vector<const Property*> found;
    for (const auto& [property, given] : givenIn(pairs, kind)) {
        found.push_back(property);
    }
    return found;
}

Result<void> takeValues(const std::vector<ObjectLine>& pairs, Actor& actor, const ProjectSettings& project,
                        Messages& notes)
{
    const Slots slots = slotsOf(actor.kind());
    for (const ObjectLine& pair : pairs) {
        const auto found = slots.find(lowerCase(trimmed(pair.key)));
        if (found != slots.end() && found->second.property == nullptr) {
            if (const auto members = splitStruct(pair.value); !members) {
                return failureOn(pair, members.error());
            }
        }
    }
    Actor result = actor;
    bool guessesFlags = false;
    for (const auto& [property, given] : givenIn(pairs, actor.kind())) {
        const Result<Value> value = valueFrom(given, *property, result, project);
        if (!value) {
            return failure(value);
        }
        property->set(result, *value);
        result.unknown.reset(property->index);
        guessesFlags = guessesFlags || (property->exposureField && !given.flag);
    }
    if (Light* light = result.light()) {
        applyLoadRules(*light);
    }
    if (guessesFlags) {
        notes.push_back(translatable(
            "core",
            "The copy does not say which override boxes are ticked. Values that are not at their default were taken as ticked (inferred)."));
    }
    actor = std::move(result);
    return {};
}

std::vector<ObjectLine> withValuesOf(const Actor& actor, std::vector<ObjectLine> pairs)
{
    visitModelled(pairs, slotsOf(actor.kind()), [&](const Slot& slot, ObjectLine& pair) {
        const Property& property = *slot.property;
        const Value value = property.get(actor);
        const bool hasValue = !std::holds_alternative<std::monostate>(value);
        if (slot.isFlag) {
            pair.value = hasValue ? "True" : "False";
        } else if (hasValue && !property.isUnknownOn(actor) &&
                   !isSameValue(parseEngineValue(property, pair.value, value).value_or(Value()), value)) {
            pair.value = formatEngineValue(property, value);
        }
    });
    return pairs;
}

void sortIntoSafeOrder(std::vector<ObjectLine>& pairs, ActorKind kind)
{
    const Slots slots = slotsOf(kind);
    const auto propertyOf = [&slots](const ObjectLine& pair) {
        const auto found = slots.find(lowerCase(trimmed(pair.key)));
        return found == slots.end() ? nullptr : found->second.property;
    };
    for (const auto& [earlier, later] : orderedProperties) {
        const auto leading = std::ranges::find(pairs, &propertyFor(earlier), propertyOf);
        const auto trailing = std::ranges::find(pairs, &propertyFor(later), propertyOf);
        if (leading != pairs.end() && trailing < leading) {
            std::rotate(trailing, leading, leading + 1);
        }
    }
}

} // namespace luxbench
