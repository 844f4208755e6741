#pragma once

#include "core/base/result.h"
#include "core/scene/scene.h"

namespace luxbench {

/// Where a project's waivers are looked for: Game.luxbench-waivers.json beside Game.uproject.
std::string waiverPathFor(const std::string& uprojectPath);

Result<std::vector<Waiver>> readWaivers(std::string_view bytes);
/// A file that is not there holds none.
Result<std::vector<Waiver>> loadWaiversIfAny(const std::string& path);
std::string writeWaivers(std::span<const Waiver> waivers);

} // namespace luxbench
