#include "engine/base/Text.h"
#include "engine/table/CellLooks.h"
#include "records/io/formats/Formats.h"
#include "records/io/formats/XlsxBook.h"

#include <algorithm>

namespace shortlister {
namespace {

struct Address {
    size_t column = 0; ///< From 0.
    size_t row = 0;    ///< From 1.
};

/// From a reference such as "AB12".
std::optional<Address> addressOf(std::string_view reference) {
    size_t column = 0;
    size_t at = 0;
    for (; at < std::min<size_t>(reference.size(), 3) && reference[at] > '9'; ++at) {
        column = column * 26 + (static_cast<size_t>(reference[at]) & 0x1FU);
    }
    const std::optional<size_t> row = wholeNumber(reference.substr(at));
    return column > 0 && row ? std::optional(Address{column - 1, *row}) : std::nullopt;
}

class SheetReader {
public:
    SheetReader(const XlsxBook& book, Grid& grid, const Reading& reading)
        : m_book(book), m_grid(grid), m_reading(reading), m_text(reading) {}

    void read(Archive& archive, const std::string& part) {
        archive.parseCells(
            part, {.open = [this](std::string_view name, const auto& found) { open(name, found); },
                   .close = [this](std::string_view name) { close(name); },
                   .text = [this](std::string_view text) { m_text.add(text); },
                   .isSatisfied = [this] { return !m_grid.wantsRows(); }});
        if (m_hasRealResult && !m_lacksResult) {
            m_grid.trustFormulas();
        }
    }

private:
    void open(std::string_view name, const XmlAttributes& attributes) {
        m_text.open(name);
        if (name == "c") {
            openCell(attributes);
        } else if (name == "v" || name == "is") {
            m_hasValue = true;
            m_text.clear(); // Some programs write a text twice, as a value and inline.
        } else if (name == "f") {
            m_hasFormula = true;
        } else if (name == "row" && m_isInCells) {
            m_row = wholeNumber(attributes["r"]).value_or(m_previousRow + 1);
            m_isHidden = attributes.isTrue("hidden");
            m_nextColumn = 0;
        } else if (name == "sheetData") {
            m_isInCells = true;
        } else if (name == "mergeCell") {
            addMerge(attributes["ref"]);
        }
    }

    void close(std::string_view name) {
        m_text.close(name);
        if (!m_isInCells) {
            return;
        }
        if (name == "c") {
            closeCell();
        } else if (name == "row") {
            if (m_row <= m_previousRow) {
                throw m_reading.damaged();
            }
            m_grid.endRow(m_row, 0, m_isHidden);
            m_previousRow = m_row;
        } else if (name == "sheetData") {
            m_isInCells = false;
            m_grid.endRow(m_previousRow + 1); // Blank, unless cells stood outside any row.
        }
    }

    void openCell(const XmlAttributes& attributes) {
        const Address address = addressOf(attributes["r"]).value_or(Address{m_nextColumn, m_row});
        m_column = address.column;
        m_nextColumn = m_column + 1;
        m_row = address.row;
        m_type = attributes["t"];
        m_style = wholeNumber(attributes["s"]).value_or(0);
        m_hasValue = false;
        m_hasFormula = false;
        m_text.clear();
    }

    /// Programs that cannot calculate store no result, or store 0 and ask for a recalculation.
    bool isUncalculated() {
        const bool lacksResult = m_text.raw().empty() && !(m_hasValue && holdsText());
        const bool mayBeStandIn = m_book.asksToRecalculate && m_text.raw() == "0" && m_type != "s";
        m_lacksResult = m_lacksResult || lacksResult;
        m_hasRealResult = m_hasRealResult || !(lacksResult || mayBeStandIn);
        return lacksResult || mayBeStandIn;
    }

    [[nodiscard]] bool holdsText() const { return m_type == "str" || m_type == "inlineStr"; }

    void closeCell() {
        const std::string_view stored = m_text.raw();
        if (m_hasFormula && isUncalculated()) {
            m_grid.markUncalculated(m_column);
            m_grid.set(m_column, stored.empty() ? "0" : "", true);
        }
        if (stored.empty()) {
            return;
        }
        if (m_type == "s") {
            const std::optional<size_t> index = wholeNumber(trimmed(stored));
            if (!index || *index >= m_book.strings.size()) {
                throw m_reading.damaged();
            }
            m_grid.set(m_column, m_book.strings[*index]);
        } else if (m_type.empty() || m_type == "n") {
            setNumber(trimmed(stored));
        } else if (m_type == "b") {
            const std::string value = asciiLower(trimmed(stored));
            m_grid.set(m_column, value == "0" || value == "false" ? "FALSE" : "TRUE");
        } else {
            m_grid.set(m_column, m_type == "d" ? shownIsoDate(stored) : m_text.unescaped());
        }
    }

    void setNumber(std::string_view stored) {
        static const NumberFormat general;
        std::optional<std::string> decimal = decimalText(stored);
        if (!decimal) {
            m_grid.set(m_column, stored);
            return;
        }
        const NumberFormat& format =
            m_style < m_book.formats.size() ? m_book.formats[m_style] : general;
        const ShownCell cell = shown(std::move(*decimal), format, m_book.from1904);
        m_grid.set(m_column, cell.text, cell.isNumber);
    }

    void addMerge(std::string_view range) {
        const size_t colon = range.find(':');
        const std::optional<Address> first = addressOf(range.substr(0, colon));
        const std::optional<Address> last = addressOf(range.substr(colon + 1));
        if (!first || !last) {
            return;
        }
        const size_t end = std::min(last->column + 1, m_grid.width());
        for (size_t column = first->column; column < end; ++column) {
            m_grid.merge({column, first->row, last->row, column > first->column});
        }
    }

    const XlsxBook& m_book;
    Grid& m_grid;
    const Reading& m_reading;
    XlsxText m_text;
    bool m_isInCells = false;
    bool m_hasRealResult = false;
    bool m_lacksResult = false;
    size_t m_previousRow = 0;
    size_t m_row = 0;
    bool m_isHidden = false;
    size_t m_nextColumn = 0;
    size_t m_column = 0;
    std::string m_type;
    size_t m_style = 0;
    bool m_hasValue = false;
    bool m_hasFormula = false;
};

void read(Reading& reading) {
    Archive archive(reading);
    XlsxBook book(archive, reading);
    for (const XlsxBook::Sheet& sheet : book.sheets) {
        if (Grid& grid = reading.beginSheet(sheet.name, sheet.isVisible); grid.wantsRows()) {
            book.loadCellParts(archive, reading);
            SheetReader(book, grid, reading).read(archive, sheet.part);
        }
    }
}

bool recognises(std::string_view bytes, std::string_view extension) {
    return Archive::recognises(bytes) || (extension == "xlsx" && !bytes.empty());
}

} // namespace

Format xlsxFormat() {
    return {.recognises = recognises, .read = read, .hasSheets = true};
}

} // namespace shortlister
