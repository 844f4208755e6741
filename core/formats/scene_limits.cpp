#include "core/formats/scene_limits.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace luxbench {

Result<void> checkSceneLimits(std::string_view bytes)
{
    if (bytes.starts_with("glTF")) {
        return {};
    }
    constexpr std::size_t mostListItems = 64'000'000;
    const auto isSeparator = [](char byte) { return byte == ',' || byte == '|'; };
    if (bytes.size() > mostListItems &&
        std::cmp_greater(std::ranges::count_if(bytes, isSeparator), mostListItems)) {
        return failure(translatable("core", "it has more than the limit of %1 values")
                           .arg(formatReadable(mostListItems)));
    }
    constexpr std::string_view start = "begin actor";
    const auto folded = [](char byte) {
        return static_cast<std::size_t>(static_cast<unsigned char>(byte) | 0x20U);
    };
    const std::boyer_moore_horspool_searcher searcher(
        start.begin(), start.end(), folded, [folded](char a, char b) { return folded(a) == folded(b); });
    std::size_t actors = 0;
    for (auto found = searcher(bytes.begin(), bytes.end()); found.first != bytes.end();
         found = searcher(found.second, bytes.end())) {
        if (++actors > mostActorsRead) {
            return tl::unexpected(tooManyActors());
        }
    }
    return {};
}

Error tooManyActors()
{
    return {
        translatable("core", "it has more than the limit of %1 actors").arg(formatReadable(mostActorsRead))};
}

} // namespace luxbench
