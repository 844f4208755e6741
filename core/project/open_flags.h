#pragma once

#include "core/project/open_scene.h"

#include <optional>
#include <string>

// What the flags of the window and of the commands ask of the scene that is opened.
namespace luxbench {

/// As they were typed; empty where one was not given.
struct OpenFlags {
    std::string scene;
    std::optional<std::string> level;
    std::optional<std::string> project;
    std::optional<std::string> engine;
    std::optional<std::string> extendedRange;
    std::optional<std::string> lensAttenuation;
    std::optional<SourcedSettings> ini; ///< What the file of --ini holds.
    std::optional<std::string> engineContent;
    std::vector<std::string> layers; ///< Each NAME=on or NAME=off.
    std::optional<std::string> encoding;
};

/// What outranks the settings of a file or its Unreal project.
struct SettingOverrides {
    std::optional<SourcedSettings> ini;
    const EngineVersion* engine = nullptr;
    std::optional<bool> hasExtendedRange;
    std::optional<double> lensAttenuation;

    /// The ini replaces all that was found but the version, and the flags have the last word.
    [[nodiscard]] SourcedSettings appliedTo(SourcedSettings found) const;
};

struct OpenPlan {
    OpenRequest request; ///< Its `adjust` applies the overrides.
    SettingOverrides overrides;
};

/// Fails, naming the flag, on a bad value or on flags that do not go together.
Result<OpenPlan> planOpening(const OpenFlags& flags);

} // namespace luxbench
