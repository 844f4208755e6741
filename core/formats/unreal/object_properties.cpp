#include "core/formats/unreal/object_properties.h"

#include "core/base/text.h"
#include "core/formats/unreal/value_text.h"

#include <algorithm>
#include <unordered_map>

namespace luxbench {
namespace {

constexpr std::string_view flagPrefix = "bOverride_";

/// By any version's name for it.
const Property* findByEngineName(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string, const Property*> map;
        for (const Property& property : properties()) {
            for (const EngineVersion& engine : engineVersions()) {
                map.emplace(lowerCase(property.engineNameIn(engine)), &property);
            }
        }
        return map;
    }();
    const auto found = byName.find(lowerCase(name));
    return found == byName.end() ? nullptr : found->second;
}

bool hasExponent(const Property& property, const ObjectLine& line)
{
    const auto isExponent = [](char before, char letter) {
        return before >= '0' && before <= '9' && (letter == 'e' || letter == 'E');
    };
    return property.type != ValueType::Asset &&
           std::ranges::adjacent_find(line.value, isExponent) != line.value.end();
}

/// The reference as it was read carries the asset's class, so it stays unless the artist changed the asset.
bool keepsReference(const ObjectNode& node, const Property& property, const Value& value)
{
    const ObjectLine* line = node.line(property.engineName);
    return property.type == ValueType::Asset && line != nullptr &&
           referencedPath(line->value) == std::get<std::string>(value);
}

} // namespace

tl::unexpected<Error> failureOn(const ObjectLine& line, const Error& error)
{
    return failure(translatable("core", "%1: %2").arg(line.key).arg(error.cause), line.lineNumber);
}

Result<std::bitset<mostProperties>> takeProperties(ObjectNode& node, Home home, Actor& actor, Messages& notes)
{
    std::bitset<mostProperties> present;
    std::vector<ObjectLine> left;
    for (ObjectLine& line : node.lines) {
        const Property* property = findByEngineName(std::string_view(line.key).substr(0, line.key.find(':')));
        if (property == nullptr || property->home != home || !property->belongsTo(actor.kind())) {
            left.push_back(std::move(line));
            continue;
        }
        const Result<Value> value = line.isAssignment
                                        ? parseEngineValue(*property, line.value, property->get(actor))
                                        : failure(translatable("core", "the \"=\" is missing"));
        if (!value) {
            return failureOn(line, value.error());
        }
        if (hasExponent(*property, line)) {
            notes.push_back(
                translatable(
                    "core",
                    "Line %1: %2 has an exponent. It was read in full; Unreal would stop at the \"e\".")
                    .arg(line.lineNumber)
                    .arg(line.key));
        }
        property->set(actor, *value);
        present.set(property->index);
        if (property->type == ValueType::Asset) {
            left.push_back(std::move(line));
        }
    }
    node.lines = std::move(left);
    return present;
}

Result<void> takeSettings(ObjectNode& node, Actor& actor, const ProjectSettings& project)
{
    // A struct is imported member by member, so several Settings lines add up.
    std::vector<ObjectLine> members;
    for (const ObjectLine& line : node.lines) {
        if (equalsIgnoringCase(line.key, "Settings")) {
            Result<std::vector<ObjectLine>> own = splitStruct(line.value);
            if (!own) {
                return failureOn(line, own.error());
            }
            for (ObjectLine& member : *own) {
                member.lineNumber = line.lineNumber;
                members.push_back(std::move(member));
            }
        }
    }
    ObjectNode settings{.lines = std::move(members)};
    for (const ExposureField field : exposureFields) {
        const Property& property = propertyFor(field);
        const std::string flagName = std::string(flagPrefix).append(property.engineName);
        const ObjectLine* flag = settings.line(flagName);
        const ObjectLine* member = settings.line(property.engineName);
        const Result<bool> isOverridden = flag != nullptr ? parseEngineSwitch(flag->value) : false;
        if (!isOverridden) {
            return failureOn(*flag, isOverridden.error());
        }
        const Result<Value> value = member != nullptr ? parseEngineValue(property, member->value)
                                                      : shownValue(property, actor, project);
        if (!value) {
            return failureOn(*member, value.error());
        }
        if (*isOverridden) {
            property.set(actor, *value);
            settings.erase(property.engineName);
        }
        settings.erase(flagName);
    }
    node.erase("Settings");
    if (!settings.lines.empty()) {
        node.set("Settings", joinStruct(settings.lines));
    }
    return {};
}

void putProperties(ObjectNode& node, Home home, const Actor& actor, const EngineVersion& engine)
{
    const Actor classDefault = classDefaultActor(actor.kind(), engine);
    for (const Property& property : properties()) {
        if (property.home != home || !property.belongsTo(actor.kind())) {
            continue;
        }
        const Value value = property.get(actor);
        if (keepsReference(node, property, value)) {
            continue;
        }
        node.erase(property.engineName);
        if (property.isAlwaysWritten || value != property.get(classDefault)) {
            node.set(property.engineNameIn(engine), formatEngineValue(property, value));
        }
    }
}

void putSettings(ObjectNode& node, const Actor& actor)
{
    const ObjectLine* kept = node.line("Settings");
    ObjectNode values{
        .lines = splitStruct(kept != nullptr ? kept->value : "()").value_or(std::vector<ObjectLine>())};
    std::vector<ObjectLine> members;
    for (const ExposureField field : exposureFields) {
        if (actor.volume()->overrides[field]) {
            const Property& property = propertyFor(field);
            members.push_back({std::string(flagPrefix).append(property.engineName), "True"});
            values.set(property.engineName, formatEngineValue(property, property.get(actor)));
        }
    }
    members.insert(members.end(), values.lines.begin(), values.lines.end());
    if (!members.empty()) {
        node.set("Settings", joinStruct(members));
    }
}

} // namespace luxbench
