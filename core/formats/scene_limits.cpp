#include "core/formats/scene_limits.h"

#include "core/base/counting.h"
#include "core/base/csv.h"
#include "core/base/encoding.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/t3d/t3d_syntax.h"

#include <algorithm>

namespace luxbench {
namespace {

/// Below this, the readers' own refusals come quickly enough.
constexpr std::size_t leastScreenedBytes = 4'000'000;
constexpr std::size_t mostListItems = 64'000'000;

/// Takes the first line, without its indent, off `text`.
std::string_view takeLine(std::string_view& text)
{
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    while (line.starts_with(' ') || line.starts_with('\t')) {
        line.remove_prefix(1);
    }
    return line;
}

Result<void> checkT3dBlocks(std::string_view text)
{
    std::size_t depth = 0;
    std::size_t actors = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        const char initial = line.empty() ? ' ' : static_cast<char>(line.front() | 0x20);
        if (initial == 'b' && startsWithIgnoringCase(line, "Begin ") && !line.substr(6).starts_with('=')) {
            ++depth;
            actors += startsWithIgnoringCase(line, "Begin Actor") ? 1 : 0;
        } else if (initial == 'e' && depth > 0 && startsWithIgnoringCase(line, "End")) {
            --depth;
        }
        // An End may hide behind a bar, a lone CR or a no-break space.
        const bool isPlain =
            line.empty() || (line.front() != '\xC2' && line.front() != '\xA0' &&
                             line.find('|') == std::string_view::npos && line.find('\r') >= line.size() - 1);
        depth = isPlain ? depth : 0;
        if (depth > maxNesting || actors > mostActorsRead) {
            return tl::unexpected(actors > mostActorsRead ? tooManyActors() : nestedTooDeeply(number));
        }
    }
    return {};
}

Result<void> checkTableSize(std::string_view text)
{
    if (std::max({countOf(text, ','), countOf(text, ';'), countOf(text, '\t')}) > mostCsvCells) {
        return tl::unexpected(tooManyCells());
    }
    std::size_t rows = 0;
    bool isInQuotes = false;
    while (!text.empty() && rows <= mostTableRows) {
        const std::string_view line = takeLine(text);
        rows += !isInQuotes && std::ranges::any_of(line, isNameCharacter) ? 1 : 0;
        isInQuotes = isInQuotes != (countOf(line, '"') % 2 == 1);
    }
    return rows > mostTableRows ? Result<void>(tl::unexpected(tooManyRows())) : Result<void>();
}

Result<void> checkStructure(std::string_view text, const std::string& name)
{
    text.remove_prefix(text.starts_with("\uFEFF") ? 3 : 0);
    const std::string_view start = text.substr(0, 65'536);
    if (trimmed(start).starts_with('{')) {
        return checkJsonNesting(text);
    }
    return isFixtureTable(start, name) ? checkTableSize(text) : checkT3dBlocks(text);
}

/// One byte for each unit, which is far quicker than decoding. All but ASCII becomes a no-break space.
std::string outlineOfUtf16(std::string_view bytes, std::size_t lowByte)
{
    bytes.remove_prefix(bytes[1 - lowByte] == 0 ? 0 : 2); // The byte order mark.
    std::string outline(bytes.size() / 2, ' ');
    const char* unit = bytes.data();
    for (char& character : outline) {
        const bool isAscii = unit[1 - lowByte] == 0 && (unit[lowByte] & 0x80) == 0;
        character = isAscii ? unit[lowByte] : '\xA0';
        unit += 2;
    }
    return outline;
}

} // namespace

Result<void> checkSceneLimits(std::string_view bytes, const std::string& name)
{
    if (bytes.size() < leastScreenedBytes || bytes.starts_with("glTF")) {
        return {};
    }
    if (countOf(bytes, ',') + countOf(bytes, '|') > mostListItems) {
        return failure(translatable("core", "it has more than the limit of %1 values")
                           .arg(formatReadable(mostListItems)));
    }
    return checkLineCount(bytes).and_then([&] {
        const std::optional<std::size_t> lowByte = lowByteOfUtf16(bytes);
        return lowByte ? checkStructure(outlineOfUtf16(bytes, *lowByte), name) : checkStructure(bytes, name);
    });
}

} // namespace luxbench
