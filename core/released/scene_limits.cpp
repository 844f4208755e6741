#include "core/released/scene_limits.h"

#include "core/base/counting.h"
#include "core/base/csv.h"
#include "core/base/encoding.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/t3d/t3d_syntax.h"

namespace luxbench {

Result<void> checkSceneLimits(std::string_view bytes, const std::string& name)
{
    constexpr std::size_t minCheckedBytes = 4'000'000;
    if (bytes.size() < minCheckedBytes || bytes.starts_with("glTF")) {
        return {};
    }
    const Result<std::string> text = decodeText(bytes);
    if (!text) {
        return checkLineCount(bytes);
    }
    if (trimmed(*text).starts_with('{')) {
        return checkJsonNesting(*text);
    }
    if (isFixtureTable(*text, name)) {
        return readCsv(*text, separatorOfFixtureTable(*text)).map([](const std::vector<CsvRow>&) {});
    }
    return checkT3dLimits(*text);
}

} // namespace luxbench
