#include "core/base/limits.h"

#include "core/base/counting.h"
#include "core/base/numbers.h"

namespace luxbench {

Result<void> checkValueCount(std::string_view text)
{
    constexpr std::size_t maxValues = 64'000'000;
    if (text.size() > maxValues && countOf(text, ',') + countOf(text, '|') > maxValues) {
        return failure(
            translatable("core", "it has more than the limit of %1 values").arg(formatReadable(maxValues)));
    }
    return {};
}

Result<void> checkJsonNesting(std::string_view json)
{
    std::size_t depth = 0;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char character = json[at];
        if (character == '"') {
            for (++at; at < json.size() && json[at] != '"'; ++at) {
                at += json[at] == '\\' ? 1 : 0;
            }
        } else if ((character == '[' || character == '{') && ++depth > maxNesting) {
            return tl::unexpected(nestedTooDeeply(lastLineOf(json.substr(0, at + 1))));
        } else if ((character == ']' || character == '}') && depth > 0) {
            --depth;
        }
    }
    return checkValueCount(json);
}

Error tooManyActors()
{
    return {
        translatable("core", "it has more than the limit of %1 actors").arg(formatReadable(mostActorsRead))};
}

Error tooManyRows()
{
    return {translatable("core", "it has more than the limit of %1 rows").arg(formatReadable(mostTableRows))};
}

Error tooManyCells()
{
    return {translatable("core", "it has more than the limit of %1 cells").arg(formatReadable(mostCsvCells))};
}

Error nestedTooDeeply(int line)
{
    return {translatable("core", "blocks are nested more than %1 deep").arg(maxNesting), line};
}

} // namespace luxbench
