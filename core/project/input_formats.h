#pragma once

#include "core/project/open_scene.h"

namespace luxbench {

// The table of all that opens as a scene. The dialogs and the help are built from it.

/// What a reader may ask for, and fill in, beside its scene.
struct InputContext {
    const OpenRequest& request;
    ProjectContent content;
    std::string name;
    OpenedScene opened;

    /// The settings to read under. Ask once, and after any package has been opened: they tell the version.
    Result<ProjectSettings> findSettings();
    [[nodiscard]] ProjectSettings adjustedSettings() const;
};

struct InputFormat {
    SceneFormat format;
    std::string_view name;
    std::vector<std::string_view> extensions;
    bool isText = true; ///< Then `matches` and `read` get UTF-8, however the file was saved.
    /// Whether the content is meant to be of this format. Whether it is sound is for `read` to say.
    bool (*matches)(std::string_view content, const std::string& name) = nullptr;
    Result<LoadedScene> (*read)(std::string_view content, InputContext& context) = nullptr;
};

/// The first that matches is used. Those that are not text come first.
std::span<const InputFormat> inputFormats();

/// "*.luxbench *.t3d ...", in both letter cases, for file dialogs.
std::string inputPatterns();
/// "Luxbench project, T3D, ...".
std::string inputFormatNames();

} // namespace luxbench
