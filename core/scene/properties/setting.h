#pragma once

#include "core/scene/properties/property.h"

namespace luxbench {

/// One row of the table of project settings, which drives the project file, the ini and the lists of changes.
/// The engine version is not in it: no ini holds that.
struct Setting {
    std::string_view key; ///< In project files, and in the rows of changes.
    std::string_view iniKey;
    Message label;
    /// Only its type and choices count. It is what lets a setting be read and written as a property is.
    Property format;
    /// Empty where the engine's own default applies.
    std::function<Value(const ProjectSettings&)> get;
    std::function<void(ProjectSettings&, const Value&)> set;
    /// For a setting that may be empty: what then applies.
    std::function<Value(const ProjectSettings&)> fallback;
    /// Cleared only where a setting is known to leave the lux alone, so that a new one cannot leave a map
    /// stale.
    bool changesLight = true;

    [[nodiscard]] Value valueThatApplies(const ProjectSettings& project) const;
};

/// The extended range is first.
std::span<const Setting> projectSettings();

/// Whether the same lights give the same lux under both.
bool giveSameLight(const ProjectSettings& a, const ProjectSettings& b);

} // namespace luxbench
