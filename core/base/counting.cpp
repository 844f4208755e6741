#include "core/base/counting.h"

#include <algorithm>
#include <cstdint>

namespace luxbench {

std::size_t countOf(std::string_view text, char byte)
{
    // Compilers turn a fixed run whose sum fits a byte into SIMD, which they do not do for std::count.
    constexpr std::size_t run = 128;
    std::size_t count = 0;
    for (; text.size() >= run; text.remove_prefix(run)) {
        std::uint8_t inRun = 0;
        for (std::size_t at = 0; at < run; ++at) {
            inRun += static_cast<std::uint8_t>(text[at] == byte);
        }
        count += inRun;
    }
    return count + static_cast<std::size_t>(std::ranges::count(text, byte));
}

int lastLineOf(std::string_view text)
{
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    text.remove_suffix(text.ends_with('\r') ? 1 : 0);
    std::size_t ends = countOf(text, '\n');
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
        ends += text.substr(at).starts_with("\r\n") ? 0 : 1;
    }
    return static_cast<int>(ends) + 1;
}

Result<void> checkLineCount(std::string_view bytes)
{
    constexpr std::size_t mostLines = 20'000'000;
    if (bytes.size() > mostLines && (countOf(bytes, '\n') > mostLines || countOf(bytes, '\r') > mostLines)) {
        return failure(translatable("core", "it has more than the limit of %1 million lines")
                           .arg(mostLines / 1'000'000));
    }
    return {};
}

} // namespace luxbench
