#pragma once

#include "core/advice/readouts/other_tools.h"

// From the number in another tool to the light that Unreal needs for the same result.
namespace luxbench {

/// One way in which a tool states this light's brightness.
struct OtherFigure {
    std::string_view key; ///< For scripts: "w", "lm", "cd".
    Message unit;
    double value = 0.0; ///< Of the light as it is.
};

/// By its key: "blender", "unity" or "godot".
std::optional<OtherTool> findOtherTool(std::string_view key);

/// The usual one first. Empty where the tool has no figure for this light.
std::vector<OtherFigure> figuresIn(OtherTool tool, const Actor& actor, const EngineVersion& engine);

/// The light, with its shape as it is, at the brightness that has this figure in the tool.
Result<Light> withOtherFigure(const Actor& actor, OtherTool tool, std::string_view key, double value,
                              const EngineVersion& engine);

} // namespace luxbench
