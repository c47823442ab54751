#include "engine/base/Text.h"
#include "engine/base/Vectors.h"
#include "engine/data/Entries.h"
#include "engine/data/Numbers.h"

#include <algorithm>
#include <cmath>

namespace shortlister {
namespace {

/// `Usual` is a decimal point, or the day first.
enum class Choice { Open, Usual, Other };

bool isOpen(const CellEntry& entry, EntryType type) {
    return entry.type == type && !std::isnan(entry.other);
}

void choose(std::span<CellEntry> entries, EntryType type, Choice choice) {
    for (CellEntry& entry : entries) {
        if (choice != Choice::Open && isOpen(entry, type)) {
            entry.value = choice == Choice::Other ? entry.other : entry.value;
            entry.other = gap;
        }
    }
}

/// What the cells that have one reading say, if nearly all of them agree.
Choice byProof(std::span<const CellEntry> entries, EntryType type) {
    size_t usual = 0;
    size_t other = 0;
    for (const CellEntry& entry : entries) {
        usual += entry.type == type && entry.provesUsual ? entry.count : 0;
        other += entry.type == type && entry.provesOther ? entry.count : 0;
    }
    if (usual > 9 * other) {
        return Choice::Usual;
    }
    return other > 9 * usual ? Choice::Other : Choice::Open;
}

/// Money has no third decimal, and a percentage no thousands.
void settleByUnit(std::span<CellEntry> entries) {
    for (CellEntry& entry : entries) {
        if (isOpen(entry, EntryType::Number) && entry.currency != entry.percent) {
            const bool otherIsLarger = std::abs(entry.other) > std::abs(entry.value);
            choose({&entry, 1}, EntryType::Number,
                   otherIsLarger == entry.currency ? Choice::Other : Choice::Usual);
        }
    }
}

/// The median size of the settled numbers but zero; `gap` if there is none.
double typicalSize(std::span<const CellEntry> entries) {
    std::vector<double> sizes;
    for (const CellEntry& entry : entries) {
        if (entry.type == EntryType::Number && std::isnan(entry.other) && entry.value != 0.0) {
            sizes.insert(sizes.end(), entry.count, std::abs(entry.value));
        }
    }
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    return sizes.empty() ? gap : *middle;
}

/// The one reading, if only one, under which the open numbers are of about this size.
Choice bySize(std::span<const CellEntry> entries, double size) {
    const auto fits = [&](double CellEntry::* reading) {
        constexpr double slack = 10.0;
        const auto any = [&](auto holds) {
            return std::ranges::any_of(entries, [&](const CellEntry& entry) {
                return isOpen(entry, EntryType::Number) && holds(std::abs(entry.*reading));
            });
        };
        return any([&](double value) { return value <= size * slack; }) &&
               any([&](double value) { return value >= size / slack; });
    };
    const bool usual = fits(&CellEntry::value);
    if (usual == fits(&CellEntry::other)) {
        return Choice::Open;
    }
    return usual ? Choice::Usual : Choice::Other;
}

/// Whether a proof rests on a few cells, perhaps mistyped, that the sizes of the rest contradict.
bool isOutweighed(std::span<const CellEntry> entries, Choice proven) {
    size_t proofs = 0;
    size_t open = 0;
    for (const CellEntry& entry : entries) {
        proofs += entry.provesUsual || entry.provesOther ? entry.count : 0;
        open += isOpen(entry, EntryType::Number) ? entry.count : 0;
    }
    if (proofs * 20 >= open) {
        return false;
    }
    const Choice fitting = bySize(entries, typicalSize(entries));
    return fitting != Choice::Open && fitting != proven;
}

template <typename Setting>
Choice byUser(Setting setting, Setting usual) {
    if (setting == Setting::Auto) {
        return Choice::Open;
    }
    return setting == usual ? Choice::Usual : Choice::Other;
}

void settleWithinFiles(Entries& column, const Notation& notation) {
    for (size_t file = 0; file < column.fileEnds.size(); ++file) {
        const std::span<CellEntry> entries = pieceOf(column.entries, column.fileEnds, file);
        const Choice mark = byProof(entries, EntryType::Number);
        column.decimalCommas = column.decimalCommas || mark == Choice::Other;
        settleByUnit(entries);
        choose(entries, EntryType::Number, isOutweighed(entries, mark) ? Choice::Open : mark);
        choose(entries, EntryType::Number, byUser(notation.decimalMark, DecimalMark::Point));
        choose(entries, EntryType::Date, byProof(entries, EntryType::Date));
        choose(entries, EntryType::Date, byUser(notation.dateOrder, DateOrder::DayFirst));
    }
}

/// Programs write 3.125 for a fraction all the time; people write 1.250 and 12.500 for amounts.
bool isSlight(std::span<const CellEntry> entries) {
    bool allRound = true;
    for (const CellEntry& entry : entries) {
        if (isOpen(entry, EntryType::Number)) {
            if (std::abs(entry.value) > std::abs(entry.other)) {
                return false;
            }
            allRound = allRound && entry.text.ends_with('0');
        } else if (entry.type == EntryType::Number &&
                   (entry.provesOther || std::abs(entry.value) >= 100.0)) {
            return false;
        }
    }
    return !allRound;
}

/// A stray date among numbers must not take the place of the doubt about them.
EntryType commonerType(std::span<const CellEntry> entries) {
    size_t dates = 0;
    size_t numbers = 0;
    for (const CellEntry& entry : entries) {
        dates += entry.type == EntryType::Date ? entry.count : 0;
        numbers += entry.type == EntryType::Number ? entry.count : 0;
    }
    return dates > numbers ? EntryType::Date : EntryType::Number;
}

void settleAcrossFiles(Entries& column, const Entries& past) {
    for (size_t file = 0; file < column.fileEnds.size(); ++file) {
        const std::span<CellEntry> entries = pieceOf(column.entries, column.fileEnds, file);
        const EntryType type = commonerType(entries);
        const auto firstOpen = [&] {
            const CellEntry* first = nullptr;
            for (const CellEntry& entry : entries) {
                first =
                    isOpen(entry, type) && (!first || entry.text < first->text) ? &entry : first;
            }
            return first;
        };
        if (!firstOpen()) {
            continue;
        }
        choose(entries, EntryType::Number, bySize(entries, typicalSize(entries)));
        choose(entries, EntryType::Number, bySize(entries, typicalSize(past.entries)));
        if (const CellEntry* open = firstOpen(); open && (!column.doubt || column.doubt->slight)) {
            const bool isDate = open->type == EntryType::Date;
            column.doubt = {file,        std::string(open->text),     isDate, open->value,
                            open->other, !isDate && isSlight(entries)};
        }
    }
}

/// Whether some entries are written with a per cent sign, and are too large to be fractions.
bool hasPercents(std::span<const CellEntry> entries) {
    std::vector<CellEntry> percents;
    std::ranges::copy_if(entries, std::back_inserter(percents), &CellEntry::percent);
    return typicalSize(percents) >= 2.0;
}

/// Whether the numbers without a per cent sign lie from 0 to 1, and some of them in between.
bool hasOnlyFractions(std::span<const CellEntry> entries) {
    bool between = false;
    for (const CellEntry& entry : entries) {
        if (entry.type == EntryType::Number && !entry.percent) {
            if (entry.value < 0.0 || entry.value > 1.0) {
                return false;
            }
            between = between || (entry.value > 0.0 && entry.value < 1.0);
        }
    }
    return between;
}

/// A spreadsheet shows one share as 72% or as 0.72, by each cell's format. Applicants who are all
/// written the other way stay so, and are asked about: a rule's limit could be on either scale.
void settlePercents(Entries& column) {
    const bool anyPercents = hasPercents(column.entries);
    for (size_t file = 0; anyPercents && file < column.fileEnds.size(); ++file) {
        const std::span<CellEntry> entries = pieceOf(column.entries, column.fileEnds, file);
        for (CellEntry& entry : hasOnlyFractions(entries) ? entries : std::span<CellEntry>()) {
            if (entry.type == EntryType::Number && !entry.percent) {
                entry.value =
                    plainNumber(numberText(100 * entry.value)); // 0.57 becomes exactly 57.
            }
        }
    }
}

} // namespace

void settleNotation(Entries& past, Entries& applicants, const ColumnSettings& settings) {
    settleWithinFiles(past, settings.past);
    settleWithinFiles(applicants, settings.applicants);
    settleAcrossFiles(past, past);
    settleAcrossFiles(applicants, past);
    settlePercents(past);
    settlePercents(applicants);
}

} // namespace shortlister
