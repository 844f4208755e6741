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
std::string fromPath(const std::filesystem::path& path);
/// In lower case, with its dot.
std::string extensionOf(std::string_view utf8Path);

/// `target` as seen from the folder of `file`; absolute where no relative path leads there.
std::string pathFrom(const std::string& file, const std::string& target);
/// The reverse: absolute.
std::string resolvePath(const std::string& file, const std::string& relative);

Message fileTooLarge(std::size_t maxBytes);

Result<std::string> readBytes(std::istream& stream);
Result<std::string> readFile(const std::string& path);
Result<std::string> readFileUpTo(const std::string& path, std::size_t maxBytes);

/// Either the whole new content is there afterwards, or the old file is untouched. It also clears
/// away what a killed save left in that folder.
Result<void> writeFileAtomically(const std::string& path, std::string_view bytes);

} // namespace luxbench
