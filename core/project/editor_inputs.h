#pragma once

#include "core/project/input_formats.h"

// The two inputs that come from the editor, and so may name a project's Blueprints and assets.
namespace luxbench {

Result<LoadedScene> readPackageFile(std::string_view bytes, InputContext& context);
Result<LoadedScene> readEditorText(std::string_view text, InputContext& context);

} // namespace luxbench
