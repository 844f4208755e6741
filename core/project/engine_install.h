#pragma once

#include "core/project/unreal_project.h"

// An installed engine, whose Engine folder holds the assets that no project has.
namespace luxbench {

/// The Engine folder, from itself, from the folder that holds it, or from its Content folder.
Result<std::string> engineFolderAt(const std::string& path);

/// The Engine folder of the project's own version, from the usual places; empty if there is none.
std::string findInstalledEngine(const UnrealProject& project);

/// By mount point: "Engine", and each plug-in's name.
std::map<std::string, std::string> contentFoldersOfEngine(const std::string& engineFolder);

} // namespace luxbench
