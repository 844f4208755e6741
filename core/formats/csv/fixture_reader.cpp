#include "core/base/counting.h"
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
        if (!text.empty() && columns[at].role != Role::Ignored &&
            (columns[at].holdsText() || !isBlankCell(text))) {
            cells.push_back({&columns[at], text});
        }
    }
    return cells;
}

SheetNumbers numbersIn(const TablePart& part, const Columns& columns)
{
    SheetNumbers numbers(part.header.separator);
    for (const CsvRow& row : part.rows) {
        for (const FixtureCell& cell : cellsOf(row, columns).value_or(std::vector<FixtureCell>())) {
            const Property* property = cell.column->property;
            if (property == nullptr
                    ? !cell.column->holdsText()
                    : property->type == ValueType::Number || property->type == ValueType::Triple) {
                numbers.learnFrom(cell.text);
            }
        }
    }
    return numbers;
}

/// A lamp with no place at all is yet to be placed. One with half a place would light the wrong spot.
Result<void> checkPlaceIsWhole(std::span<const FixtureCell> cells, const Columns& columns)
{
    for (const FixtureColumn& column : columns) {
        if (column.role == Role::Location && cellFor(cells, Role::Location) != nullptr &&
            std::ranges::find(cells, &column, &FixtureCell::column) == cells.end()) {
            return failureIn(
                {&column, {}},
                {translatable("core",
                              "it has no number, but the other coordinates do; write 0 if that is meant")});
        }
    }
    return {};
}

class FixtureSceneBuilder {
public:
    FixtureSceneBuilder(const ProjectSettings& project, std::vector<int> skippedLines)
        : scene_{.project = project}, skippedLines_(std::move(skippedLines))
    {
    }

    Result<void> add(TablePart part)
    {
        const Result<Columns> columns = fixtureColumnsOf(part.header);
        if (!columns) {
            return failure(columns);
        }
        for (const FixtureColumn& column : *columns) {
            if (column.role == Role::Ignored && !column.heading.empty()) {
                ignoredColumns_.push_back(excerpt(column.heading));
            }
        }
        std::erase_if(part.rows, [&](const CsvRow& row) {
            return isSumOfLights(row, *columns) && skippedLines_.emplace_back(row.line) > 0;
        });
        const SheetNumbers numbers = numbersIn(part, *columns);
        for (const CsvRow& row : part.rows) {
            const Result<void> added =
                cellsOf(row, *columns).and_then([&](const std::vector<FixtureCell>& cells) {
                    return readFixtureRow(cells, numbers, scene_.project)
                        .and_then([&](const FixtureRow& fixture) {
                            return (fixture.actor.isLocalLight() ? checkPlaceIsWhole(cells, *columns)
                                                                 : Result<void>())
                                .and_then([&] { return addLamps(fixture); });
                        });
                });
            if (!added) {
                return failure(added.error().cause, row.line);
            }
        }
        return {};
    }

    LoadedScene finish() &&
    {
        Messages notes = giveUndimmingRadii(scene_, endless_);
        append(notes, notes_.sentences());
        if (!skippedLines_.empty()) {
            notes.push_back(translatable("core", "Lines that are not lights were passed over: %1.")
                                .arg(listOfLines(skippedLines_)));
        }
        if (scene_.actors.empty()) {
            notes.push_back(translatable("core", "The table has no lights."));
        }
        if (!ignoredColumns_.empty()) {
            notes.push_back(
                translatable("core", "Columns that were not read: %1.").arg(shortList(ignoredColumns_)));
        }
        return {std::move(scene_), std::move(notes)};
    }

private:
    Result<void> addLamps(const FixtureRow& fixture)
    {
        const Actor& lamp = fixture.actor;
        if (scene_.actors.size() + fixture.quantity > mostActorsRead) {
            return tl::unexpected(tooManyActors());
        }
        for (std::size_t number = 1; number <= fixture.quantity; ++number) {
            const ActorId id = scene_.add(lamp);
            scene_.actors.back().label += number > 1 ? " " + std::to_string(number) : "";
            if (lamp.isLocalLight() && !fixture.hasRadius && !usesExponentFalloff(*lamp.light())) {
                endless_.push_back(id);
            }
        }
        if (fixture.quantity == 0) {
            notes_.add(lamp.label, translatable("core", "Left out: its quantity is 0."));
            return {};
        }
        if (fixture.quantity > 1) {
            notes_.add(lamp.label,
                       translatable("core",
                                    "Its quantity gave that many lights, all on one spot: move them apart."));
        }
        for (const Message& note : fixture.notes) {
            notes_.add(lamp.label, note);
        }
        return {};
    }

    Scene scene_;
    std::vector<int> skippedLines_;
    std::vector<std::string> ignoredColumns_;
    GroupedNotes notes_;
    ActorIds endless_;
};

} // namespace

bool looksLikeFixtureTable(std::string_view text)
{
    // T3D and JSON have property names too, and commas between them.
    const std::string_view start = trimmed(text);
    if (start.starts_with('{') || text.find("Begin Object") != std::string_view::npos) {
        return false;
    }
    return findTableHeader(text, fixtureTableKind()).knownCount >= 3;
}

bool isFixtureTable(std::string_view text, const std::string& name)
{
    return extensionOf(name) == ".csv" || extensionOf(name) == ".tsv" || looksLikeFixtureTable(text);
}

char separatorOfFixtureTable(std::string_view text)
{
    return findTableHeader(text, fixtureTableKind()).separator;
}

Result<LoadedScene> readFixtureTable(std::string_view text, const ProjectSettings& project)
{
    const TableHeader header = findTableHeader(text, fixtureTableKind());
    if (header.line == 0) {
        return failure(
            translatable("core",
                         "a fixture table needs a header with an Intensity column and others, such as "
                         "Label, Type, X, Y, Z and Units"),
            1);
    }
    if (countOf(text, header.separator) > mostCsvCells) {
        return tl::unexpected(tooManyCells());
    }
    Result<Table> table = readTable(text, fixtureTableKind());
    if (!table) {
        return failure(table);
    }
    FixtureSceneBuilder builder(project, std::move(table->skippedLines));
    for (TablePart& part : table->parts) {
        if (const Result<void> added = builder.add(std::move(part)); !added) {
            return failure(added);
        }
    }
    return std::move(builder).finish();
}

} // namespace luxbench
