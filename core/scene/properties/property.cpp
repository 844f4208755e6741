#include "core/scene/properties/property.h"

#include "core/scene/properties/property_rows.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <unordered_map>

namespace luxbench {

bool Property::appliesTo(const Actor& actor, const EngineVersion& engine) const
{
    return belongsTo(actor.kind()) && (!condition || condition(actor, engine));
}

std::string_view Property::engineNameIn(const EngineVersion& engine) const
{
    return engineName == newestEngine().atmosphereSunProperty ? engine.atmosphereSunProperty : engineName;
}

std::span<const Property> properties()
{
    static const std::vector<Property> table = [] {
        PropertyRows rows;
        addTransformRows(rows);
        addLightRows(rows);
        addAtmosphereRows(rows);
        addVolumeRows(rows);
        addCameraRows(rows);
        addShapeAndRoomRows(rows);
        addMeterRows(rows);
        return std::move(rows).finish();
    }();
    return table;
}

const Property* findProperty(std::string_view key)
{
    static const auto byKey = [] {
        std::unordered_map<std::string_view, const Property*> map;
        for (const Property& property : properties()) {
            map.emplace(property.key, &property);
        }
        return map;
    }();
    const auto found = byKey.find(key);
    return found == byKey.end() ? nullptr : found->second;
}

const Property& propertyFor(std::string_view key)
{
    const Property* property = findProperty(key);
    if (property == nullptr) {
        throw std::logic_error("no property has the key " + std::string(key));
    }
    return *property;
}

const Property& propertyFor(PropertyId id)
{
    static const auto byId = [] {
        std::array<const Property*, static_cast<std::size_t>(PropertyId::Count)> rows{};
        for (const Property& property : properties()) {
            rows.at(static_cast<std::size_t>(property.id)) = &property;
        }
        return rows;
    }();
    return *byId.at(static_cast<std::size_t>(id));
}

const Property& propertyFor(ExposureField field)
{
    return *std::ranges::find_if(properties(),
                                 [field](const Property& row) { return row.exposureField == field; });
}

Value exposureValue(const Property& property, double number)
{
    if (property.type == ValueType::Switch) {
        return number != 0.0;
    }
    return property.type == ValueType::Choice ? Value(static_cast<int>(std::lround(number))) : Value(number);
}

double exposureNumber(const Value& value)
{
    if (const bool* isOn = std::get_if<bool>(&value)) {
        return *isOn ? 1.0 : 0.0;
    }
    const int* choice = std::get_if<int>(&value);
    return choice != nullptr ? *choice : std::get<double>(value);
}

Value shownValue(const Property& property, const Actor& actor, const ProjectSettings& project)
{
    Value value = property.get(actor);
    if (property.exposureField && std::holds_alternative<std::monostate>(value)) {
        return exposureValue(property, volumeDefaultExposure(project)[*property.exposureField]);
    }
    return value;
}

} // namespace luxbench
