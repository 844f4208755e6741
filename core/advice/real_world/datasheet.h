#pragma once

#include "core/advice/answer.h"
#include "core/advice/presets/presets.h"

namespace luxbench {

/// What a maker says of a lamp. Of the three measures of brightness, the first that is given counts.
struct Datasheet {
    LampShape shape = LampShape::Spot;
    std::optional<Candelas> peak;
    std::optional<Lumens> flux;
    std::optional<Nits> luminance;     ///< Of a panel.
    std::optional<Degrees> beamAngle;  ///< A spot's whole width at half the peak.
    std::optional<Degrees> fieldAngle; ///< Its whole width at a tenth.
    std::optional<Centimetres> width;  ///< Of a panel.
    std::optional<Centimetres> height;
    std::optional<Centimetres> length; ///< Of a tube.
};

struct DatasheetMatch {
    Light light;
    Candelas peak; ///< What it really has.
    Lumens flux;
    Message sentence; ///< What to type.
    Messages notes;
};

LightKind lightKindOf(LampShape shape);

/// `base`, with the intensity, cones and size at which the engine renders what the sheet says. It keeps
/// its unit and colour, and loses any IES profile.
Result<DatasheetMatch> matchDatasheet(const Datasheet& sheet, Light base, const EngineVersion& engine);

struct DatasheetAnswer : Answer {
    DatasheetMatch match;
};

/// Matches those of `lights` that are of the sheet's kind. If none is, adds one over the work plane.
Result<DatasheetAnswer> proposeFromDatasheet(const Scene& scene, const Datasheet& sheet,
                                             const ActorIds& lights);

/// The engine's default light of this shape, in the project's unit.
Light blankLamp(LampShape shape, const ProjectSettings& project);

/// A spot's whole width at this share of its peak.
Degrees spotWidthAt(const Light& light, Fraction share, const EngineVersion& engine);

} // namespace luxbench
