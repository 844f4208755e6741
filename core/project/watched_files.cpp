#include "core/project/watched_files.h"

#include "core/base/files.h"
#include "core/project/unreal_project.h"

#include <fmt/format.h>

namespace luxbench {
namespace {

namespace fs = std::filesystem;

std::uint64_t stampOfFile(const std::string& path)
{
    std::error_code missing;
    const fs::path file = toPath(path);
    return std::hash<std::string>()(
        fmt::format("{} {} {}", path, fs::file_size(file, missing),
                    fs::last_write_time(file, missing).time_since_epoch().count()));
}

std::uint64_t stampOf(const std::string& path)
{
    std::error_code missing;
    if (!fs::is_directory(toPath(path), missing)) {
        return stampOfFile(path);
    }
    std::uint64_t sum = 0;
    for (const std::string& file : filesIn(path, ".uasset", 2)) {
        sum += stampOfFile(file);
    }
    return sum;
}

} // namespace

void WatchedFiles::add(const std::string& path)
{
    if (!stamps_.contains(path)) {
        stamps_[path] = stampOf(path);
    }
}

WatchedFiles WatchedFiles::now() const
{
    WatchedFiles current;
    for (const auto& [path, stamp] : stamps_) {
        current.add(path);
    }
    return current;
}

} // namespace luxbench
