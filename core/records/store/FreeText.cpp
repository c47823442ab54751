#include "records/store/FreeText.h"

#include "engine/data/Edits.h"
#include "engine/data/SurveyResult.h"
#include "engine/rank/NamedDecisions.h"
#include "engine/table/CellLooks.h"
#include "records/store/Stored.h"

#include <unordered_map>

namespace shortlister {
namespace {

/// A value that so many cells hold is a category, such as a town that is also someone's surname.
constexpr size_t fewestInCategory = 5;

/// The cells that have words in them and are no category, and no header either.
std::vector<std::string_view> rareTexts(const Inputs& inputs, const ColumnOptions& options,
                                        Job& job) {
    std::unordered_map<std::string_view, size_t> holders;
    const auto count = [&](std::string_view text) {
        if (text.find_first_not_of("0123456789.,-/:% ") != std::string_view::npos) {
            ++holders[text];
        }
    };
    for (const Table* table : inputs.tables()) {
        for (const Column& column : table->columns) {
            holders[column.name] += fewestInCategory; // The recipe goes by it.
            for (size_t row = 0; row < table->rowCount(); ++row) {
                job.poll();
                count(column[row]);
            }
        }
    }
    for (const RecordEdit& edit : options.edits) {
        for (const auto& [header, text] : edit.cells) {
            count(text);
        }
    }
    std::vector<std::string_view> texts;
    for (const auto& [text, cells] : holders) {
        if (cells < fewestInCategory) {
            texts.push_back(text);
        }
    }
    return texts;
}

/// Whether its values recur, as towns and schools do.
bool holdsCategories(const Variable& variable) {
    const size_t filled = variable.values.past.all.size() - variable.values.past.gapCount +
                          variable.values.applicants.all.size() -
                          variable.values.applicants.gapCount;
    return !variable.identifies && 2 * variable.levels.size() <= filled;
}

/// Nobody is meant by the "Jan" of a date, by an outcome, by a part of someone else's ID, or by a
/// name among categories, such as the town Kempton Park.
void dropData(std::set<std::string, std::less<>>& texts, const Survey& survey) {
    for (const Variable& variable : survey.variables) {
        const bool allData =
            variable.content == Content::Dates || variable.objection == Objection::HasRole;
        if (!allData && !holdsCategories(variable)) {
            continue;
        }
        for (const Side side : sides) {
            const std::optional<Column>& column = variable.values[side].column;
            for (size_t row = 0; column && row < column->cells->size(); ++row) {
                const auto text = texts.find((*column)[row]);
                if (text != texts.end() && (allData || readsAsName(*text) ||
                                            (wordCount(*text) == 1 && !hasDigit(*text)))) {
                    texts.erase(text);
                }
            }
        }
    }
}

void learnFreeText(const Inputs& inputs, const ColumnOptions& options, Redactor& redactor,
                   Job& job) {
    std::set<std::string, std::less<>> mentions;
    for (const std::string_view text : rareTexts(inputs, options, job)) {
        job.poll();
        if (redactor.withoutMentions(text)) {
            mentions.emplace(text);
        }
    }
    if (!mentions.empty()) {
        dropData(mentions, *surveyInputs(inputs, options, job));
    }
    for (const std::string& text : mentions) {
        redactor.learnCell(text);
    }
    for (const Table* table : inputs.tables()) {
        redactor.learnFileName(table->source);
    }
}

/// Also of a record that an edit removes, which is in no row of the study.
std::string fingerprintAt(Records& records, size_t file, size_t row) {
    records.origins = {{file, row}};
    return editOfRow(records, Side::Past, 0, EditAction::Confirm).fingerprint;
}

/// An edit finds its record by a digest of the cells, which cleaning has changed.
void tieAgain(std::vector<RecordEdit>& edits, Side side, Records before, Records after) {
    for (size_t file = 0; file < before.files.size(); ++file) {
        const std::vector<std::string>& ids = before.files[file].ids;
        for (size_t row = 0; row < std::min(ids.size(), after.files[file].ids.size()); ++row) {
            for (RecordEdit& edit : edits) {
                if (edit.side == side && edit.id == ids[row] &&
                    edit.fingerprint == fingerprintAt(before, file, row)) {
                    edit.fingerprint = fingerprintAt(after, file, row);
                }
            }
        }
    }
}

} // namespace

void cleanFiles(Inputs& inputs, Recipe& recipe, const std::string& idColumn, Redactor& redactor,
                Job& job) {
    learnFreeText(inputs, recipe.columns, redactor, job);
    const Inputs inputsBefore = inputs;
    redactor.clean(inputs);
    if (inputs != inputsBefore) {
        loosenAdditions(inputsBefore, recipe.columns, idColumn, job);
    }
    const ColumnOptions before = recipe.columns;
    redactor.clean(recipe);
    if (inputs.applicants != inputsBefore.applicants || recipe.columns != before) {
        tieDecisionsAgain(recipe.awards, recordsOn(Side::New, inputsBefore, before, idColumn, job),
                          recordsOn(Side::New, inputs, recipe.columns, idColumn, job));
    }
    if (!before.edits.empty() && (inputs != inputsBefore || recipe.columns != before)) {
        for (const Side side : sides) {
            tieAgain(recipe.columns.edits, side,
                     recordsOn(side, inputsBefore, before, idColumn, job),
                     recordsOn(side, inputs, recipe.columns, idColumn, job));
        }
    }
}

} // namespace shortlister
