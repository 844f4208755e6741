#include "core/scene/properties/property_rows.h"

#include "core/scene/properties/value_limits.h"

namespace luxbench {

void PropertyRows::section(Category category, unsigned kinds, Home home)
{
    section_.category = category;
    section_.kinds = kinds;
    section_.home = home;
}

Property& PropertyRows::start(std::string_view key, std::string_view engineName, std::string_view label)
{
    Property& row = rows_.emplace_back(section_);
    row.index = rows_.size() - 1;
    row.key = key;
    row.engineName = engineName;
    row.label = label;
    return row;
}

PropertyRow PropertyRows::add(ExposureField field, std::string_view key, std::string_view engineName,
                              std::string_view label)
{
    Property& row = start(key, engineName, label);
    row.exposureField = field;
    row.get = [field](const Actor& actor) {
        const std::optional<double> number = (*actor.overrides())[field];
        return number ? exposureValue(propertyFor(field), *number) : Value();
    };
    row.set = [field](Actor& actor, const Value& value) {
        (*actor.overrides())[field] = std::holds_alternative<std::monostate>(value)
                                          ? std::nullopt
                                          : std::optional(exposureNumber(value));
    };
    return PropertyRow(row);
}

std::vector<Property> PropertyRows::finish() &&
{
    // An open end is closed well past any real value, and well short of where a formula would overflow.
    for (Property& row : rows_) {
        const double end = row.unit == "cd/m²" ? 1e12 : 1e9;
        row.range = {row.range.least == -largestNumber ? -end : row.range.least,
                     row.range.most == largestNumber ? end : row.range.most};
    }
    return {std::make_move_iterator(rows_.begin()), std::make_move_iterator(rows_.end())};
}

void addTransformRows(PropertyRows& rows)
{
    rows.section(Category::Transform, ~0U);
    rows.add(&Transform::location, "location", "RelativeLocation", "Location")
        .as(PropertyId::Location)
        .range(-maxCoordinateCm, maxCoordinateCm)
        .alwaysWritten()
        .help(translatable("core", "World position in centimetres, with Z up."));
    // A paste starts from the class's own rotation, so even a zero must be written.
    rows.add(&Transform::rotation, "rotation", "RelativeRotation", "Rotation")
        .as(PropertyId::Rotation)
        .members({"Pitch", "Yaw", "Roll"})
        .alwaysWritten()
        .help(translatable("core", "In degrees. Pitch -90 points straight down."));
    rows.add(&Transform::scale, "scale", "RelativeScale3D", "Scale")
        .as(PropertyId::Scale)
        .when([](const Actor& actor, const EngineVersion&) {
            return actor.volume() != nullptr || actor.shape() != nullptr;
        })
        .help(translatable("core", "Stretches a mesh, or a volume's brush, which starts as a 200 cm cube."));
}

} // namespace luxbench
