#pragma once

#include "core/formats/ini/engine_ini.h"
#include "core/project/project_content.h"

namespace luxbench {

struct FoundSettings {
    SourcedSettings settings;
    bool isEngineAssumed = true;
    bool isIniAssumed = true;
    bool dependsOnEncoding = false; ///< The ini is not Unicode.
};

/// The version from the .uproject, or else from the packages read so far, or else from a level's; the rest
/// from DefaultEngine.ini. What nothing gives is taken from `assumed`.
Result<FoundSettings> findSettings(ProjectContent& content, const ProjectSettings& assumed, Messages& notes);

/// The same, where an ini that is not Unicode is in `encoding`: see decodeTextIn.
Result<FoundSettings> findSettingsIn(ProjectContent& content, const ProjectSettings& assumed, Messages& notes,
                                     const std::string& encoding);

} // namespace luxbench
