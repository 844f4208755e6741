#include "core/formats/unreal/object_properties.h"

#include "core/base/text.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace luxbench {
namespace {

constexpr std::string_view flagPrefix = "bOverride_";

/// The rows that a line with this key fills: one, or the members of a struct. By any version's name for it.
std::vector<const Property*> rowsNamed(std::string_view key, Home home, ActorKind kind)
{
    static const auto byName = [] {
        std::unordered_map<std::string, std::vector<const Property*>> map;
        for (const Property& property : properties()) {
            for (const EngineVersion& engine : engineVersions()) {
                auto& rows =
                    map[lowerCase(property.within.empty() ? property.engineNameIn(engine) : property.within)];
                if (rows.empty() || rows.back() != &property) {
                    rows.push_back(&property);
                }
            }
        }
        return map;
    }();
    std::vector<const Property*> rows;
    if (const auto found = byName.find(lowerCase(key)); found != byName.end()) {
        std::ranges::copy_if(found->second, std::back_inserter(rows),
                             [&](const Property* row) { return row->home == home && row->belongsTo(kind); });
    }
    return rows;
}

std::string_view settingsKeyOf(const Actor& actor)
{
    return actor.camera() != nullptr ? "PostProcessSettings" : "Settings";
}

Result<std::vector<ObjectLine>> numberedMembersOf(const ObjectLine& line)
{
    Result<std::vector<ObjectLine>> members = splitStruct(line.value);
    if (!members) {
        return failureOn(line, members.error());
    }
    for (ObjectLine& member : *members) {
        member.lineNumber = line.lineNumber;
    }
    return members;
}

/// A struct is imported member by member, so several lines with its key add up.
Result<ObjectNode> structIn(const ObjectNode& node, std::string_view key)
{
    ObjectNode all;
    for (const ObjectLine& line : node.lines) {
        if (equalsIgnoringCase(line.key, key)) {
            Result<std::vector<ObjectLine>> members = numberedMembersOf(line);
            if (!members) {
                return failure(members);
            }
            std::ranges::move(*members, std::back_inserter(all.lines));
        }
    }
    return all;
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

Result<void> takeValue(const Property& property, const ObjectLine& line, Actor& actor, Messages& notes)
{
    const Result<Value> value = line.isAssignment
                                    ? parseEngineValue(property, line.value, property.get(actor))
                                    : failure(translatable("core", "the \"=\" is missing"));
    if (!value) {
        return failureOn(line, value.error());
    }
    if (hasExponent(property, line)) {
        notes.push_back(
            translatable("core",
                         "Line %1: %2 has an exponent. It was read in full; Unreal would stop at the \"e\".")
                .arg(line.lineNumber)
                .arg(line.key));
    }
    property.set(actor, *value);
    return {};
}

/// Leaves in `line` the members that are not among `rows`.
Result<std::bitset<mostProperties>> takeMembers(const std::vector<const Property*>& rows, ObjectLine& line,
                                                Actor& actor, Messages& notes)
{
    Result<std::vector<ObjectLine>> members = numberedMembersOf(line);
    if (!members) {
        return failure(members);
    }
    std::bitset<mostProperties> present;
    ObjectNode rest{.lines = std::move(*members)};
    for (const Property* row : rows) {
        if (const ObjectLine* member = rest.line(row->engineName)) {
            if (const Result<void> taken = takeValue(*row, *member, actor, notes); !taken) {
                return failure(taken);
            }
            present.set(row->index);
            rest.erase(row->engineName);
        }
    }
    line.value = joinStruct(rest.lines);
    return present;
}

void putMember(ObjectNode& node, const Property& property, const Value& value)
{
    ObjectNode members = structIn(node, property.within).value_or(ObjectNode());
    members.set(property.engineName, formatEngineValue(property, value));
    node.set(property.within, joinStruct(members.lines));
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
        const std::vector<const Property*> rows =
            rowsNamed(std::string_view(line.key).substr(0, line.key.find(':')), home, actor.kind());
        bool isKept = rows.empty();
        if (!rows.empty() && rows.front()->within.empty()) {
            if (const Result<void> taken = takeValue(*rows.front(), line, actor, notes); !taken) {
                return failure(taken);
            }
            present.set(rows.front()->index);
            isKept = rows.front()->type == ValueType::Asset;
        } else if (!rows.empty()) {
            const auto taken = takeMembers(rows, line, actor, notes);
            if (!taken) {
                return failure(taken);
            }
            present |= *taken;
            isKept = line.value != "()";
        }
        if (isKept) {
            left.push_back(std::move(line));
        }
    }
    node.lines = std::move(left);
    return present;
}

std::bitset<mostProperties> takeScripted(ObjectNode& component, const Actor& actor)
{
    const auto isEntry = [](const ObjectLine& line) {
        return startsWithIgnoringCase(line.key, "UCSModifiedProperties(");
    };
    std::bitset<mostProperties> scripted;
    for (const ObjectLine& line : component.lines | std::views::filter(isEntry)) {
        const ObjectNode entry{.lines = splitStruct(line.value).value_or(std::vector<ObjectLine>())};
        const std::string name = stringOf(entry, "MemberName");
        for (const Home home : {Home::Component, Home::Actor}) {
            for (const Property* row : rowsNamed(name, home, actor.kind())) {
                scripted.set(row->index);
            }
        }
        if (actor.overrides() != nullptr && equalsIgnoringCase(name, settingsKeyOf(actor))) {
            for (const ExposureField field : postProcessFields) {
                scripted.set(propertyFor(field).index);
            }
        }
    }
    std::erase_if(component.lines, isEntry);
    return scripted;
}

Result<void> takeSettings(ObjectNode& node, Actor& actor, const ProjectSettings& project)
{
    Result<ObjectNode> members = structIn(node, settingsKeyOf(actor));
    if (!members) {
        return failure(members);
    }
    ObjectNode& settings = *members;
    for (const ExposureField field : postProcessFields) {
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
    node.erase(settingsKeyOf(actor));
    if (!settings.lines.empty()) {
        node.set(settingsKeyOf(actor), joinStruct(settings.lines));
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
        if (property.within.empty()) {
            node.erase(property.engineName);
        }
        if (!property.isAlwaysWritten && value == property.get(classDefault)) {
            continue;
        }
        if (property.within.empty()) {
            node.set(property.engineNameIn(engine), formatEngineValue(property, value));
        } else {
            putMember(node, property, value);
        }
    }
}

void putSettings(ObjectNode& node, const Actor& actor)
{
    ObjectNode values = structIn(node, settingsKeyOf(actor)).value_or(ObjectNode());
    std::vector<ObjectLine> members;
    for (const ExposureField field : postProcessFields) {
        if ((*actor.overrides())[field]) {
            const Property& property = propertyFor(field);
            members.push_back({std::string(flagPrefix).append(property.engineName), "True"});
            values.set(property.engineName, formatEngineValue(property, property.get(actor)));
        }
    }
    members.insert(members.end(), values.lines.begin(), values.lines.end());
    if (!members.empty()) {
        node.set(settingsKeyOf(actor), joinStruct(members));
    }
}

} // namespace luxbench
