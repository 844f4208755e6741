#pragma once

#include "core/scene/actor.h"

// The numbers to type in another tool for the light that Unreal renders.
namespace luxbench {

enum class OtherTool { Blender, Unity, Godot };

struct Equivalent {
    OtherTool tool;
    std::string_view key; ///< For scripts.
    std::string_view name;
    std::optional<double> intensity; ///< Before colour. Empty where no figure can be given.
    std::string_view unit;
    Message headline; ///< The intensity and its convention, or why there is none.
    Messages settings;
    Messages losses;
    /// The figures in those sentences, by key.
    std::vector<std::pair<std::string_view, double>> figures;
};

/// In the order of OtherTool, for an actor that is a light.
std::vector<Equivalent> equivalentsElsewhere(const Actor& actor, const EngineVersion& engine);

/// Why a light has no physical intensity to carry over; empty if it has one.
Message whyNoEquivalent(const Actor& actor);

/// The profile and the light function, which no number carries.
Messages patternLosses(const Light& light);

} // namespace luxbench
