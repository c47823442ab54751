#include "engine/data/YesNo.h"

#include "engine/base/Text.h"
#include "engine/base/Vectors.h"
#include "engine/data/Names.h"
#include "engine/data/Vocabulary.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>

namespace shortlister {
namespace {

constexpr std::string_view ticks = "x v ✓ ✔ √";
/// Each is a no beside a yes: T for "tidak", and a cross beside a tick.
constexpr std::string_view possibleNoes = "t f x none geen tidakada";

std::string keyOf(const CellEntry& entry) {
    constexpr size_t longestAnswer = 12;
    return entry.type == EntryType::Gap || entry.text.size() > longestAnswer
               ? std::string()
               : categoryKey(entry.text);
}

/// The meaning of a key that has none by itself, in a file whose column holds `keys`.
std::optional<bool> meaningAmong(const std::string& key, const std::set<std::string>& keys,
                                 bool hasBlanks) {
    if (keys == std::set<std::string>{"f", "t"}) {
        return key == "t";
    }
    if (isOneOf(key, ticks) &&
        (keys.size() == 1 ? hasBlanks : keys.size() == 2 && key != "x" && keys.contains("x"))) {
        return true;
    }
    const auto isYes = [&](const std::string& other) {
        return other == key || isOneOf(other, ticks) || (key != "x" && meansYes(other) == true);
    };
    const bool besideYes = keys.size() > 1 && std::ranges::all_of(keys, isYes);
    return besideYes && isOneOf(key, possibleNoes) ? std::optional(false) : std::nullopt;
}

/// By key.
using Meanings = std::map<std::string, bool>;

/// `known` settles what the file leaves open, and all of a file that holds only one key.
void addFile(std::vector<std::optional<bool>>& answers, std::span<const CellEntry> entries,
             const Meanings& known) {
    constexpr size_t mostSpellings = 8;
    std::set<std::string> keys;
    bool hasBlanks = false;
    for (const CellEntry& entry : entries) {
        hasBlanks = hasBlanks || entry.text.empty();
        if (entry.type != EntryType::Gap && !entry.text.empty() && keys.size() <= mostSpellings) {
            keys.insert(keyOf(entry));
        }
    }
    for (const CellEntry& entry : entries) {
        const std::string key = keyOf(entry);
        const bool blankNo = entry.text.empty() && entry.type == EntryType::Word;
        std::optional<bool> yes = blankNo ? std::optional(false) : meansYes(key);
        if (!yes && !key.empty()) {
            yes = meaningAmong(key, keys, hasBlanks);
            if (const auto found = known.find(key);
                found != known.end() && (!yes || keys.size() == 1)) {
                yes = found->second;
            }
        }
        answers.push_back(yes);
    }
}

std::vector<std::optional<bool>> answersOf(const Entries& column, const Meanings& known = {}) {
    std::vector<std::optional<bool>> answers;
    for (size_t file = 0; file < column.fileEnds.size(); ++file) {
        addFile(answers, pieceOf(column.entries, column.fileEnds, file), known);
    }
    return answers;
}

/// Whether a file has blanks beside a written no, so that this column has real gaps.
bool hasRealGaps(const Entries& past) {
    const std::vector<std::optional<bool>> answers = answersOf(past);
    for (size_t file = 0; file < past.fileEnds.size(); ++file) {
        if (contains(pieceOf(answers, past.fileEnds, file), false) &&
            std::ranges::any_of(pieceOf(past.entries, past.fileEnds, file),
                                [](const CellEntry& entry) { return entry.text.empty(); })) {
            return true;
        }
    }
    return false;
}

/// Fewer than `fewestBlanks` beside the word "Yes" may be real gaps. Beside an "x" they never are.
bool leavesNoBlank(std::span<const CellEntry> entries, std::span<const std::optional<bool>> answers,
                   size_t fewestBlanks) {
    size_t blanks = 0;
    size_t needed = SIZE_MAX;
    for (size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].text.empty()) {
            blanks += entries[i].count;
        } else if (answers[i] == true) {
            needed = std::min(needed, isOneOf(keyOf(entries[i]), ticks) ? 1 : fewestBlanks);
        } else if (entries[i].type != EntryType::Gap) {
            return false;
        }
    }
    return blanks >= needed;
}

} // namespace

std::vector<std::optional<bool>> yesOrNoOf(const Entries& column, const Entries& past) {
    const std::vector<std::optional<bool>> pastAnswers = answersOf(past);
    Meanings known;
    for (size_t i = 0; i < pastAnswers.size(); ++i) {
        if (const std::optional<bool> yes = pastAnswers[i]) {
            known.emplace(keyOf(past.entries[i]), *yes);
        }
    }
    return answersOf(column, known);
}

bool holdsYesOrNo(const Entries& column) {
    constexpr size_t mostEntriesPerFile = 100;
    if (column.entries.size() > mostEntriesPerFile * column.fileEnds.size()) {
        return false;
    }
    const std::vector<std::optional<bool>> answers = answersOf(column);
    size_t answered = 0;
    size_t others = 0;
    for (size_t i = 0; i < answers.size(); ++i) {
        const CellEntry& entry = column.entries[i];
        if (answers[i]) {
            answered += entry.count;
        } else if (entry.type > EntryType::MaybeGap) {
            if (std::ranges::any_of(entry.text, isDigit)) {
                return false;
            }
            others += entry.count;
        }
    }
    return answered > others;
}

bool readBlanksAsNo(BySide<Entries>& entries) {
    if (!holdsYesOrNo(entries.past) || !contains(answersOf(entries.past), false)) {
        return false;
    }
    const size_t fewestBlanks = hasRealGaps(entries.past) ? SIZE_MAX : 5;
    bool found = false;
    for (const Side side : sides) {
        const std::vector<std::optional<bool>> answers = yesOrNoOf(entries[side], entries.past);
        const std::vector<size_t>& ends = entries[side].fileEnds;
        for (size_t file = 0; file < ends.size(); ++file) {
            const std::span<CellEntry> own = pieceOf(entries[side].entries, ends, file);
            if (leavesNoBlank(own, pieceOf(answers, ends, file), fewestBlanks)) {
                found = true;
                for (CellEntry& entry : own) {
                    entry.type = entry.text.empty() ? EntryType::Word : entry.type;
                }
            }
        }
    }
    return found;
}

bool holdsTicks(const Variable& variable) {
    const SideValues& past = variable.values.past;
    if (past.gapCount == 0) {
        return false;
    }
    if (variable.isNumber()) {
        return !past.sorted.empty() && past.sorted.front() == 1.0 && past.sorted.back() == 1.0;
    }
    const std::vector<size_t> counts = variable.levelCounts(Side::Past);
    const std::vector<size_t> levels =
        indicesWhere(counts.size(), [&](size_t level) { return counts[level] > 0; });
    if (levels.size() != 1) {
        return false;
    }
    const std::string key = categoryKey(variable.levels[levels.front()]);
    return meansYes(key).value_or(isOneOf(key, ticks));
}

std::vector<double> writtenNoes(const Variable& variable) {
    if (variable.isNumber()) {
        return {0.0};
    }
    const std::vector<size_t> past = variable.levelCounts(Side::Past);
    const std::vector<size_t> now = variable.levelCounts(Side::New);
    const bool someTicked =
        now[static_cast<size_t>(std::ranges::max_element(past) - past.begin())] > 0;
    std::vector<double> noes;
    for (size_t level = 0; level < past.size(); ++level) {
        const std::string key = categoryKey(variable.levels[level]);
        const bool mayBeNo = isOneOf(key, possibleNoes) && (key != "x" || someTicked);
        if (past[level] == 0 && (meansYes(key) == false || mayBeNo)) {
            noes.push_back(static_cast<double>(level));
        }
    }
    return noes;
}

} // namespace shortlister
