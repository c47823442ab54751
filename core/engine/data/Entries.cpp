#include "engine/data/Entries.h"

#include "engine/base/Text.h"
#include "engine/base/Vectors.h"
#include "engine/data/Dates.h"
#include "engine/data/Names.h"
#include "engine/data/Numbers.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <cmath>

namespace shortlister {
namespace {

constexpr std::string_view gapKeys =
    "- -- --- ? ?? . .. ... n/a n.a. n.a #n/a #na <na> null nan nat missing notavailable nodata "
    "#div/0! #value! #ref! #name? #num! #null! \\n n.v.t. n.v.t nvt n/b tidakadadata tba tbd";
constexpr std::string_view maybeGapKeys =
    "na none nil unknown blank (blank) empty notapplicable notknown notgiven notprovided "
    "tbc onbekend geen tidakada tidakdiketahui kosong";

/// Takes whichever readings exist.
void setReadings(CellEntry& entry, EntryType type, double usual, double other) {
    entry.provesUsual = std::isnan(other);
    entry.provesOther = std::isnan(usual);
    entry.type = type;
    entry.value = entry.provesOther ? other : usual;
    entry.other = other == entry.value ? gap : other;
}

CellEntry readEntry(std::string_view cell, bool isNumber) {
    CellEntry entry{.text = trimmed(cell)};
    if (entry.text.empty()) {
        return entry;
    }
    const bool fullWidth = entry.text.starts_with("\xEF\xBC");
    const WrittenNumber number =
        fullWidth ? readNumber(valueKey(entry.text)) : readNumber(entry.text);
    if (number.isNumber()) {
        setReadings(entry, EntryType::Number, number.withPoint,
                    isNumber ? number.withPoint : number.withComma);
        entry.currency = number.currency;
        entry.percent = number.percent;
        return entry;
    }
    const WrittenDate date = readDate(entry.text);
    if (!std::isnan(date.dayFirst) || !std::isnan(date.monthFirst)) {
        setReadings(entry, EntryType::Date, date.dayFirst, date.monthFirst);
        return entry;
    }
    const bool mayBeGap = entry.text.size() <= 16 && (!isDigit(entry.text.back()));
    const std::string key = mayBeGap ? valueKey(entry.text) : std::string();
    if (!isOneOf(key, gapKeys)) {
        entry.type = isOneOf(key, maybeGapKeys) ? EntryType::MaybeGap : EntryType::Word;
    }
    return entry;
}

/// Which entry each text has. Most texts are short, and are found faster as one whole number.
class EntryIndex {
public:
    /// Beyond this many texts few repeat, and reading one again is quicker than finding it.
    [[nodiscard]] bool isFull() const { return m_short.size() + m_long.size() >= 8192; }

    /// The text's entry, which is `next` if it has none yet.
    std::uint32_t find(std::string_view text, std::uint32_t next) {
        if (text.size() >= sizeof(std::uint64_t)) {
            return m_long.try_emplace(text, next).first->second;
        }
        std::uint64_t key = 1;
        for (const char letter : text) {
            key = key << 8U | static_cast<unsigned char>(letter);
        }
        return m_short.try_emplace(key, next).first->second;
    }

private:
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> m_short;
    boost::unordered_flat_map<std::string_view, std::uint32_t, std::hash<std::string_view>> m_long;
};

void readFile(Entries& column, const Cells& cells, size_t end, const Job& job) {
    std::array<EntryIndex, 2> indexes;
    for (size_t row = column.codes.size(); row < end; ++row) {
        if (row % 4096 == 0) {
            job.poll();
        }
        const bool isNumber = cells.isNumber(row);
        EntryIndex& index = indexes[isNumber ? 1 : 0];
        auto code = static_cast<std::uint32_t>(column.entries.size());
        if (index.isFull()) {
            column.entries.reserve(cells.size());
        } else {
            code = index.find(cells[row], code);
        }
        if (code == column.entries.size()) {
            column.entries.push_back(readEntry(cells[row], isNumber));
        }
        ++column.entries[code].count;
        column.codes.push_back(code);
    }
    column.fileEnds.push_back(column.entries.size());
}

void markGaps(std::vector<CellEntry>& entries, const std::string& word) {
    const std::string key = valueKey(word);
    const double number = plainNumber(key);
    for (CellEntry& entry : entries) {
        if (entry.type == EntryType::Number ? entry.value == number : valueKey(entry.text) == key) {
            entry = {.text = entry.text, .count = entry.count};
        }
    }
}

} // namespace

Entries readEntries(const Cells& cells, std::span<const size_t> fileEnds,
                    std::span<const std::string> gapWords, const Job& job) {
    Entries column;
    column.codes.reserve(cells.size());
    for (const size_t end : fileEnds) {
        readFile(column, cells, end, job);
    }
    for (const std::string& word : gapWords) {
        markGaps(column.entries, word);
    }
    return column;
}

} // namespace shortlister
