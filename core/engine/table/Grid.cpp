#include "engine/table/Grid.h"

#include "engine/base/Error.h"
#include "engine/base/Text.h"

#include <algorithm>

namespace shortlister {
namespace {

bool isVisibleAscii(char letter) {
    return letter > ' ' && letter <= '~';
}

} // namespace

Grid::Grid(std::string source, GridLimits limits) : m_source(std::move(source)), m_limits(limits) {}

Grid Grid::glimpse(size_t rowsWanted) {
    Grid grid({});
    grid.m_rowsWanted = rowsWanted;
    return grid;
}

void Grid::set(size_t column, std::string_view text, bool isNumber) {
    if (!text.empty() && !(isVisibleAscii(text.front()) && isVisibleAscii(text.back()))) {
        text = trimmed(text);
    }
    if (text.empty()) {
        return;
    }
    const auto position = static_cast<std::uint32_t>(column);
    m_row.first = m_row.filled++ == 0 ? position : std::min(m_row.first, position);
    m_row.last = std::max(m_row.last, position);
    if (isGlimpse()) {
        return;
    }
    if (column >= width() ||
        (m_columns[column].below.size() == 0 && m_columns[column].top.empty())) {
        addColumn(column);
    }
    m_textBytes += text.size();
    checkTextSize(m_textBytes);
    if (m_rows.empty() && m_columns[column].top.empty()) {
        m_columns[column].top = text;
        return;
    }
    Cells& cells = m_columns[column].below;
    while (cells.size() + 1 < m_rows.size()) {
        cells.append({});
    }
    if (cells.size() >= m_rows.size()) {
        throw Error(Message("engine", "%1 is damaged: it has two values for one cell. Open it in a "
                                      "spreadsheet and save it again.")
                        .arg(m_source));
    }
    cells.append(text, isNumber);
}

void Grid::merge(const MergedCells& cells) {
    if ((cells.lastRow > cells.firstRow || cells.isCovered) && !isGlimpse()) {
        merges.push_back(cells);
        checkTextSize(merges.size() * sizeof(MergedCells));
    }
}

void Grid::markUncalculated(size_t column) {
    if (!m_row.uncalculated) {
        m_row.uncalculated = static_cast<std::uint16_t>(column);
    }
}

void Grid::trustFormulas() {
    for (GridRow& row : m_rows) {
        row.uncalculated.reset();
    }
}

void Grid::endRow(size_t number, size_t fields, bool hidden) {
    if (m_row.filled > 0) {
        m_row.number = static_cast<std::uint32_t>(number);
        m_row.fields = static_cast<std::uint32_t>(fields);
        m_row.hidden = hidden;
        m_rows.push_back(m_row);
        checkSize(m_rows.size());
    }
    m_row = {};
}

void Grid::foresee(double shareRead) const {
    constexpr size_t fairSample = 2'000'000;
    constexpr double margin = 1.2;
    if (m_rows.size() * m_usedColumns >= fairSample && shareRead > 0.0) {
        checkSize(static_cast<size_t>(static_cast<double>(m_rows.size()) / shareRead / margin));
    }
}

bool Grid::holdsTable() const {
    return std::ranges::count_if(m_rows, [](const GridRow& row) { return row.filled > 1; }) > 1;
}

void Grid::addColumn(size_t column) {
    if (++m_usedColumns > m_limits.columns || column >= widest) {
        throw Error(Message("engine", "%1 has more columns than the limit of %2. Keep only the "
                                      "columns that you need.")
                        .arg(m_source)
                        .arg(m_limits.columns));
    }
    checkSize(m_rows.size() + 1);
    m_columns.resize(std::max(width(), column + 1));
}

void Grid::checkSize(size_t rows) const {
    if (rows > m_limits.rows) {
        throw Error(Message("engine", "%1 has more rows than the limit of %2. Keep only the rows "
                                      "that you need.")
                        .arg(m_source)
                        .arg(m_limits.rows));
    }
    if (rows * m_usedColumns > m_limits.cells) {
        throw Error(Message("engine", "%1 has more cells than the limit of %2. Keep only the rows "
                                      "and columns that you need.")
                        .arg(m_source)
                        .arg(m_limits.cells));
    }
}

void Grid::checkTextSize(size_t bytes) const {
    if (bytes > m_limits.textBytes) [[unlikely]] {
        throw Error(Message("engine", "%1 holds more text than the limit of %2 MB. Leave out the "
                                      "columns with long texts.")
                        .arg(m_source)
                        .arg(m_limits.textBytes / 1'000'000));
    }
}

std::string columnLetters(size_t column) {
    return (column < 26 ? std::string() : columnLetters(column / 26 - 1)) +
           static_cast<char>('A' + column % 26);
}

} // namespace shortlister
