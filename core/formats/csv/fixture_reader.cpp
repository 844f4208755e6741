#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/grouped_notes.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_row.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/open_range.h"

#include <algorithm>

namespace luxbench {
namespace {

using Role = FixtureColumn::Role;
using Columns = std::vector<FixtureColumn>;

struct Header {
    char separator = ',';
    int line = 0;
    Columns columns;
    std::ptrdiff_t knownCount = 0;

    [[nodiscard]] bool hasIntensity() const
    {
        return std::ranges::any_of(
            columns, [](const FixtureColumn& column) { return column.holds(PropertyId::Intensity); });
    }
};

Header headerIn(const CsvRow& row, char separator)
{
    Header header{.separator = separator, .line = row.line};
    for (const std::string& cell : row.cells) {
        header.columns.push_back(fixtureColumnFor(cell));
        header.knownCount += header.columns.back().role == Role::Ignored ? 0 : 1;
    }
    return header;
}

/// The row near the top, under any separator, that names the most columns.
Header findHeader(std::string_view text)
{
    constexpr std::size_t mostBytesSearched = 8192;
    const std::string top(text.substr(0, mostBytesSearched));
    Header best;
    for (const char separator : csvSeparators) {
        // The cut may fall inside quotes.
        const auto rows =
            readCsv(top, separator).or_else([&](const Error&) { return readCsv(top + '"', separator); });
        for (const CsvRow& row : rows.value_or(std::vector<CsvRow>())) {
            if (Header header = headerIn(row, separator); header.knownCount > best.knownCount) {
                best = std::move(header);
            }
        }
    }
    return best;
}

bool holdTheSame(const FixtureColumn& a, const FixtureColumn& b)
{
    return a.role == b.role && a.property == b.property && a.axis == b.axis;
}

/// A second label is ignored, and each row takes the first intensity that it has. Any other pair is refused.
Result<Messages> settleColumns(Header& header)
{
    std::vector<std::string> ignored;
    for (auto column = header.columns.begin(); column != header.columns.end(); ++column) {
        const auto twin = std::find_if(header.columns.begin(), column, [&](const FixtureColumn& other) {
            return holdTheSame(other, *column);
        });
        if (twin != column && column->property != nullptr &&
            (!column->holds(PropertyId::Intensity) || twin->unit == column->unit)) {
            return failure(translatable("core", "the columns \"%1\" and \"%2\" mean the same")
                               .arg(excerpt(twin->heading))
                               .arg(excerpt(column->heading)),
                           header.line);
        }
        if (twin != column && column->property == nullptr) {
            column->role = Role::Ignored;
        }
        if (column->role == Role::Ignored && !column->heading.empty()) {
            ignored.push_back(excerpt(column->heading));
        }
    }
    return ignored.empty()
               ? Messages()
               : Messages{translatable("core", "Columns that were not read: %1.").arg(shortList(ignored))};
}

Result<std::vector<FixtureCell>> cellsOf(const CsvRow& row, const Columns& columns)
{
    std::vector<FixtureCell> cells;
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
        const std::string& text = row.cells[at];
        if (at >= columns.size() && !text.empty()) {
            return failure(
                translatable(
                    "core",
                    "the row has more cells than the header; a cell with the separator in it needs quotes"),
                row.line);
        }
        if (text.empty() || columns[at].role == Role::Ignored) {
            continue;
        }
        static const std::vector<std::string_view> blanks = words("- – — n/a na none null");
        if (columns[at].property == nullptr || std::ranges::find(blanks, lowerCase(text)) == blanks.end()) {
            cells.push_back({&columns[at], text});
        }
    }
    return cells;
}

/// A heading between groups, a footer, a sum, or the header again.
bool isNoLight(const CsvRow& row, const Header& header)
{
    std::vector<std::string> filled = row.cells;
    std::erase(filled, "");
    // A light may be called Total too, but a sum has no type.
    const auto type = static_cast<std::size_t>(
        std::ranges::find(header.columns, Role::Type, &FixtureColumn::role) - header.columns.begin());
    const bool hasType = type < std::min(header.columns.size(), row.cells.size()) &&
                         !row.cells[type].empty() && row.cells[type] != filled.front();
    const bool isSum = !hasType && isLabelledAsSum(row);
    const auto isHeading = [](const std::string& cell, const FixtureColumn& column) {
        return equalsIgnoringCase(cell, column.heading);
    };
    return filled.size() == 1 || isSum || isRuledLine(row) ||
           std::ranges::equal(row.cells, header.columns, isHeading);
}

SheetNumbers numbersIn(const std::vector<CsvRow>& rows, const Header& header)
{
    SheetNumbers numbers(header.separator);
    for (const CsvRow& row : rows) {
        for (const FixtureCell& cell : cellsOf(row, header.columns).value_or(std::vector<FixtureCell>())) {
            const Property* property = cell.column->property;
            if (property != nullptr &&
                (property->type == ValueType::Number || property->type == ValueType::Triple)) {
                numbers.learnFrom(cell.text);
            }
        }
    }
    return numbers;
}

Result<LoadedScene> sceneFrom(std::vector<CsvRow> rows, const Header& header, const ProjectSettings& project)
{
    std::vector<std::string> skipped;
    std::erase_if(rows, [&](const CsvRow& row) {
        if (row.line > header.line && isNoLight(row, header)) {
            skipped.push_back(std::to_string(row.line));
            return true;
        }
        return row.line <= header.line;
    });
    const SheetNumbers numbers = numbersIn(rows, header);
    LoadedScene loaded{.scene = {.project = project}};
    GroupedNotes notes;
    ActorIds endless;
    for (const CsvRow& row : rows) {
        const Result<FixtureRow> fixture =
            cellsOf(row, header.columns).and_then([&](const std::vector<FixtureCell>& cells) {
                return readFixtureRow(cells, numbers, project);
            });
        if (!fixture) {
            return failure(fixture.error().cause, row.line);
        }
        const ActorId id = loaded.scene.add(fixture->actor);
        if (fixture->actor.isLocalLight() && !fixture->hasRadius &&
            !usesExponentFalloff(*fixture->actor.light())) {
            endless.push_back(id);
        }
        for (const Message& note : fixture->notes) {
            notes.add(fixture->actor.label, note);
        }
    }
    loaded.notes = giveUndimmingRadii(loaded.scene, endless);
    append(loaded.notes, notes.sentences());
    if (!skipped.empty()) {
        loaded.notes.push_back(
            translatable("core", "Lines that are not lights were passed over: %1.").arg(shortList(skipped)));
    }
    if (rows.empty()) {
        loaded.notes.push_back(translatable("core", "The table has no lights."));
    }
    return loaded;
}

} // namespace

bool looksLikeFixtureTable(std::string_view text)
{
    // T3D and JSON have property names too, and commas between them.
    const std::string_view start = trimmed(text);
    if (start.starts_with('{') || text.find("Begin Object") != std::string_view::npos) {
        return false;
    }
    const Header header = findHeader(text);
    return header.knownCount >= 3 && header.hasIntensity();
}

bool isFixtureTable(std::string_view text, const std::string& name)
{
    return extensionOf(name) == ".csv" || extensionOf(name) == ".tsv" || looksLikeFixtureTable(text);
}

char separatorOfFixtureTable(std::string_view text)
{
    return findHeader(text).separator;
}

Result<LoadedScene> readFixtureTable(std::string_view text, const ProjectSettings& project)
{
    Header header = findHeader(text);
    if (header.knownCount < 2 || !header.hasIntensity()) {
        return failure(
            translatable("core",
                         "a fixture table needs a header with an Intensity column and others, such as "
                         "Label, Type, X, Y, Z and Units"),
            std::max(header.line, 1));
    }
    const Result<Messages> columnNotes = settleColumns(header);
    if (!columnNotes) {
        return failure(columnNotes);
    }
    Result<LoadedScene> loaded = readCsv(text, header.separator).and_then([&](std::vector<CsvRow> rows) {
        return sceneFrom(std::move(rows), header, project);
    });
    if (loaded) {
        append(loaded->notes, *columnNotes);
    }
    return loaded;
}

} // namespace luxbench
