#pragma once

#include "app/cli/command.h"
#include "core/scene/scene.h"

namespace luxbench::cli {

/// The flags that every command takes.
std::vector<Parameter> commonParameters();

Parameter sceneParameter(Parameter::Use use = Parameter::Use::Required);

/// SCENE, or an empty scene without one, under the settings that the flags, the ini and the file give,
/// in that order of precedence. What had to be assumed or was skipped goes to `warnings`.
Scene sceneFrom(const Arguments& arguments, Messages& warnings);

/// A text file in any encoding; "-" is standard input.
std::string textFrom(const std::string& path);

Vec3 vectorFrom(const Arguments& arguments, const std::string& name, const Vec3& otherwise);

} // namespace luxbench::cli
