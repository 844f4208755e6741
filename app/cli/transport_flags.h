#pragma once

#include "app/cli/command.h"
#include "core/scene/scene.h"
#include "core/solver/grid.h"

namespace luxbench::cli {

/// From --normal; up without it.
Vec3 normalFrom(const Arguments& arguments);

/// From --grid and --normal.
Grid gridFrom(const Arguments& arguments);

/// `parameters`, then --shadows, --bounce, --albedo and --threads.
std::vector<Parameter> withTransportParameters(std::vector<Parameter> parameters);

/// The scene's own settings, with those that a flag overrides.
Transport transportFrom(const Arguments& arguments, Transport transport);

/// 0 for every core.
int threadsFrom(const Arguments& arguments);

} // namespace luxbench::cli
