#pragma once

#include "app/cli/command.h"
#include "core/scene/actor.h"

namespace luxbench::cli {

/// A light in each other tool. The JSON has one key a tool.
Report equivalentsReport(const Actor& light, const EngineVersion& engine);

Command equivalentsCommand();

} // namespace luxbench::cli
