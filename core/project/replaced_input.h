#pragma once

#include "core/base/result.h"

#include <functional>
#include <string>
#include <string_view>

// Writing over a file that was read, without losing what it held.
namespace luxbench {

/// What the scene file at `path` would lose if its `oldBytes` became `newBytes`. The edit itself is no loss.
Messages lostFromSceneFile(std::string_view oldBytes, std::string_view newBytes, const std::string& path,
                           const std::string& encoding);

/// Calls `write`, which replaces the file at `path`. If there are `losses`, it first keeps `oldBytes` beside
/// it as .bak, never over an older one. Returns the notes of `write`, the losses, and where the old file is.
Result<Messages> writeKeepingOld(const std::string& path, std::string_view oldBytes, const Messages& losses,
                                 const std::function<Result<Messages>()>& write);

} // namespace luxbench
