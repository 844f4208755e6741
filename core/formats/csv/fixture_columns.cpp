#include "core/formats/csv/fixture_columns.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace luxbench {
namespace {

using Role = FixtureColumn::Role;
using ColumnsByName = std::map<std::string, FixtureColumn>;

void addNames(ColumnsByName& columns, std::string_view names, const FixtureColumn& column)
{
    for (const std::string_view name : words(names)) {
        columns.emplace(name, column);
    }
}

ColumnsByName knownColumns()
{
    ColumnsByName columns;
    addNames(columns, "label name actorlabel fixture light lightname fixturename", {.role = Role::Label});
    addNames(columns, "folder folderpath", {.role = Role::Folder});
    addNames(columns, "blueprint", {.role = Role::OwnerClass});
    addNames(columns, "type kind lighttype", {.role = Role::Type});
    for (int axis = 0; axis < 3; ++axis) {
        for (const char* prefix : {"", "location", "position", "pos", "loc"}) {
            columns.emplace(
                std::string(prefix) + "xyz" [axis],
                FixtureColumn { Role::Location, &propertyFor(PropertyId::Location), axis });
        }
        const char* turn = std::array{"pitch", "yaw", "roll"}.at(static_cast<std::size_t>(axis));
        for (const char* prefix : {"", "rotation"}) {
            columns.emplace(std::string(prefix) + turn,
                            FixtureColumn{Role::Rotation, &propertyFor(PropertyId::Rotation), axis});
        }
    }
    for (const Property* property : fixtureProperties()) {
        for (const std::string_view name : {property->key, property->label, property->engineName}) {
            columns.emplace(foldedName(name), FixtureColumn{Role::Property, property});
        }
    }
    columns.erase("");
    const auto alias = [&columns](std::string_view names, PropertyId id, const char* unit = "") {
        addNames(columns, names, {.role = Role::Property, .property = &propertyFor(id), .unit = unit});
    };
    alias("candelas candela cd", PropertyId::Intensity, "cd");
    alias("lumens lumen lm flux luminousflux", PropertyId::Intensity, "lm");
    alias("lux lx", PropertyId::Intensity, "lx");
    alias("units unit intensityunit", PropertyId::IntensityUnits);
    alias("radius range", PropertyId::AttenuationRadius);
    alias("inner innercone innerangle", PropertyId::InnerConeAngle);
    alias("outer outercone outerangle", PropertyId::OuterConeAngle);
    alias("width", PropertyId::SourceWidth);
    alias("color colour lightcolour", PropertyId::LightColor);
    alias("kelvin cct colortemperature colourtemperature", PropertyId::Temperature);
    return columns;
}

} // namespace

std::string foldedName(std::string_view name)
{
    std::string folded = lowerCase(name);
    std::erase_if(folded, [](char character) { return !isNameCharacter(character) || character == '_'; });
    return folded;
}

std::vector<const Property*> fixtureProperties()
{
    std::vector<const Property*> all;
    for (const Property& property : properties()) {
        const auto belongs = [&property](ActorKind kind) { return property.belongsTo(kind); };
        const std::array kinds{ActorKind::PointLight, ActorKind::SpotLight, ActorKind::RectLight,
                               ActorKind::DirectionalLight, ActorKind::SkyLight};
        if (property.type != ValueType::Triple && std::ranges::any_of(kinds, belongs)) {
            all.push_back(&property);
        }
    }
    return all;
}

FixtureColumn fixtureColumnFor(std::string_view heading)
{
    static const ColumnsByName known = knownColumns();
    // A unit may follow the name: "X (m)", "X [m]", "x_m".
    std::size_t unitAt = heading.find_first_of("([");
    if (unitAt == std::string_view::npos && !known.contains(foldedName(heading))) {
        const std::size_t last = heading.find_last_of(" _/");
        const std::string word = foldedName(heading.substr(std::min(last, heading.size())));
        const std::vector<std::string_view> units = words("mm cm m ft deg degrees rad k cd lm lx");
        unitAt = std::ranges::find(units, word) == units.end() ? unitAt : last;
    }
    const auto found = known.find(foldedName(heading.substr(0, unitAt)));
    FixtureColumn column = found == known.end() ? FixtureColumn() : found->second;
    if (unitAt != std::string_view::npos) {
        const std::string_view unit = heading.substr(unitAt + 1);
        column.unit = lowerCase(trimmed(unit.substr(0, unit.find_first_of(")]"))));
    }
    column.heading = heading;
    return column;
}

} // namespace luxbench
