#pragma once

#include "engine/table/Table.h"

#include <compare>

namespace shortlister {

/// The most that one sheet may hold. Blank rows and columns do not count.
struct GridLimits {
    size_t rows = 1'100'000;
    size_t columns = 2'500;
    size_t cells = 55'000'000; ///< Rows times columns.
    size_t textBytes = 500'000'000;
};

/// A row that is not blank.
struct GridRow {
    std::uint32_t number = 0; ///< In the file, from 1.
    std::uint32_t filled = 0; ///< How many of its cells hold something.
    std::uint32_t first = 0;  ///< The first and the last of those.
    std::uint32_t last = 0;
    std::uint32_t fields = 0; ///< How many cells a line of text has, empty or not; 0 in a workbook.
    bool hidden = false;
    /// A column whose formula has no stored result, so that the cell's text means nothing.
    std::optional<std::uint16_t> uncalculated;
};

/// Cells of one column, between two of the file's row numbers, that show one value.
struct MergedCells {
    size_t column = 0;
    size_t firstRow = 0;
    size_t lastRow = 0;
    bool isCovered = false; ///< By a cell further left, so that they show none.
    auto operator<=>(const MergedCells&) const = default;
};

/// A sheet's cells as a format yields them, before anyone knows where the table is.
class Grid {
public:
    /// The widest sheet that spreadsheets allow.
    static constexpr size_t widest = 16'384;

    /// `source` is what messages call the file.
    explicit Grid(std::string source, GridLimits limits = {});
    /// A grid that keeps no cells, and wants only enough rows to answer `holdsTable`.
    [[nodiscard]] static Grid glimpse(size_t rowsWanted);

    /// Fills a cell of the current row, once, without the spaces at either end. This and `endRow`
    /// throw `Error` past the limits.
    void set(size_t column, std::string_view text, bool isNumber = false);
    void markUncalculated(size_t column);
    void merge(const MergedCells& cells);
    void endRow(size_t number, size_t fields = 0, bool hidden = false);
    void rename(std::string source) { m_source = std::move(source); }
    /// Takes back every `markUncalculated`.
    void trustFormulas();
    /// Throws `Error` early where this share of a file already shows that the whole is too large.
    void foresee(double shareRead) const;
    void checkTextSize(size_t bytes) const;

    [[nodiscard]] bool wantsRows() const { return m_rows.size() < m_rowsWanted; }
    [[nodiscard]] bool isGlimpse() const { return m_rowsWanted != SIZE_MAX; }
    /// Whether two rows have two cells each, which a page of notes has not.
    [[nodiscard]] bool holdsTable() const;
    [[nodiscard]] const std::string& source() const { return m_source; }
    [[nodiscard]] const std::vector<GridRow>& rows() const { return m_rows; }
    [[nodiscard]] size_t width() const { return m_columns.size(); }
    /// `row` is an index into `rows()`. Empty outside the grid.
    [[nodiscard]] std::string_view text(size_t row, size_t column) const {
        if (column >= width()) {
            return {};
        }
        const Cells& below = m_columns[column].below;
        return row == 0              ? m_columns[column].top
               : row <= below.size() ? below[row - 1]
                                     : std::string_view();
    }
    [[nodiscard]] std::string_view firstText(size_t row) const {
        return text(row, m_rows[row].first);
    }
    /// Moves out a column's cells from the second row on, up to the last filled one.
    [[nodiscard]] Cells takeBelowTop(size_t column) { return std::move(m_columns[column].below); }

    std::vector<MergedCells> merges; ///< Only those that span rows or are covered.
    bool endsMidLine = false;        ///< A text file whose last line has no line end.
    bool isBareTable = false; ///< The format guarantees a header and records, and nothing else.

private:
    /// The top row is never a record. Kept apart, it spares a tidy table a copy of all its cells.
    struct GridColumn {
        std::string top;
        Cells below;
    };

    void addColumn(size_t column);
    void checkSize(size_t rows) const;

    std::string m_source;
    GridLimits m_limits;
    size_t m_rowsWanted = SIZE_MAX;
    std::vector<GridColumn> m_columns;
    std::vector<GridRow> m_rows;
    GridRow m_row;
    size_t m_usedColumns = 0;
    size_t m_textBytes = 0;
};

/// A column's name in a spreadsheet: "A" for 0, "AA" for 26.
[[nodiscard]] std::string columnLetters(size_t column);

} // namespace shortlister
