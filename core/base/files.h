#pragma once

#include "core/base/result.h"

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

// Paths are UTF-8 on every system.
namespace luxbench {

inline constexpr std::size_t mostFileBytes = std::size_t{512} << 20U;

std::filesystem::path toPath(std::string_view utf8Path);
/// In lower case, with its dot.
std::string extensionOf(std::string_view utf8Path);

Result<std::string> readBytes(std::istream& stream);
Result<std::string> readFile(const std::string& path);

/// Either the whole new content is there afterwards, or the old file is untouched.
Result<void> writeFileAtomically(const std::string& path, std::string_view bytes);

} // namespace luxbench
