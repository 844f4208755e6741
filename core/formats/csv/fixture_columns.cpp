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

/// The words of a luminaire schedule.
void addDesignersNames(ColumnsByName& columns)
{
    const auto add = [&columns](std::string_view names, FixtureColumn column) {
        column.isLooseName = true;
        addNames(columns, names, column);
    };
    const auto holding = [](PropertyId id, const char* unit = "") {
        return FixtureColumn{.role = Role::Property, .property = &propertyFor(id), .unit = unit};
    };
    add("luminaire lamp tag ref reference", {.role = Role::Label});
    add("fixturetype luminairetype lamptype", {.role = Role::Type});
    add("beam beamangle beamspread beamwidth", {.role = Role::BeamAngle});
    add("fieldangle", {.role = Role::FieldAngle});
    add("quantity qty count pcs", {.role = Role::Quantity});
    add("mountingheight", {Role::Location, &propertyFor(PropertyId::Location), 2});
    add("lumenoutput lightoutput deliveredlumens luminairelumens lumensperfixture",
        holding(PropertyId::Intensity, "lm"));
    add("cbcp peakintensity peakcandela luminousintensity", holding(PropertyId::Intensity, "cd"));
    add("output", holding(PropertyId::Intensity));
    add("colortemp colourtemp", holding(PropertyId::Temperature));
    add("height", holding(PropertyId::SourceHeight));
    add("length", holding(PropertyId::SourceLength));
}

ColumnsByName makeKnownColumns()
{
    ColumnsByName columns;
    addNames(columns, "label name actorlabel fixture light lightname fixturename", {.role = Role::Label});
    addNames(columns, "folder folderpath", {.role = Role::Folder});
    addNames(columns, "blueprint", {.role = Role::OwnerClass});
    addNames(columns, "type kind lighttype", {.role = Role::Type});
    for (int axis = 0; axis < 3; ++axis) {
        for (const std::string& name : namesOfAxis(axis, "location position pos loc")) {
            columns.emplace(name, FixtureColumn{Role::Location, &propertyFor(PropertyId::Location), axis});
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
    addDesignersNames(columns);
    return columns;
}

const ColumnsByName& knownColumns()
{
    static const ColumnsByName known = makeKnownColumns();
    return known;
}

bool isFixtureColumnName(const std::string& name)
{
    return knownColumns().contains(name);
}

FixtureColumn columnUnder(const Heading& heading)
{
    const auto found = knownColumns().find(heading.name);
    FixtureColumn column = found == knownColumns().end() ? FixtureColumn() : found->second;
    column.unit = heading.unit.empty() ? column.unit : heading.unit;
    column.heading = heading.text;
    // "Output" may as well be in watts.
    if (heading.name == "output" && column.unit != "lm") {
        return {.heading = heading.text};
    }
    return column;
}

bool holdTheSame(const FixtureColumn& a, const FixtureColumn& b)
{
    return a.role == b.role && a.property == b.property && a.axis == b.axis;
}

/// Beside X and Y, with no Z and no width, "Height" is where the lamp hangs.
void settleHeight(std::vector<FixtureColumn>& columns)
{
    const auto hasAxis = [&columns](int axis) {
        return std::ranges::any_of(columns, [axis](const FixtureColumn& column) {
            return column.role == Role::Location && column.axis == axis;
        });
    };
    const auto isWidth = [](const FixtureColumn& column) { return column.holds(PropertyId::SourceWidth); };
    if (!hasAxis(0) || hasAxis(2) || std::ranges::any_of(columns, isWidth)) {
        return;
    }
    for (FixtureColumn& column : columns) {
        if (column.isLooseName && column.holds(PropertyId::SourceHeight)) {
            column = {
                Role::Location, &propertyFor(PropertyId::Location), 2, column.unit, column.heading, true};
        }
    }
}

} // namespace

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
    return columnUnder(headingOf(heading, isFixtureColumnName));
}

const TableKind& fixtureTableKind()
{
    static const TableKind kind{
        .knowsName = isFixtureColumnName,
        .numberColumnsOf =
            [](const std::vector<Heading>& headings) {
                const auto intensity = std::ranges::find_if(headings, [](const Heading& heading) {
                    return columnUnder(heading).holds(PropertyId::Intensity);
                });
                // A row whose unit is "lm" and whose label is "Lamp" has two known words too.
                const bool isHeader =
                    intensity != headings.end() &&
                    std::ranges::count_if(headings, isFixtureColumnName, &Heading::name) >= 2 &&
                    std::ranges::none_of(headings, looksLikeQuantity, &Heading::text);
                return std::vector(isHeader ? 1 : 0, static_cast<std::size_t>(intensity - headings.begin()));
            },
        .maxRows = mostTableRows};
    return kind;
}

Result<std::vector<FixtureColumn>> fixtureColumnsOf(const TableHeader& header)
{
    std::vector<FixtureColumn> columns(header.headings.size());
    std::ranges::transform(header.headings, columns.begin(), columnUnder);
    settleHeight(columns);
    for (auto column = columns.begin(); column != columns.end(); ++column) {
        if (column->role == Role::Ignored) {
            continue;
        }
        const auto twin = std::ranges::find_if(columns, [&](const FixtureColumn& other) {
            const bool outranks =
                other.isLooseName == column->isLooseName ? &other < &*column : column->isLooseName;
            return outranks && holdTheSame(other, *column);
        });
        if (twin == columns.end()) {
            continue;
        }
        if (column->isLooseName || column->property == nullptr) {
            *column = {.heading = column->heading};
        } else if (!column->holds(PropertyId::Intensity) || twin->unit == column->unit) {
            return failure(translatable("core", "the columns \"%1\" and \"%2\" mean the same")
                               .arg(excerpt(twin->heading))
                               .arg(excerpt(column->heading)),
                           header.line);
        }
    }
    return columns;
}

bool isSumOfLights(const CsvRow& row, const std::vector<FixtureColumn>& columns)
{
    const auto type = static_cast<std::size_t>(std::ranges::find(columns, Role::Type, &FixtureColumn::role) -
                                               columns.begin());
    const bool hasType = type < std::min(columns.size(), row.cells.size()) && !isBlankCell(row.cells[type]) &&
                         !isLabelledAsSum({0, {row.cells[type]}});
    return !hasType && isLabelledAsSum(row);
}

} // namespace luxbench
