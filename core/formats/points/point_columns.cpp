#include "core/formats/points/point_columns.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

namespace luxbench {
namespace {

constexpr int luxMeaning = 6;

/// 0 to 5 are x, y, z, nx, ny and nz.
const std::map<std::string, int>& pointMeanings()
{
    static const std::map<std::string, int> meanings = [] {
        std::map<std::string, int> all;
        for (int axis = 0; axis < 3; ++axis) {
            for (const std::string& name : namesOfAxis(axis, "location position pos loc")) {
                all.emplace(name, axis);
            }
            for (const std::string& name : namesOfAxis(axis, "n normal")) {
                all.emplace(name, 3 + axis); // The bare letter is taken already.
            }
        }
        for (const std::string_view name :
             words("lux lx fc illuminance target targetlux targetilluminance")) {
            all.emplace(name, luxMeaning);
        }
        return all;
    }();
    return meanings;
}

/// The shortest name wins: "x" over "position x", and "lux" over "target".
std::optional<std::size_t> columnMeaning(const std::vector<Heading>& headings, int meaning)
{
    std::optional<std::size_t> best;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const auto found = pointMeanings().find(headings[column].name);
        const auto rank = [&headings](std::size_t at) {
            return headings[at].name == "lux" ? 0 : headings[at].name.size();
        };
        if (found != pointMeanings().end() && found->second == meaning &&
            (!best || rank(column) < rank(*best))) {
            best = column;
        }
    }
    return best;
}

/// Those of the three from `first` on that are there.
std::vector<std::size_t> axisColumns(const std::vector<Heading>& headings, int first)
{
    std::vector<std::size_t> columns;
    for (int meaning = first; meaning < first + 3; ++meaning) {
        if (const std::optional<std::size_t> column = columnMeaning(headings, meaning)) {
            columns.push_back(*column);
        }
    }
    return columns;
}

} // namespace

const TableKind& pointTableKind()
{
    static const TableKind kind{
        .knowsName = [](const std::string& name) { return pointMeanings().contains(name); },
        .numberColumnsOf =
            [](const std::vector<Heading>& headings) {
                std::vector<std::size_t> columns = axisColumns(headings, 0);
                columns.resize(columns.size() == 3 ? 3 : 0);
                return columns;
            },
        .mayBeList = true};
    return kind;
}

Result<PointColumns> pointColumnsOf(const TableHeader& header, std::string_view valueName)
{
    const std::vector<Heading>& headings = header.headings;
    PointColumns columns{axisColumns(headings, 0), std::nullopt};
    const std::vector<std::size_t> normal = axisColumns(headings, 3);
    if (normal.size() % 3 != 0) {
        return failure(translatable("core", "the header needs all of nx, ny and nz, or none"), header.line);
    }
    columns.coordinates.insert(columns.coordinates.end(), normal.begin(), normal.end());
    if (valueName.empty()) {
        return columns;
    }
    const auto named = std::ranges::find(headings, foldedName(valueName), &Heading::name);
    if (named != headings.end()) {
        columns.value = static_cast<std::size_t>(named - headings.begin());
    } else if (valueName == "lux") {
        columns.value = columnMeaning(headings, luxMeaning);
    }
    // Under another name it is still plain which it is, if there is just one more column.
    const std::size_t next = columns.coordinates.size();
    if (!columns.value && headings.size() > next && std::ranges::max(columns.coordinates) < next &&
        std::ranges::all_of(std::span(headings).subspan(next + 1), &std::string::empty, &Heading::text)) {
        columns.value = next;
    }
    if (!columns.value) {
        return failure(translatable("core", "the header has no column called %1").arg(valueName),
                       header.line);
    }
    return columns;
}

std::optional<PointColumns> pointColumnsOf(const CsvRow& row, bool hasValue)
{
    const std::size_t count = row.cells.size() - (hasValue ? 1 : 0);
    if (count != 3 && count != 6) {
        return std::nullopt;
    }
    PointColumns columns{std::vector<std::size_t>(count), hasValue ? std::optional(count) : std::nullopt};
    std::iota(columns.coordinates.begin(), columns.coordinates.end(), 0);
    return columns;
}

} // namespace luxbench
