#include "core/formats/csv/fixture_lamps.h"

#include "core/advice/real_world/datasheet.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace luxbench {
namespace {

using Role = FixtureColumn::Role;
using Cells = std::span<const FixtureCell>;

constexpr Degrees facingFloor(-90.0);

FixtureType typeOfKind(ActorKind kind)
{
    return {kind, std::nullopt, kind == ActorKind::RectLight ? std::optional(facingFloor) : std::nullopt};
}

Result<FixtureType> typeNamed(std::string_view text)
{
    using enum ActorKind;
    static const std::map<std::string, ActorKind> kinds{
        {"point", PointLight},     {"omni", PointLight},
        {"spot", SpotLight},       {"rect", RectLight},
        {"area", RectLight},       {"sky", SkyLight},
        {"sun", DirectionalLight}, {"directional", DirectionalLight}};
    const std::string name = foldedName(text);
    if (const auto found = kinds.find(replaced(name, "light", "")); found != kinds.end()) {
        return typeOfKind(found->second);
    }
    // The first that fits counts, so a linear pendant is a tube. A tube lies along its light's Z axis.
    static const std::vector<std::pair<std::string_view, FixtureType>> lamps{
        {"uplight", {SpotLight, LampShape::Spot, Degrees(90.0)}},
        {"downlight spot flood wallwash track projector fresnel highbay lowbay",
         {SpotLight, LampShape::Spot, facingFloor}},
        {"panel troffer softbox", {RectLight, LampShape::Panel, facingFloor}},
        {"tube linear batten strip", {PointLight, LampShape::Tube, facingFloor}},
        {"pendant bulb globe sconce chandelier candle lantern lamp",
         {PointLight, LampShape::Point, Degrees()}}};
    for (const auto& [names, type] : lamps) {
        if (std::ranges::any_of(words(names), [&name](std::string_view word) {
                return name.find(word) != std::string::npos;
            })) {
            return type;
        }
    }
    return failure(translatable("core",
                                "the type must be point, spot, rect, directional or sky, or a lamp such as "
                                "downlight, panel, tube or pendant, not \"%1\"")
                       .arg(excerpt(text)));
}

template <class Figure>
Result<std::optional<Figure>> figureIn(const FixtureCell* cell, std::string_view unit,
                                       const SheetNumbers& numbers)
{
    if (cell == nullptr) {
        return std::nullopt;
    }
    const Result<double> number = quantityIn(cell->text, cell->column->unit, unit, numbers);
    if (!number) {
        return failureIn(*cell, number.error());
    }
    return Figure(*number);
}

/// Its figures, but for the brightness.
Result<Datasheet> datasheetOf(LampShape shape, const Light& light, Cells cells, const SheetNumbers& numbers)
{
    const auto beam = figureIn<Degrees>(cellFor(cells, Role::BeamAngle), "°", numbers);
    const auto field = figureIn<Degrees>(cellFor(cells, Role::FieldAngle), "°", numbers);
    // A panel's sides are often called length and width.
    const auto length = figureIn<Centimetres>(cellFor(cells, PropertyId::SourceLength), "cm", numbers);
    if (!beam || !field) {
        return failure(beam ? field : beam);
    }
    if (!length) {
        return failure(length);
    }
    Datasheet sheet{.shape = shape, .height = *length};
    if (cellFor(cells, PropertyId::OuterConeAngle) == nullptr) {
        sheet.beamAngle = *beam;
        sheet.fieldAngle = *field;
    }
    if (cellFor(cells, PropertyId::SourceWidth) != nullptr) {
        sheet.width = light.sourceWidth;
    }
    if (cellFor(cells, PropertyId::SourceHeight) != nullptr) {
        sheet.height = light.sourceHeight;
    }
    return sheet;
}

} // namespace

bool isLampWord(std::string_view type)
{
    return typeNamed(type).value_or(FixtureType()).lamp.has_value();
}

Result<FixtureType> fixtureTypeOf(Cells cells, const SheetNumbers& numbers)
{
    const auto beam = figureIn<Degrees>(cellFor(cells, Role::BeamAngle), "°", numbers);
    if (!beam) {
        return failure(beam);
    }
    // A bulb's sheet has a beam angle too, of 180° or more.
    const bool hasCone = beam->value_or(Degrees(180.0)) < Degrees(180.0);
    const bool hasOuterCone = cellFor(cells, PropertyId::OuterConeAngle) != nullptr;
    const FixtureCell* named = cellFor(cells, Role::Type);
    Result<FixtureType> type = named != nullptr ? typeNamed(named->text)
                               : hasOuterCone   ? typeOfKind(ActorKind::SpotLight)
                               : cellFor(cells, PropertyId::SourceWidth) != nullptr
                                   ? typeOfKind(ActorKind::RectLight)
                               : hasCone ? typeOfKind(ActorKind::SpotLight)
                                         : typeOfKind(ActorKind::PointLight);
    if (type && type->lamp == LampShape::Point && hasCone) {
        type = typeOfKind(ActorKind::SpotLight);
    }
    if (type && type->kind == ActorKind::SpotLight && *beam && !hasOuterCone) {
        type->lamp = LampShape::Spot;
    }
    return type;
}

Result<void> matchMakersFigures(FixtureRow& row, const FixtureType& type, Cells cells,
                                const SheetNumbers& numbers, const EngineVersion& engine)
{
    Light& light = *row.actor.light();
    const bool hasAngle =
        cellFor(cells, Role::BeamAngle) != nullptr || cellFor(cells, Role::FieldAngle) != nullptr;
    if (hasAngle && (!type.lamp || cellFor(cells, PropertyId::OuterConeAngle) != nullptr)) {
        row.notes.push_back(
            translatable("core", "Its beam angle is not used: it is no spot, or has an Outer Cone Angle."));
    }
    if (!type.lamp) {
        return {};
    }
    Result<Datasheet> sheet = datasheetOf(*type.lamp, light, cells, numbers);
    if (!sheet) {
        return failure(sheet);
    }
    const bool isFlux = light.unit == IntensityUnit::Lumens;
    const bool isPhysical = (isFlux || light.unit == IntensityUnit::Candelas) && light.intensity > 0.0;
    if (isPhysical && isFlux) {
        sheet->flux = Lumens(light.intensity);
    } else {
        sheet->peak = Candelas(isPhysical ? light.intensity : 1.0);
    }
    Light base = light;
    // Unreal's lumens of a spot or a rect are not what it emits, and would look like a mistake here.
    base.unit = type.kind == ActorKind::PointLight ? light.unit : IntensityUnit::Candelas;
    Result<DatasheetMatch> match = matchDatasheet(*sheet, base, engine);
    if (!match) {
        return failure(match);
    }
    if (!isPhysical) {
        match->light.unit = light.unit;
        match->light.intensity = light.intensity;
    } else if (type.kind != ActorKind::PointLight) {
        row.notes.push_back(translatable(
            "core",
            "Its figures are taken as a maker's, so it has the candelas at which Unreal gives that light."));
    }
    match->light.iesTexture = light.iesTexture;
    light = match->light;
    append(row.notes, match->notes);
    return {};
}

} // namespace luxbench
