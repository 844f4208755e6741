#include "core/formats/csv/fixture_row.h"

#include "core/base/text.h"
#include "core/engine/units.h"
#include "core/formats/csv/fixture_lamps.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/value_limits.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace luxbench {
namespace {

using Role = FixtureColumn::Role;
using Cells = std::span<const FixtureCell>;

Result<double> quantityIn(const FixtureCell& cell, std::string_view ownUnit, const SheetNumbers& numbers)
{
    return luxbench::quantityIn(cell.text, cell.column->unit, ownUnit, numbers);
}

Result<std::size_t> lampCountIn(const FixtureCell& cell, const SheetNumbers& numbers)
{
    return numbers.read(cell.text).and_then([&cell](const SheetNumber& count) -> Result<std::size_t> {
        if (count.value < 0.0 || count.value != std::floor(count.value) || count.value > mostActorsRead) {
            return failure(translatable("core", "\"%1\" is not a number of lamps").arg(excerpt(cell.text)));
        }
        return static_cast<std::size_t>(count.value);
    });
}

Result<Value> colourFrom(std::string_view text)
{
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const char* const end = std::to_address(digits.end());
    if (unsigned code = 0; digits.size() == 6 && std::from_chars(end - 6, end, code, 16).ptr == end) {
        return Vec3(code >> 16U, code >> 8U & 255U, code & 255U);
    }
    return failure(translatable("core", "\"%1\" is not a colour such as #FFD2A0").arg(excerpt(text)));
}

std::optional<IntensityUnit> unitNamed(const std::string& name)
{
    const std::optional<IntensityUnit> unit = findUnit(name);
    return unit ? unit : findUnit(name + "s");
}

Result<Value> valueFrom(const FixtureCell& cell, const SheetNumbers& numbers)
{
    const Property& property = *cell.column->property;
    switch (property.type) {
    case ValueType::Switch:
        return parseEngineSwitch(cell.text).map([](bool isOn) { return Value(isOn); });
    case ValueType::Colour:
        return colourFrom(cell.text);
    case ValueType::Asset:
        return std::string(cell.text);
    case ValueType::Choice:
        for (int index = 0; const Choice& choice : property.choices) {
            if (foldedName(cell.text) == foldedName(choice.label) ||
                equalsIgnoringCase(cell.text, choice.engineName)) {
                return index;
            }
            ++index;
        }
        return failure(translatable("core", "\"%1\" is not one of its choices").arg(excerpt(cell.text)));
    default:
        return quantityIn(cell, property.unit, numbers).and_then([&property](double number) -> Result<Value> {
            if (number < 0.0 && property.range.least >= 0.0) {
                return failure(translatable("core", "it cannot be negative"));
            }
            return number;
        });
    }
}

bool isUnknown(const FixtureCell& cell)
{
    return cell.column->property != nullptr && equalsIgnoringCase(cell.text, unknownCell);
}

Result<void> applyCell(FixtureRow& row, const FixtureCell& cell, const SheetNumbers& numbers)
{
    Actor& actor = row.actor;
    const FixtureColumn& column = *cell.column;
    if (column.property != nullptr && !column.property->belongsTo(actor.kind())) {
        return {}; // Sheets are often filled down whatever the type.
    }
    if (isUnknown(cell)) {
        actor.unknown.set(column.property->index);
        return {};
    }
    Rotator& turn = actor.transform.rotation;
    switch (column.role) {
    case Role::Label:
        actor.label = cell.text;
        return {};
    case Role::Folder:
        actor.folder = cell.text;
        return {};
    case Role::OwnerClass:
        actor.ownerClass = cell.text;
        return {};
    case Role::Quantity:
        return lampCountIn(cell, numbers).map([&row](std::size_t count) { row.quantity = count; });
    case Role::Location:
        return quantityIn(cell, "cm", numbers).map([&](double along) {
            actor.transform.location[column.axis] = along;
        });
    case Role::Rotation:
        return quantityIn(cell, "°", numbers).map([&](double angle) {
            (column.axis == 0 ? turn.pitch : column.axis == 1 ? turn.yaw : turn.roll) = Degrees(angle);
        });
    default:
        if (column.property == nullptr || column.holds(PropertyId::Intensity) ||
            column.holds(PropertyId::IntensityUnits)) {
            return {};
        }
        return valueFrom(cell, numbers).map([&](const Value& value) { column.property->set(actor, value); });
    }
}

/// Its unit may be in the cell, in the Units column or in the heading.
Result<void> applyIntensity(FixtureRow& row, Cells cells, const SheetNumbers& numbers,
                            const ProjectSettings& project)
{
    const FixtureCell* cell = cellFor(cells, PropertyId::Intensity);
    if (cell == nullptr) {
        return failure(translatable("core", "the row has no intensity"));
    }
    const Result<SheetNumber> number =
        isUnknown(*cell) ? SheetNumber{row.actor.light()->intensity, ""} : numbers.read(cell->text);
    if (!number) {
        return failureIn(*cell, number.error());
    }
    const FixtureCell* units = cellFor(cells, PropertyId::IntensityUnits);
    const std::string name = !number->unit.empty()         ? number->unit
                             : !cell->column->unit.empty() ? cell->column->unit
                             : units != nullptr            ? lowerCase(units->text)
                                                           : "";
    Light& light = *row.actor.light();
    light.intensity = number->value;
    if (!isLocal(light.kind)) {
        if (!name.empty() && (light.kind == LightKind::Sky || (name != "lx" && name != "lux"))) {
            return failure(
                translatable("core", "a sun is in lux and a sky light has no unit, so \"%1\" does not fit")
                    .arg(excerpt(name)));
        }
    } else if (const std::optional<IntensityUnit> unit = unitNamed(name)) {
        light.unit = *unit;
    } else if (name.empty()) {
        light.unit = project.usableDefaultUnit();
        row.notes.push_back(translatable("core", "No unit is given, so the project's is assumed: %1.")
                                .arg(namesOf(light.unit).engineName));
    } else if (name != unknownCell) {
        return failure(translatable("core", "the unit must be unitless, cd, lm, ev or nits, not \"%1\"")
                           .arg(excerpt(name)));
    }
    if (light.intensity < 0.0 && light.unit != IntensityUnit::Ev) {
        return failure(translatable("core", "an intensity may be negative only in EV"));
    }
    return {};
}

} // namespace

const FixtureCell* cellFor(Cells cells, PropertyId id)
{
    const auto found =
        std::ranges::find_if(cells, [id](const FixtureCell& cell) { return cell.column->holds(id); });
    return found == cells.end() ? nullptr : &*found;
}

const FixtureCell* cellFor(Cells cells, Role role)
{
    const auto found =
        std::ranges::find(cells, role, [](const FixtureCell& cell) { return cell.column->role; });
    return found == cells.end() ? nullptr : &*found;
}

tl::unexpected<Error> failureIn(const FixtureCell& cell, const Error& error)
{
    return failure(translatable("core", "%1: %2").arg(excerpt(cell.column->heading)).arg(error.cause));
}

Result<FixtureRow> readFixtureRow(Cells cells, const SheetNumbers& numbers, const ProjectSettings& project)
{
    const Result<FixtureType> type = fixtureTypeOf(cells, numbers);
    if (!type) {
        return failure(type);
    }
    FixtureRow row{classDefaultActor(type->kind, *project.engine),
                   cellFor(cells, PropertyId::AttenuationRadius) != nullptr,
                   {}};
    row.actor.transform.rotation.pitch = type->pitch.value_or(row.actor.transform.rotation.pitch);
    Light& light = *row.actor.light();
    light.usesTemperature =
        cellFor(cells, PropertyId::Temperature) != nullptr && type->kind != ActorKind::SkyLight;
    for (const FixtureCell& cell : cells) {
        if (const Result<void> applied = applyCell(row, cell, numbers); !applied) {
            return failureIn(cell, applied.error());
        }
    }
    if (const Result<void> applied = applyIntensity(row, cells, numbers, project).and_then([&] {
            return matchMakersFigures(row, *type, cells, numbers, *project.engine);
        });
        !applied) {
        return failure(applied);
    }
    if (const Result<void> within = checkLimits(row.actor); !within) {
        return failure(within);
    }
    applyLoadRules(light);
    const auto isLocation = [](const FixtureCell& cell) { return cell.column->role == Role::Location; };
    if (isLocal(light.kind) && std::ranges::count_if(cells, isLocation) < 3) {
        row.notes.push_back(translatable("core", "X, Y or Z is not given, and is taken as 0."));
    }
    return row;
}

} // namespace luxbench
