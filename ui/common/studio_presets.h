#pragma once

#include "core/advice/presets/presets.h"

// The presets that this user has saved or imported. They live in a file among the user's settings.
namespace luxbench {

std::string studioPresetsPath();

/// Reads the file again only if it has changed.
Result<std::vector<Preset>> studioPresets();
Result<void> replaceStudioPresets(const std::vector<Preset>& presets);

/// The studio's, if they can be read, and then the stock ones.
std::vector<Preset> allPresets();

} // namespace luxbench
