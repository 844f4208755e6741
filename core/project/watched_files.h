#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace luxbench {

/// The files that a scene was read from, or would have been had they been there, as they were then.
/// It holds none open, so the editor and version control can replace them.
class WatchedFiles {
public:
    /// Call it before reading. A folder stands for all the packages under it.
    void add(const std::string& path);

    /// The same files, as they are now. It looks at each, so it takes a while for a large level.
    [[nodiscard]] WatchedFiles now() const;

    bool operator==(const WatchedFiles&) const = default;

private:
    std::map<std::string, std::uint64_t> stamps_;
};

} // namespace luxbench
