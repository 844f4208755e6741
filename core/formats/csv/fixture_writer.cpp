#include "core/base/csv.h"
#include "core/base/grouped_notes.h"
#include "core/formats/csv/fixture_columns.h"
#include "core/formats/csv/fixture_table.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench {
namespace {

using Lights = std::vector<Actor>;

/// The editor can hold a negative radius or intensity, but in a table that would be a slip, and is refused.
Actor withoutNegatives(Actor actor, GroupedNotes& notes)
{
    static const std::vector<const Property*> columns = fixtureProperties();
    for (const Property* property : columns) {
        const bool mayBeNegative = property->id == PropertyId::Intensity
                                       ? actor.light()->unit == IntensityUnit::Ev
                                       : property->range.least < 0.0;
        if (property->type == ValueType::Number && property->belongsTo(actor.kind()) && !mayBeNegative &&
            std::get<double>(property->get(actor)) < 0.0) {
            property->set(actor, 0.0);
            notes.add(actor.label,
                      translatable("core", "Its negative %1 is written as 0.").arg(property->label));
        }
    }
    return actor;
}

/// Those that a paste always holds, and any other that some light has changed.
std::vector<const Property*> propertiesToWrite(const Lights& lights, const EngineVersion& engine)
{
    std::vector<const Property*> all = fixtureProperties();
    const auto isChanged = [&](const Property& property) {
        return std::ranges::any_of(lights, [&](const Actor& actor) {
            return property.belongsTo(actor.kind()) &&
                   (property.isAlwaysWritten || property.isUnknownOn(actor) ||
                    property.get(actor) != property.get(classDefaultActor(actor.kind(), engine)));
        });
    };
    // A Temperature with no switch beside it is read as switched on.
    const bool hasTemperature =
        isChanged(propertyFor(PropertyId::Temperature)) || isChanged(propertyFor(PropertyId::UseTemperature));
    std::erase_if(all, [&](const Property* property) {
        return property->id == PropertyId::Temperature || property->id == PropertyId::UseTemperature
                   ? !hasTemperature
                   : property->id != PropertyId::Intensity && !isChanged(*property);
    });
    return all;
}

/// Never with exactly three decimals, which a reader could take for thousands.
std::string numberCell(double number)
{
    const std::string text = csvNumber(number);
    return text.size() > 4 && text[text.size() - 4] == '.' ? text + "0" : text;
}

std::string cellOf(const Property& property, const Actor& actor)
{
    if (!property.belongsTo(actor.kind())) {
        return property.id == PropertyId::IntensityUnits && actor.kind() == ActorKind::DirectionalLight
                   ? "lux"
                   : "";
    }
    if (property.isUnknownOn(actor)) {
        return std::string(unknownCell);
    }
    const Value value = property.get(actor);
    switch (property.type) {
    case ValueType::Switch:
        return std::get<bool>(value) ? "yes" : "no";
    case ValueType::Choice:
        return csvText(property.choices.at(static_cast<std::size_t>(std::get<int>(value))).label);
    case ValueType::Colour: {
        const Eigen::Vector3i bytes = std::get<Vec3>(value).cast<int>();
        return fmt::format("#{:02X}{:02X}{:02X}", bytes.x(), bytes.y(), bytes.z());
    }
    case ValueType::Asset:
        return csvText(std::get<std::string>(value));
    default:
        return numberCell(std::get<double>(value));
    }
}

std::vector<std::string> placeCells(const Actor& actor)
{
    const Vec3& at = actor.transform.location;
    const Rotator& turn = actor.transform.rotation;
    std::vector<std::string> cells{csvText(actor.label), std::string(classOf(actor.kind()).key)};
    for (const auto& [id, numbers] :
         {std::pair(PropertyId::Location, at),
          std::pair(PropertyId::Rotation, Vec3(turn.pitch.value(), turn.yaw.value(), turn.roll.value()))}) {
        for (const double number : numbers) {
            cells.push_back(propertyFor(id).isUnknownOn(actor) ? std::string(unknownCell)
                                                               : numberCell(number));
        }
    }
    return cells;
}

} // namespace

FileExport writeFixtureTable(const Scene& scene)
{
    Lights lights;
    GroupedNotes notes;
    for (const Actor& actor : scene.actors) {
        if (actor.light() == nullptr) {
            notes.add(actor.label, translatable("core", "Left out: a fixture table holds only lights."));
            continue;
        }
        lights.push_back(withoutNegatives(actor, notes));
        if (actor.light()->profile) {
            notes.add(
                actor.label,
                translatable("core", "Its profile's table is left out. Only a project file keeps that."));
        }
    }
    const std::vector<const Property*> columns = propertiesToWrite(lights, scene.engine());
    std::vector<std::string> headings{"Label", "Type", "X (cm)", "Y (cm)", "Z (cm)", "Pitch", "Yaw", "Roll"};
    for (const Property* property : columns) {
        headings.push_back(csvText(property->unit == "cm" ? fmt::format("{} (cm)", property->label)
                                                          : std::string(property->label)));
    }
    const bool hasOwners =
        std::ranges::any_of(lights, [](const Actor& actor) { return !actor.ownerClass.empty(); });
    headings.emplace_back("Folder");
    if (hasOwners) {
        headings.emplace_back("Blueprint");
    }

    std::string text = std::string(csvByteOrderMark) + csvLine(headings);
    for (const Actor& actor : lights) {
        std::vector<std::string> cells = placeCells(actor);
        for (const Property* property : columns) {
            cells.push_back(cellOf(*property, actor));
        }
        cells.push_back(csvText(actor.folder));
        if (hasOwners) {
            cells.push_back(csvText(actor.ownerClass));
        }
        text += csvLine(cells);
    }
    return {std::move(text), notes.sentences()};
}

} // namespace luxbench
