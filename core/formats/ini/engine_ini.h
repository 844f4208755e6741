#pragma once

#include "core/engine/project_settings.h"

namespace luxbench {

/// The settings in a DefaultEngine.ini. A missing key means the engine's default, which for the extended
/// range is off. An ini does not say which engine it is for, so that is passed through.
Result<ProjectSettings> readEngineIni(std::string_view text, const EngineVersion& engine, Messages& notes);

} // namespace luxbench
