#pragma once

#include "core/advice/presets/presets.h"
#include "core/formats/csv/fixture_row.h"

// A lighting designer's words for lamps, and a maker's figures for them.
namespace luxbench {

struct FixtureType {
    ActorKind kind = ActorKind::PointLight;
    /// Set for a real lamp, whose lumens are what it emits. Otherwise they are the number to type in Unreal.
    std::optional<LampShape> lamp;
    std::optional<Degrees> pitch; ///< Where the row gives none. Otherwise it is the class's.
};

/// Whether a Type cell names a real lamp, such as a downlight, and not one of Unreal's lights.
bool isLampWord(std::string_view type);

/// By the Type cell, or else by which cells the row has.
Result<FixtureType> fixtureTypeOf(std::span<const FixtureCell> cells, const SheetNumbers& numbers);

/// Gives the light the cones and the intensity at which the engine renders what the row says.
Result<void> matchMakersFigures(FixtureRow& row, const FixtureType& type, std::span<const FixtureCell> cells,
                                const SheetNumbers& numbers, const EngineVersion& engine);

} // namespace luxbench
