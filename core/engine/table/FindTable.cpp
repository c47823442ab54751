#include "engine/table/FindTable.h"

#include "engine/base/Error.h"
#include "engine/base/Vectors.h"
#include "engine/table/BodyRows.h"
#include "engine/table/CellLooks.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace shortlister {
namespace {

using Rows = std::vector<size_t>;

template <typename Predicate>
Rows rowsWhere(const Grid& grid, const Rows& rows, Predicate wanted) {
    Rows found;
    std::ranges::copy_if(rows, std::back_inserter(found),
                         [&](size_t row) { return wanted(grid.rows()[row]); });
    return found;
}

/// The first few rows, each by its number and its first text.
Message rowList(const Grid& grid, const Rows& rows) {
    constexpr size_t most = 5;
    std::vector<Message> items;
    for (const size_t row : std::span(rows).first(std::min(most, rows.size()))) {
        items.push_back(Message("engine", "row %1 (\"%2\")")
                            .arg(grid.rows()[row].number)
                            .arg(excerpt(grid.firstText(row))));
    }
    const Message list = Message::list(std::move(items));
    return rows.size() <= most
               ? list
               : Message("engine", "%1 and %2 more").arg(list).arg(rows.size() - most);
}

std::vector<Message> rowNotices(const Grid& grid, const HeaderRows& header, const BodyRows& body) {
    std::vector<Message> notices;
    const auto tell = [&](const Message& sentence, const Rows& rows) {
        if (!rows.empty()) {
            notices.push_back(sentence.arg(grid.source()).arg(rowList(grid, rows)));
        }
    };
    const GridRow& names = grid.rows()[header.names];
    tell(Message("engine", "In %1, what stands above the column names is left out: %2."),
         indices(header.top()));
    tell(Message("engine", "In %1, %2 is read as headings over the column names."),
         header.groups ? Rows{*header.groups} : Rows{});
    tell(Message("engine", "In %1, %2 is taken for the columns' units and left out."),
         header.units ? Rows{*header.units} : Rows{});
    tell(Message("engine", "In %1, repeats of the column names are left out: %2."),
         body.repeatedHeaders);
    tell(Message("engine", "In %1, totals are left out: %2."), body.totals);
    tell(Message("engine", "In %1, notes are left out: %2."), body.notes);
    tell(Message("engine", "In %1, hidden rows are read like all others: %2."),
         rowsWhere(grid, body.records, [](const GridRow& row) { return row.hidden; }));
    tell(Message("engine", "In %1, rows with a single value count as records: %2."),
         rowsWhere(grid, body.records,
                   [&](const GridRow& row) { return row.filled == 1 && names.filled > 2; }));
    tell(Message("engine", "In %1, lines that end early have gaps in their last columns: %2."),
         rowsWhere(grid, body.records,
                   [&](const GridRow& row) { return row.fields > 1 && row.fields <= names.last; }));
    return notices;
}

/// A separator typed inside a value pushes the rest of its line into the wrong columns. Spare
/// separators at the end of a line are harmless, unless a pushed gap could have left them.
void requireFittingLines(const Grid& grid, const HeaderRows& header, const Rows& records) {
    const GridRow& names = grid.rows()[header.names];
    const Rows longer =
        rowsWhere(grid, records, [&](const GridRow& row) { return row.fields > names.fields; });
    if (longer.empty()) {
        return;
    }
    const bool areUsual = 2 * longer.size() > records.size();
    const size_t usualFields = grid.rows()[longer[longer.size() / 2]].fields;
    const bool lastHasGaps = std::ranges::any_of(
        records, [&](size_t row) { return grid.text(row, names.last).empty(); });
    for (const size_t row : longer) {
        const GridRow& line = grid.rows()[row];
        const bool standsOut = !areUsual || line.fields > usualFields;
        if (line.last >= names.fields || (standsOut && (lastHasGaps || line.last > names.last ||
                                                        wordsAboveFigures(grid, row) > 0))) {
            throw Error(Message("engine",
                                "Line %2 of %1 has %3 cells, but the column names in line %4 have "
                                "only %5. Put quotes around any value that holds a separator, or "
                                "take out the extra cells.")
                            .arg(grid.source())
                            .arg(line.number)
                            .arg(line.fields)
                            .arg(names.number)
                            .arg(names.fields));
        }
    }
}

/// One short line at the very end, after many whole ones, is where a copy or a download stopped.
void requireWholeEnd(const Grid& grid, const HeaderRows& header, const Rows& records) {
    constexpr size_t many = 10;
    const size_t lastName = grid.rows()[header.names].last;
    if (!grid.endsMidLine || records.size() < many || grid.rows().back().fields == 1) {
        return;
    }
    const Rows shorter =
        rowsWhere(grid, records, [&](const GridRow& row) { return row.fields <= lastName; });
    if (shorter == Rows{grid.rows().size() - 1}) {
        throw Error(Message("engine", "%1 seems to be cut off in line %2. Get a whole copy of the "
                                      "file, or complete that line.")
                        .arg(grid.source())
                        .arg(grid.rows().back().number));
    }
}

/// A spreadsheet that expects another separator puts each line into one cell, and saves it so.
void requireSplitLines(const Grid& grid, const HeaderRows& header, const Rows& records) {
    if (records.empty() || grid.rows()[header.names].filled > 1) {
        return;
    }
    for (const char separator : {',', ';', '\t'}) {
        const auto count = std::ranges::count(grid.firstText(header.names), separator);
        if (count > 1 && std::ranges::count(grid.firstText(records.front()), separator) >= count) {
            throw Error(Message("engine",
                                "%1 has whole lines in single cells. Open it in a "
                                "spreadsheet, split them with Text to Columns, and save it.")
                            .arg(grid.source()));
        }
    }
}

void requireResults(const Grid& grid, const Rows& rows) {
    for (const size_t row : rows) {
        if (const GridRow& shape = grid.rows()[row]; shape.uncalculated) {
            throw Error(
                Message("engine", "The formula in cell %2 of %1 has no stored result. Open "
                                  "the file in a spreadsheet, recalculate it and save it.")
                    .arg(grid.source())
                    .arg(columnLetters(*shape.uncalculated) + std::to_string(shape.number)));
        }
    }
}

/// A column's cells in the records. Cells merged downwards all get the value that they show.
Cells recordCells(Grid& grid, size_t column, const Rows& records, std::atomic<size_t>& addedBytes) {
    Cells all = grid.takeBelowTop(column);
    const auto merges = std::ranges::equal_range(grid.merges, column, {}, &MergedCells::column);
    const bool isUnused = all.size() == 0 && grid.text(0, column).empty();
    if (isUnused || (merges.empty() && all.size() == records.size() &&
                     records.size() + 1 == grid.rows().size())) {
        return all;
    }
    const auto textOf = [&](size_t row) { return row <= all.size() ? all[row - 1] : ""; };
    Cells cells;
    auto merge = merges.begin();
    size_t mergedRow = 0;
    size_t mergedUntil = 0;
    bool isCovered = false;
    for (size_t row : records) {
        const size_t number = grid.rows()[row].number;
        for (; merge != merges.end() && merge->firstRow <= number; ++merge) {
            mergedRow = row;
            isCovered = merge->isCovered;
            mergedUntil = merge->firstRow == number || isCovered ? merge->lastRow : 0;
        }
        if (number <= mergedUntil && isCovered) {
            cells.append("", false);
            continue;
        }
        if (number <= mergedUntil && row != mergedRow) { // Whatever the covered cell may hide.
            row = mergedRow;
            grid.checkTextSize(addedBytes += textOf(row).size());
        }
        cells.append(textOf(row), row <= all.size() && all.isNumber(row - 1));
    }
    return cells;
}

bool hasValue(const Cells& cells) {
    for (size_t row = 0; row < cells.size(); ++row) {
        if (!cells[row].empty()) {
            return true;
        }
    }
    return false;
}

/// Adds the columns that have a name or a value, each under a name of its own.
void addColumns(Table& table, const std::vector<std::string>& texts, std::vector<Cells> cells) {
    std::map<std::string, size_t> uses;
    for (const std::string& text : texts) {
        uses[asciiLower(text)] = 0;
    }
    std::vector<std::string> invented;
    for (size_t column = 0; column < texts.size(); ++column) {
        const std::string& text = texts[column];
        if (text.empty() && !hasValue(cells[column])) {
            continue;
        }
        const std::string stem = text.empty() ? "Column " + columnLetters(column) : text;
        std::string name = stem;
        size_t& count = uses[asciiLower(stem)];
        if (++count > 1) {
            for (size_t number = count; uses.contains(asciiLower(name)); ++number) {
                name = stem + " (" + std::to_string(number) + ")";
            }
            uses[asciiLower(name)] = 1;
        }
        if (name != text) {
            invented.push_back(name);
        }
        table.columns.emplace_back(std::move(name), std::move(cells[column]));
    }
    if (!invented.empty()) {
        table.notices.push_back(
            Message("engine", "In %1, columns with no name or a repeated name are now called: %2.")
                .arg(table.source)
                .arg(Message::some(invented)));
    }
}

} // namespace

Table findTable(Grid grid, size_t headerRow, Job& job) {
    if (grid.rows().empty()) {
        throw Error(Message("engine", "%1 is empty. Check that it is the right file, and that it "
                                      "was saved in full.")
                        .arg(grid.source()));
    }
    const HeaderRows header = findHeader(grid, headerRow);
    const BodyRows body = sortBody(grid, header, job);
    requireFittingLines(grid, header, body.records);
    requireWholeEnd(grid, header, body.records);
    requireSplitLines(grid, header, body.records);
    requireResults(grid, {header.names});
    requireResults(grid, body.records);

    Table table{.source = grid.source(), .notices = rowNotices(grid, header, body)};
    for (const size_t row : body.records) {
        table.sourceRows.push_back(grid.rows()[row].number);
    }
    const std::vector<std::string> texts = headerTexts(grid, header);
    std::ranges::sort(grid.merges);
    std::vector<Cells> cells(grid.width());
    std::atomic<size_t> addedBytes = 0;
    job.forEach(cells.size(), [&](size_t column) {
        cells[column] = recordCells(grid, column, body.records, addedBytes);
    });
    addColumns(table, texts, std::move(cells));
    if (addedBytes > 0) {
        table.notices.push_back(
            Message("engine", "In %1, a cell merged over several rows counts for each of them.")
                .arg(table.source));
    }
    return table;
}

} // namespace shortlister
