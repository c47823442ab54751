#include "engine/base/Random.h"
#include "engine/base/Text.h"
#include "engine/base/Vectors.h"
#include "engine/data/Names.h"
#include "engine/data/SurveySteps.h"

#include <bit>
#include <cmath>
#include <set>

namespace shortlister {
namespace {

void gatherBothSides(Survey& survey, const Inputs& inputs, const ColumnOptions& options, Job& job) {
    BySide<std::vector<FileRecords>> files;
    for (const Side side : sides) {
        files[side] = namedFiles(inputs, side, options, survey.remarks);
    }
    survey.idColumn = chooseIdColumn(files.past, files.applicants, options, survey.remarks);
    for (const Side side : sides) {
        survey.records[side] = gatherRecords(std::move(files[side]), side, survey.idColumn, options,
                                             survey.remarks, job);
    }
    const auto refuse = [&](Message message, std::string option) {
        survey.remarks.problems.push_back({.message = std::move(message),
                                           .option = std::move(option),
                                           .topic = Problem::Topic::Files});
    };
    if (!survey.has(Side::Past)) {
        refuse(Message("engine", "Choose a file of past students whose outcomes are known."),
               "--past FILE");
    } else if (survey.records.past.ids.empty()) {
        refuse(Message("engine", "%1 holds no past students. Choose a file with a row for each "
                                 "student below its header.")
                   .arg(survey.records.past.sources()),
               {});
    }
    if (survey.has(Side::New) && survey.records.applicants.ids.empty()) {
        refuse(Message("engine", "%1 holds no applicants. Choose a file with a row for each "
                                 "applicant below its header.")
                   .arg(survey.records.applicants.sources()),
               {});
    }
}

Variable readVariable(const Survey& survey, const std::string& name, BySide<const Column*> columns,
                      bool derived, const ColumnOptions& options, const Job& job) {
    ColumnSettings settings = options.of(name);
    const bool isOutcome = sameHeader(name, options.outcome);
    if (isOutcome) {
        const bool threshold = options.successAtLeast || options.successAtMost;
        settings.kind = threshold ? PredictorKind::Number : PredictorKind::Category;
    }
    BySide<StackedColumn> cells;
    for (const Side side : sides) {
        cells[side] = {columns[side], survey.records[side].fileEnds};
    }
    Variable variable = typeColumn(name, cells, settings, job);
    variable.derived = derived;
    if (variable.isNumber() && !isOutcome) {
        findSuspects(variable, survey.records, settings);
    }
    return variable;
}

void readVariables(Survey& survey, const ColumnOptions& options, Job& job) {
    std::vector<std::string> names;
    std::vector<BySide<const Column*>> columns;
    std::map<std::string, size_t> indexOfKey;
    for (const Side side : sides) {
        const Records& records = survey.records[side];
        for (size_t i = 0; i < records.names.size(); ++i) {
            const auto [place, added] =
                indexOfKey.try_emplace(headerKey(records.names[i]), names.size());
            if (added) {
                names.push_back(records.names[i]);
                columns.push_back({});
            }
            columns[place->second][side] = &records.table.columns[i];
        }
    }
    survey.variables.resize(names.size());
    job.begin(Message("engine", "Reading the columns"), names.size());
    job.forEach(names.size(), [&](size_t i) {
        survey.variables[i] = readVariable(survey, names[i], columns[i], false, options, job);
        job.advance();
    });
}

void addDerived(Survey& survey, const ColumnOptions& options, const Job& job) {
    for (const DerivedColumn& derived : options.derived) {
        if (std::optional<Problem> problem = checkDerived(survey, derived)) {
            survey.remarks.problems.push_back(std::move(*problem));
            continue;
        }
        const std::optional<Column> past = deriveColumn(survey, derived, Side::Past, options);
        const std::optional<Column> applicants = deriveColumn(survey, derived, Side::New, options);
        Variable variable = readVariable(
            survey, derived.name, {past ? &*past : nullptr, applicants ? &*applicants : nullptr},
            true, options, job);
        survey.variables.push_back(std::move(variable));
    }
}

void sortByName(Survey& survey) {
    std::vector<std::string> keys;
    for (const Variable& variable : survey.variables) {
        keys.push_back(headerKey(variable.name));
    }
    survey.byName = indices(keys.size());
    std::ranges::sort(survey.byName,
                      [&](size_t a, size_t b) { return naturalLess(keys[a], keys[b]); });
}

/// Record numbers change when the file is sorted, and the folds must not. So such students go by a
/// digest of all that the models learn from; those who share one can stand in for each other.
void orderPastByValues(Survey& survey, const ColumnOptions& options, const Job& job) {
    std::vector<std::uint64_t> digests;
    for (const OutcomeClass result : survey.outcome.results) {
        digests.push_back(result == OutcomeClass::Success ? 1 : 0);
    }
    for (const size_t index : survey.byName) {
        job.poll();
        const Variable& variable = survey.variables[index];
        if (!variable.used && !sameHeader(variable.name, options.intake)) {
            continue;
        }
        const std::vector<double> values = variable.values.past.trusted();
        for (size_t row = 0; row < values.size(); ++row) {
            const double value = std::isnan(values[row]) ? gap : values[row];
            digests[row] = Random(digests[row] ^ std::bit_cast<std::uint64_t>(value)).next();
        }
    }
    std::ranges::stable_sort(survey.records.past.byId, {},
                             [&](size_t row) { return digests[row]; });
}

void collectRemarks(Survey& survey) {
    for (const size_t index : survey.byName) {
        const Variable& variable = survey.variables[index];
        if (!variable.needed) {
            continue;
        }
        std::ranges::copy(variable.problems, std::back_inserter(survey.remarks.problems));
        std::ranges::copy(variable.notices, std::back_inserter(survey.remarks.notices));
        for (const Side side : sides) {
            const size_t first = survey.suspects.size();
            for (const Suspect& suspect : variable.values[side].suspects) {
                if (variable.name != survey.outcome.column) {
                    survey.suspects.push_back({side, index, suspect});
                }
            }
            const std::vector<std::string>& ids = survey.records[side].ids;
            std::ranges::sort(std::span(survey.suspects).subspan(first), naturalLess,
                              [&](const ListedSuspect& listed) -> const std::string& {
                                  return ids[listed.suspect.row];
                              });
        }
    }
}

} // namespace

std::vector<const Table*> Inputs::tables() const {
    std::vector<const Table*> all;
    for (const Table& table : past) {
        all.push_back(&table);
    }
    if (applicants) {
        all.push_back(&*applicants);
    }
    return all;
}

const Variable* Survey::find(std::string_view name) const {
    auto found = std::ranges::find(variables, name, &Variable::name);
    if (found == variables.end()) {
        found = std::ranges::find(variables, headerKey(name), [](const Variable& variable) {
            return headerKey(variable.name);
        });
    }
    return found == variables.end() ? nullptr : &*found;
}

Variable* Survey::find(std::string_view name) {
    return const_cast<Variable*>(std::as_const(*this).find(name));
}

std::vector<std::string> Survey::unmatchedColumns() const {
    std::vector<std::string> names = records.past.names;
    std::erase_if(names, [&](const std::string& name) {
        const auto holds = [&](const FileRecords& file) { return file.find(name); };
        return std::ranges::all_of(records.past.files, holds) &&
               (name == outcome.column || std::ranges::all_of(records.applicants.files, holds));
    });
    return names;
}

std::vector<std::string> Survey::possibleMatches(std::string_view column) const {
    std::map<std::string, std::string> headers;
    std::set<std::string> beside;
    for (const Side side : sides) {
        for (const FileRecords& file : records[side].files) {
            const bool holdsColumn = file.find(column) != nullptr;
            for (const std::string& name : file.names) {
                headers.emplace(headerKey(name), name);
                if (holdsColumn) {
                    beside.insert(headerKey(name));
                }
            }
        }
    }
    std::vector<std::string> matches;
    for (const auto& [key, name] : headers) {
        if (!beside.contains(key)) {
            matches.push_back(name);
        }
    }
    return matches;
}

std::shared_ptr<const Survey> surveyInputs(const Inputs& inputs, const ColumnOptions& options,
                                           Job& job) {
    auto survey = std::make_shared<Survey>();
    gatherBothSides(*survey, inputs, options, job);
    survey->fileNotices = survey->remarks.notices;
    readVariables(*survey, options, job);
    if (!survey->has(Side::Past)) {
        return survey;
    }
    addDerived(*survey, options, job);
    sortByName(*survey);
    readOutcome(*survey, options, job);
    checkNames(*survey, options);
    assignRoles(*survey, options, job);
    job.begin(Message("engine", "Comparing the files"), survey->variables.size());
    job.forEach(survey->variables.size(), [&](size_t i) {
        Variable& variable = survey->variables[i];
        if (variable.has(Side::Past) && (variable.viable() || variable.needed)) {
            const ColumnSettings& settings = options.of(variable.name);
            remarkOnReading(variable, *survey, settings, job);
            findShift(variable, *survey, settings);
            askAboutNumbers(variable, *survey, settings);
            chartVariable(variable, survey->outcome);
        }
        job.advance();
    });
    for (const Message& notice : findOverlap(*survey)) {
        survey->remarks.notices.push_back(notice);
        survey->fileNotices.insert(survey->fileNotices.begin(), notice);
    }
    collectRemarks(*survey);
    if (survey->idColumn.empty() && survey->remarks.problems.empty()) {
        orderPastByValues(*survey, options, job);
    }
    return survey;
}

} // namespace shortlister
