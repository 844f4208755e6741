#pragma once

#include "app/cli/command.h"
#include "core/scene/changes.h"

// What the commands that alter a scene have in common.
namespace luxbench::cli {

Parameter outputParameter(Parameter::Use use = Parameter::Use::Optional);

/// Writes the scene to -o in the format of its extension, and sets the key `output`. Without -o, it
/// only refuses a scene with a number that is out of range.
void writeOutput(const Scene& scene, const Arguments& arguments, Report& report);

/// Sets the key `changes`, and appends their table to the text.
void reportChanges(const std::vector<Change>& changes, Report& report);

/// Its changes, its notes as warnings, and its scene to -o.
void reportProposal(const Scene& before, const Proposal& proposal, const Arguments& arguments,
                    Report& report);

/// What to type in either unit; null for a light that has none.
Json brightnessOf(const Light& light, const EngineVersion& engine);

} // namespace luxbench::cli
