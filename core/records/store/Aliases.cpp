#include "records/store/Aliases.h"

#include "engine/base/Text.h"
#include "engine/data/Names.h"
#include "engine/data/Vocabulary.h"

#include <QStringList>

#include <algorithm>
#include <ranges>

namespace shortlister {
namespace {

/// A longer cell is prose, such as a motivation, and its words are nobody's name.
constexpr qsizetype mostWordsInName = 8;
constexpr size_t mostBytesInName = 100;

QChar plainLetter(QChar letter) {
    constexpr char16_t afterAlphabets = 0x2000; // Beyond it, letters are not made of accents.
    while (letter.unicode() < afterAlphabets && letter.decompositionTag() == QChar::Canonical) {
        letter = letter.decomposition().front();
    }
    return letter.isLetterOrNumber() || letter.isMark() || letter.isSurrogate()
               ? letter.toCaseFolded()
               : QChar(' ');
}

QStringList wordsIn(std::string_view text) {
    return plainLetters(text).split(' ', Qt::SkipEmptyParts);
}

/// So that `contains` finds whole words.
QString padded(const QString& words) {
    return ' ' + words + ' ';
}

struct Cell {
    size_t column = 0; ///< Among those that tell people apart.
    std::string_view text;
};

/// The cells that tell people apart, record by record, with those that were typed in by hand.
class Register {
public:
    using Visitor = std::function<void(const std::vector<Cell>&, bool theirs)>;

    Register(const Inputs& inputs, std::span<const RecordEdit> edits, const PersonTraces& traces,
             std::span<const std::string> columns)
        : m_inputs(inputs), m_edits(edits), m_traces(traces), m_columns(columns) {
        std::ranges::transform(columns, std::back_inserter(m_saysName), namesPerson);
        m_anySaysName = std::ranges::count(m_saysName, true) > 0;
    }

    /// Where no header says which columns hold names, any of them may.
    [[nodiscard]] bool mayBeName(const Cell& cell) const {
        return (saysName(cell) || !m_anySaysName) && cell.text.size() <= mostBytesInName &&
               std::ranges::count(cell.text, ' ') < mostWordsInName;
    }
    [[nodiscard]] bool saysName(const Cell& cell) const { return m_saysName[cell.column]; }

    void forEachRecord(const Visitor& visit) const {
        for (const Table* table : m_inputs.tables()) {
            forEachRow(*table, visit);
        }
        for (const RecordEdit& edit : m_edits) {
            std::vector<Cell> cells;
            for (const auto& [header, text] : edit.cells) {
                if (const size_t column = placeOf(header); column < m_columns.size()) {
                    cells.push_back({column, trimmed(text)});
                }
            }
            visit(cells, m_traces.ids[edit.side].contains(edit.id));
        }
    }

private:
    [[nodiscard]] size_t placeOf(std::string_view header) const {
        return static_cast<size_t>(std::ranges::find(m_columns, headerKey(header), headerKey) -
                                   m_columns.begin());
    }

    void forEachRow(const Table& table, const Visitor& visit) const {
        std::vector<const Column*> sources;
        std::vector<Cell> cells;
        for (const Column& column : table.columns) {
            if (const size_t place = placeOf(column.name); place < m_columns.size()) {
                sources.push_back(&column);
                cells.push_back({place, {}});
            }
        }
        for (size_t row = 0; row < table.rowCount(); ++row) {
            for (size_t index = 0; index < cells.size(); ++index) {
                cells[index].text = trimmed((*sources[index])[row]);
            }
            visit(cells, std::ranges::any_of(m_traces.rows, [&](const InputRow& place) {
                      return place.row == row && &place.tableIn(m_inputs) == &table;
                  }));
        }
    }

    const Inputs& m_inputs;
    std::span<const RecordEdit> m_edits;
    const PersonTraces& m_traces;
    std::span<const std::string> m_columns;
    std::vector<bool> m_saysName;
    bool m_anySaysName = false;
};

/// What is theirs, unless someone else turns out to have it.
struct Candidate {
    explicit Candidate(std::string_view spelled) : text(spelled) {
        std::ranges::transform(wordsIn(text), std::back_inserter(words), padded);
    }

    std::string text;
    QStringList words;        ///< Plain and padded.
    std::optional<Cell> cell; ///< If it is a whole one.
    bool isFullName = false;
};

std::vector<Candidate> candidatesIn(const Register& people) {
    std::vector<Candidate> candidates;
    std::map<std::string, bool> nameWords; // Whether a header vouches for each.
    people.forEachRecord([&](const std::vector<Cell>& cells, bool theirs) {
        for (const Cell& cell : theirs ? std::span(cells) : std::span<const Cell>()) {
            candidates.emplace_back(cell.text).cell = cell;
            for (const QString& word :
                 people.mayBeName(cell) ? wordsIn(cell.text) : QStringList()) {
                if (word.size() > 1 && word.front().isLetter()) {
                    nameWords[word.toStdString()] = people.saysName(cell);
                }
            }
        }
    });
    for (const auto& [word, vouched] : nameWords) {
        candidates.emplace_back(word);
        for (const std::string& next : nameWords | std::views::keys) {
            if (next != word) {
                for (const char* between : {" ", ", "}) {
                    candidates.emplace_back(std::string(word).append(between).append(next))
                        .isFullName = vouched;
                }
            }
        }
    }
    return candidates;
}

/// A remark about the person in someone else's record does not make the name a shared one.
void dropShared(std::vector<Candidate>& candidates, const Register& people, Job& job) {
    people.forEachRecord([&](const std::vector<Cell>& cells, bool theirs) {
        job.poll();
        if (theirs || candidates.empty()) {
            return;
        }
        QString names;
        for (const Cell& cell : cells) {
            names += people.mayBeName(cell) ? padded(plainLetters(cell.text)) : QString();
        }
        std::erase_if(candidates, [&](const Candidate& candidate) {
            const auto isTheSame = [&](const Cell& cell) {
                return cell.column == candidate.cell->column && cell.text == candidate.cell->text;
            };
            return (candidate.cell && std::ranges::any_of(cells, isTheSame)) ||
                   std::ranges::all_of(candidate.words,
                                       [&](const QString& word) { return names.contains(word); });
        });
    });
}

bool isUnmistakable(const Candidate& candidate, const Register& people) {
    return candidate.text.find_first_of("0123456789@") != std::string::npos ||
           candidate.words.size() > (people.mayBeName(*candidate.cell) ? 1 : mostWordsInName);
}

} // namespace

QString plainLetters(std::string_view text) {
    QString plain = QString::fromUtf8(text.data(), std::ssize(text));
    std::ranges::transform(plain, plain.begin(), plainLetter);
    return plain;
}

Aliases aliasesOf(const Inputs& inputs, std::span<const RecordEdit> edits,
                  const PersonTraces& traces, std::span<const std::string> columns,
                  const std::set<std::string>& knownElsewhere, Job& job) {
    const Register people(inputs, edits, traces, columns);
    std::vector<Candidate> candidates = candidatesIn(people);
    for (const std::string& name : knownElsewhere) {
        candidates.emplace_back(name);
    }
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.words.empty(); });
    dropShared(candidates, people, job);
    Aliases aliases;
    for (const Candidate& candidate : candidates) {
        aliases.words.insert(candidate.text);
        if (candidate.isFullName) {
            aliases.fullNames.insert(candidate.text);
        }
        if (candidate.cell) {
            aliases.cells.insert(candidate.text);
        }
        if (candidate.cell && isUnmistakable(candidate, people)) {
            const QString text = QString::fromStdString(candidate.text);
            aliases.unmistakable.insert(
                {candidate.text, text.toUpper().toStdString(), text.toLower().toStdString()});
        }
    }
    return aliases;
}

} // namespace shortlister
