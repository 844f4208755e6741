#pragma once

#include "core/engine/project_settings.h"

namespace luxbench {

/// The settings in a DefaultEngine.ini. A missing key means the engine's default, which for the extended
/// range is off. An ini does not say which engine it is for, so that is passed through.
Result<ProjectSettings> readEngineIni(std::string_view text, const EngineVersion& engine, Messages& notes);

struct SettingSource {
    std::string key;   ///< The ini's, or "engine" for the version.
    std::string value; ///< As an ini would have it; empty where the engine's own default applies.
    Message origin;
};

/// Settings, and where each came from.
struct SourcedSettings {
    /// With one origin for them all.
    SourcedSettings(const ProjectSettings& settings, const Message& origin);

    /// Takes `settings`, and credits `origin` with each that differs.
    void change(const ProjectSettings& settings, const Message& origin);

    ProjectSettings project;
    std::vector<SettingSource> sources; ///< The engine version first, and the extended range second.
};

/// The same as readEngineIni, with the line of each setting in the file called `name`.
Result<SourcedSettings> readSourcedIni(std::string_view text, const std::string& name, Messages& notes);

/// The levels that the editor and the game start in, in that order, where the ini names them.
std::vector<std::string> startupLevelsIn(std::string_view text);

} // namespace luxbench
