#include "engine/base/Text.h"
#include "engine/data/Edits.h"
#include "engine/data/Names.h"
#include "engine/data/Numbers.h"
#include "engine/data/SurveySteps.h"
#include "engine/data/Vocabulary.h"

#include <algorithm>
#include <cmath>
#include <map>

// Questions about numbers where either answer, taken unasked, could give a wrong list.

namespace shortlister {
namespace {

/// The row with the first ID among those whose value is absurd and not confirmed.
std::optional<size_t> firstFarOut(const SideValues& values, const Records& records) {
    std::optional<size_t> first;
    for (const Suspect& suspect : values.suspects) {
        if (suspect.why == Suspect::Why::FarOut && !suspect.confirmed &&
            (!first || naturalLess(records.ids[suspect.row], records.ids[*first]))) {
            first = suspect.row;
        }
    }
    return first;
}

/// `sentence` takes the column, the ID, the cell, its place and why it is absurd. The problem's one
/// answer so far is that such a cell is a gap.
Problem farOutProblem(const Message& sentence, const Variable& variable, const Records& records,
                      Side side, size_t row, const ColumnSettings& settings) {
    const std::string& name = variable.name;
    const SideValues& values = variable.values[side];
    const std::string_view text = trimmed((*values.column)[row]);
    const std::string word = numberText(values.all[row] / settings.notation(side).factor);
    return {.message = sentence.arg(name)
                           .arg(records.ids[row])
                           .arg(text)
                           .arg(records.place(row))
                           .arg(reasonOf(variable, {.why = Suspect::Why::FarOut})),
            .option = optionText("--gap", name + "=" + word),
            .answers = {{Message("engine", "Count “%1” as a gap").arg(text),
                         [name, word](ColumnOptions& options) {
                             options.edit(name).gapWords.push_back(word);
                         }}},
            .column = name};
}

/// As a gap, the best value of all would give a lower chance than a middling one.
void askAboutFarApplicant(Variable& variable, const Records& records,
                          const ColumnSettings& settings) {
    const std::optional<size_t> row = firstFarOut(variable.values.applicants, records);
    if (!row) {
        return;
    }
    Problem problem = farOutProblem(
        Message("engine", "In %1, %2 has “%3” (%4), which is %5. A better value there must never "
                          "lower a chance, so correct it, confirm it, or count it as a gap."),
        variable, records, Side::New, *row, settings);
    const RecordEdit edit =
        editOfRow(records, Side::New, *row, EditAction::Confirm, {{variable.name, ""}});
    problem.option =
        optionText("--confirm-new", edit.id + ":" + variable.name) + " or " + problem.option;
    problem.answers.insert(problem.answers.begin(),
                           {Message("engine", "The value is right"),
                            [edit](ColumnOptions& options) { options.edits.push_back(edit); }});
    variable.problems.push_back(std::move(problem));
}

/// A final mark of 999 is no success, but 99 semesters may well stand for a failure.
void askAboutFarOutcome(Variable& variable, const Survey& survey, const ColumnSettings& settings) {
    Variable judged = variable;
    findSuspects(judged, survey.records, settings);
    if (const std::optional<size_t> row = firstFarOut(judged.values.past, survey.records.past)) {
        Problem problem = farOutProblem(
            Message("engine", "In the outcome %1, %2 has “%3” (%4), which is %5. Correct it, count "
                              "it as a gap, or confirm that the values are right."),
            judged, survey.records.past, Side::Past, *row, settings);
        problem.option += " or " + optionText("--confirm-scale", variable.name);
        problem.answers.push_back(confirmScale(variable.name));
        variable.problems.push_back(std::move(problem));
    }
}

void askAboutUnits(Variable& variable) {
    const std::optional<std::string> example = unreadNumber(variable);
    if (!example) {
        return;
    }
    const std::string& name = variable.name;
    variable.problems.push_back(
        {.message =
             Message("engine", "%1 seems to hold numbers, but many of its cells are no plain "
                               "number, such as “%2”. Write them as numbers alone, leave it "
                               "out, or read it as categories.")
                 .arg(name)
                 .arg(*example),
         .option = optionText("--exclude", name) + " or " + optionText("--categorical", name),
         .answers = {leaveOut(name),
                     {Message("engine", "Read it as categories"),
                      [name](ColumnOptions& options) {
                          options.edit(name).setKind(PredictorKind::Category);
                      }}},
         .column = name});
}

/// What stands beside the one number in "35 km", in a mark's "72/100" or in an amount's "RM 900".
/// Empty for any other text, such as a label, a code or a range.
std::string unitOf(std::string_view text, const std::string& header) {
    constexpr std::string_view figures = "0123456789.,";
    const std::string_view after =
        text.substr(std::min(text.find_first_not_of(figures), text.size()));
    if (after.size() < text.size()) {
        const bool isUnit = after.size() > 1 && std::ranges::none_of(after, isDigit);
        return isUnit || (after.starts_with('/') && namesMark(header)) ? valueKey(after) : "";
    }
    const size_t space = text.find(' ');
    const bool isAmount = space <= 3 && namesMoney(header) &&
                          text.find_first_not_of("0123456789., ", space) == std::string_view::npos;
    return isAmount ? valueKey(text.substr(0, space)) : "";
}

} // namespace

std::optional<std::string> unreadNumber(const Variable& variable) {
    constexpr size_t fewestNumbers = 15;
    if (variable.content != Content::Text || variable.isNumber() || namesCodes(variable.name)) {
        return std::nullopt;
    }
    const std::vector<size_t> counts = variable.levelCounts(Side::Past);
    std::map<std::string, size_t> levelsByUnit;
    std::optional<size_t> commonestOther;
    for (size_t level = 0; level < counts.size(); ++level) {
        const std::string& text = variable.levels[level];
        if (counts[level] == 0) {
            continue;
        }
        if (const std::string unit = unitOf(text, variable.name); !unit.empty()) {
            ++levelsByUnit[unit];
        }
        if (!readNumber(text).isNumber() &&
            (!commonestOther || counts[level] > counts[*commonestOther])) {
            commonestOther = level;
        }
    }
    const auto isMany = [](const auto& unit) { return unit.second >= fewestNumbers; };
    return commonestOther && std::ranges::any_of(levelsByUnit, isMany)
               ? std::optional(variable.levels[*commonestOther])
               : std::nullopt;
}

void askAboutNumbers(Variable& variable, const Survey& survey, const ColumnSettings& settings) {
    if (!variable.problems.empty()) {
        return;
    }
    if (variable.name == survey.outcome.column) {
        if (variable.isNumber() && !settings.scaleConfirmed) {
            askAboutFarOutcome(variable, survey, settings);
        }
    } else if (variable.used && variable.isNumber() && settings.direction != Direction::Free) {
        askAboutFarApplicant(variable, survey.records.applicants, settings);
    } else if (variable.used && variable.kind == PredictorKind::Category && !settings.kind) {
        askAboutUnits(variable);
    }
}

} // namespace shortlister
