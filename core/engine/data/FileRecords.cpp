#include "engine/base/Text.h"
#include "engine/base/Vectors.h"
#include "engine/data/Dates.h"
#include "engine/data/Names.h"
#include "engine/data/Numbers.h"
#include "engine/data/Records.h"
#include "engine/data/Vocabulary.h"

#include <cmath>
#include <set>
#include <unordered_set>

namespace shortlister {
namespace {

/// The last year in a file's name, or 0.
double yearOf(const FileRecords& file) {
    double year = 0.0;
    for (const std::string& word : wordsOf(file.table.source)) {
        const double date = dateFromNumber(plainNumber(word));
        year = std::isnan(date) ? year : date;
    }
    return year;
}

/// Headers that differ only in case or spacing stay apart within one file.
std::vector<std::string> distinctNames(const Table& table, Remarks& remarks) {
    std::vector<std::string> names;
    std::ranges::transform(table.columns, std::back_inserter(names), &Column::name);
    std::vector<size_t> order = indices(names.size());
    std::ranges::sort(order, {}, [&](size_t i) -> const std::string& { return names[i]; });
    std::set<std::string> keys;
    for (const size_t i : order) {
        const std::string& header = table.columns[i].name;
        for (int copy = 2; !keys.insert(headerKey(names[i])).second; ++copy) {
            names[i] = header + " (" + std::to_string(copy) + ")";
        }
        if (names[i] != header) {
            remarks.notices.push_back(
                Message("engine", "%1 has two headers that differ only in case or spacing, so “%2” "
                                  "is called “%3” here.")
                    .arg(table.source)
                    .arg(header)
                    .arg(names[i]));
        }
    }
    return names;
}

void applyMatches(std::vector<std::string>& names, const ColumnOptions& options) {
    for (const auto& [column, settings] : options.settings) {
        for (const std::string& header : settings.otherHeaders) {
            const auto found = std::ranges::find_if(
                names, [&](const auto& name) { return sameHeader(name, header); });
            if (found != names.end() && !holdsHeader(names, column)) {
                *found = column;
            }
        }
    }
}

/// Such as "S0042" or "11391-AAA-2013J", but no amount, date, phone number or address.
bool looksLikeCode(std::string_view text) {
    return std::ranges::any_of(text, isDigit) &&
           text.find_first_of(" @+") == std::string_view::npos && !readNumber(text).isNumber() &&
           std::isnan(readDate(text).dayFirst) && std::isnan(readDate(text).monthFirst);
}

/// Higher is likelier; 0 for a column that is no ID. A few repeats do not count against one, since
/// they must be reported rather than passed over.
int idScore(const std::string& name, const Column& column) {
    const int byHeader = idLikeness(name);
    const size_t rows = column.cells->size();
    std::unordered_set<std::string_view> texts;
    size_t odd = 0;
    const size_t mostOdd = byHeader == 3 || headerKey(name) == "id"
                               ? rows / 2
                               : std::max(rows / 10, std::min<size_t>(rows / 2, byHeader));
    for (size_t row = 0; row < rows && odd <= mostOdd; ++row) {
        const std::string_view text = trimmed(column[row]);
        odd += text.empty() || !texts.insert(text).second || (byHeader == 0 && !looksLikeCode(text))
                   ? 1
                   : 0;
    }
    return odd > mostOdd || namesContact(name) ? 0 : byHeader + 1;
}

std::string guessIdColumn(const std::vector<const FileRecords*>& files, Remarks& remarks) {
    std::map<int, std::vector<std::string>> byScore;
    for (size_t i = 0; i < files.front()->names.size(); ++i) {
        const std::string& name = files.front()->names[i];
        if (const int score = idScore(name, files.front()->table.columns[i])) {
            if (std::ranges::all_of(files,
                                    [&](const FileRecords* file) { return file->find(name); })) {
                byScore[score].push_back(name);
            }
        }
    }
    if (byScore.empty()) {
        return {};
    }
    std::vector<std::string>& best = byScore.rbegin()->second;
    if (best.size() == 1) {
        return best.front();
    }
    std::ranges::sort(best);
    remarks.notices.push_back(Message("engine", "Several columns look like an ID (%1). Until you "
                                                "choose one, students go by their row numbers.")
                                  .arg(Message::some(best)));
    return {};
}

const Column* findByName(const Table& table, const std::vector<std::string>& names,
                         std::string_view name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, headerKey(name), headerKey);
    }
    return found == names.end() ? nullptr
                                : &table.columns[static_cast<size_t>(found - names.begin())];
}

} // namespace

const Column* FileRecords::find(std::string_view name) const {
    return findByName(table, names, name);
}

const Column* Records::find(std::string_view name) const {
    return findByName(table, names, name);
}

std::vector<FileRecords> namedFiles(const Inputs& inputs, Side side, const ColumnOptions& options,
                                    Remarks& remarks) {
    std::vector<FileRecords> files;
    const auto add = [&](const Table& table) {
        files.push_back({table, distinctNames(table, remarks)});
        applyMatches(files.back().names, options);
        remarks.notices.insert(remarks.notices.end(), table.notices.begin(), table.notices.end());
    };
    if (side == Side::Past) {
        std::ranges::for_each(inputs.past, add);
    } else if (inputs.applicants) {
        add(*inputs.applicants);
    }
    std::set<double> years{0.0};
    if (std::ranges::all_of(
            files, [&](const FileRecords& file) { return years.insert(yearOf(file)).second; })) {
        std::ranges::sort(files, {}, yearOf);
    }
    return files;
}

Problem missingColumn(const std::string& file, const std::string& column,
                      std::span<const std::string> candidates) {
    return missingColumnLike(file, column, closestName(column, candidates));
}

Problem missingColumnLike(const std::string& file, const std::string& column,
                          const std::optional<std::string>& match) {
    Problem problem{.topic = Problem::Topic::Files, .column = column};
    if (match) {
        problem.message =
            Message("engine",
                    "%1 has no column “%2”, but it has “%3”. If they are the same, match them.")
                .arg(file)
                .arg(column)
                .arg(*match);
        problem.answers.push_back({Message("engine", "“%1” is “%2”").arg(*match).arg(column),
                                   [column, match](ColumnOptions& options) {
                                       options.edit(column).otherHeaders.push_back(*match);
                                   }});
    } else {
        problem.message = Message("engine", "%1 has no column “%2”. Add it to the file, or match "
                                            "it with the header that it has there.")
                              .arg(file)
                              .arg(column);
    }
    problem.option = optionText("--match", column + "=" + match.value_or("HEADER"));
    return problem;
}

std::string chooseIdColumn(std::span<const FileRecords> past,
                           std::span<const FileRecords> applicants, const ColumnOptions& options,
                           Remarks& remarks) {
    std::vector<const FileRecords*> files;
    for (const auto side : {past, applicants}) {
        std::ranges::transform(side, std::back_inserter(files),
                               [](const auto& file) { return &file; });
    }
    if (files.empty() || options.id.empty()) {
        return files.empty() ? std::string() : guessIdColumn(files, remarks);
    }
    const auto lacks = [&](const FileRecords* file) { return !file->find(options.id); };
    const auto holder = std::ranges::find_if_not(files, lacks);
    if (holder == files.end()) {
        return {}; // Reported with the other unknown names.
    }
    if (const auto lacking = std::ranges::find_if(files, lacks); lacking != files.end()) {
        std::vector<std::string> candidates = (*lacking)->names;
        std::erase_if(candidates, [&](const std::string& name) { return (*holder)->find(name); });
        remarks.problems.push_back(missingColumn((*lacking)->table.source, options.id, candidates));
        return {};
    }
    return *std::ranges::find((*holder)->names, headerKey(options.id), headerKey);
}

} // namespace shortlister
