#include "core/formats/unreal/inheritance.h"

#include "core/scene/properties/value_text.h"

#include <algorithm>

namespace luxbench {
namespace {

/// A block's name in T3D is one word, so no text can hold this one.
constexpr std::string_view recordBlock = "Inherited values";

} // namespace

void inherit(ObjectNode& component, const ComponentTemplate& from)
{
    ObjectNode merged;
    const auto layOver = [&merged](const std::vector<ObjectLine>& lines) {
        const ObjectNode upper{.lines = lines};
        // A struct is a difference member by member, so both its lines stay.
        std::erase_if(merged.lines, [&upper](const ObjectLine& line) {
            return !line.value.starts_with('(') && upper.line(line.key) != nullptr;
        });
        merged.lines.insert(merged.lines.end(), lines.begin(), lines.end());
    };
    for (const ObjectLine& line : from.lines) {
        layOver({line});
    }
    ObjectNode record{.block = std::string(recordBlock)};
    record.set("IsComplete", from.isComplete ? "True" : "False");
    const bool suppliesIntensity =
        component.line("Intensity") == nullptr && (from.isComplete || merged.line("Intensity") != nullptr);
    record.set("SuppliesIntensity", suppliesIntensity ? "True" : "False");
    if (const ObjectLine* unit = merged.line("IntensityUnits"); unit != nullptr || from.isComplete) {
        record.set("Unit", unit != nullptr ? unit->value : "Unitless");
    }
    layOver(component.lines);
    component.lines = std::move(merged.lines);
    component.geometry = component.geometry ? component.geometry : from.geometry;
    component.children.push_back(std::move(record));
}

std::optional<Inheritance> takeInheritance(ObjectNode& component)
{
    const auto record = std::ranges::find(component.children, recordBlock, &ObjectNode::block);
    if (record == component.children.end()) {
        return std::nullopt;
    }
    Inheritance inheritance{.isComplete = isSwitchedOn(*record, "IsComplete"),
                            .suppliesIntensity = isSwitchedOn(*record, "SuppliesIntensity")};
    if (const Result<Value> unit =
            parseEngineValue(propertyFor(PropertyId::IntensityUnits), stringOf(*record, "Unit"))) {
        inheritance.unit = static_cast<IntensityUnit>(std::get<int>(*unit));
    }
    component.children.erase(record);
    return inheritance;
}

} // namespace luxbench
