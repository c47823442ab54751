#include "engine/base/Vectors.h"
#include "engine/data/Names.h"
#include "engine/data/Restating.h"
#include "engine/data/SurveySteps.h"
#include "engine/data/Vocabulary.h"
#include "engine/stats/Summary.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace shortlister {
namespace {

void object(Variable& variable, Objection objection, Message reason) {
    variable.objection = objection;
    variable.reason = std::move(reason);
}

/// What the past students' values of a column are like.
struct Spread {
    size_t filled = 0;
    size_t distinct = 0;
    bool whole = false;
    double least = gap;
    double most = gap;

    [[nodiscard]] bool nearlyUnique() const { return filled >= 10 && distinct * 10 >= filled * 9; }
};

Spread spreadOf(const Variable& variable) {
    const SideValues& past = variable.values.past;
    if (!variable.isNumber()) {
        const std::vector<size_t> counts = variable.levelCounts(Side::Past);
        return {past.all.size() - past.gapCount,
                counts.size() - static_cast<size_t>(std::ranges::count(counts, 0U))};
    }
    std::vector<double> values = past.sorted;
    Spread spread{.filled = values.size()};
    if (!values.empty()) {
        spread.whole =
            std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
        spread.least = values.front();
        spread.most = values.back();
        spread.distinct =
            static_cast<size_t>(std::unique(values.begin(), values.end()) - values.begin());
    }
    return spread;
}

bool identifiesPeople(const Variable& variable, const Spread& spread, const Records& past) {
    if (variable.derived || variable.content == Content::Dates) {
        return false;
    }
    if (!variable.has(Side::Past)) {
        return namesPerson(variable.name) || namesContact(variable.name) ||
               idLikeness(variable.name) >= 2;
    }
    // IDs recur from one file to the next.
    const auto rowsOf = [](const FileRecords& file) { return file.ids.size(); };
    if (past.files.size() > 1 && idLikeness(variable.name) > 0 &&
        spread.distinct * 10 >= 9 * std::ranges::max(past.files | std::views::transform(rowsOf))) {
        return true;
    }
    const bool many = spread.distinct * 2 > spread.filled;
    if (!variable.isNumber()) {
        const bool measures =
            (namesMoney(variable.name) || namesMark(variable.name)) && unreadNumber(variable);
        return namesPerson(variable.name) || (spread.nearlyUnique() && !measures) ||
               (many && namesContact(variable.name));
    }
    // Phone and identity numbers are longer than amounts, and alike in length.
    const bool isLong =
        spread.least >= 1e8 && spread.most < 10.0 * spread.least && !namesMoney(variable.name);
    return spread.whole && many &&
           (idLikeness(variable.name) > 0 || (namesContact(variable.name) && spread.least >= 1e5) ||
            (isLong && spread.nearlyUnique()));
}

bool repeatsWithinAFile(const Variable& variable, const Records& past) {
    for (size_t file = 0; file < past.fileEnds.size(); ++file) {
        const std::vector<double> sorted =
            sortedWithoutGaps(pieceOf(variable.values.past.all, past.fileEnds, file));
        if (std::ranges::adjacent_find(sorted) != sorted.end()) {
            return true;
        }
    }
    return false;
}

/// Each file may start again from 1.
bool isSerial(const Variable& variable, const Spread& spread, const Records& past) {
    return variable.isNumber() && spread.whole && spread.distinct >= 20 &&
           spread.distinct * past.files.size() >= spread.filled &&
           spread.most - spread.least < 2.0 * static_cast<double>(spread.distinct) &&
           (spread.least <= 2.0 ||
            isOneOf(headerKey(variable.name), "no no. nr nr. number nommer nomor")) &&
           !repeatsWithinAFile(variable, past);
}

bool holdsYears(const Variable& variable, const Spread& spread) {
    return variable.isNumber() && namesYear(variable.name) && spread.least >= 1900.0 &&
           spread.most < 2200.0;
}

void findTrait(Variable& variable, const ColumnSettings& settings) {
    std::optional<Message> trait = sensitiveByHeader(variable.name);
    if (!trait && !variable.identifies) {
        trait = sensitiveByValues(
            variable.levels,
            variable.levelCounts(variable.has(Side::Past) ? Side::Past : Side::New));
    }
    variable.sensitive = settings.sensitive.value_or(trait.has_value());
    if (variable.sensitive) {
        object(variable, Objection::Sensitive,
               trait ? Message("engine", "It is sensitive (%1).").arg(*trait)
                     : Message("engine", "It is marked as sensitive."));
    }
}

void judge(Variable& variable, const Survey& survey, const ColumnOptions& options) {
    const Spread spread = spreadOf(variable);
    variable.nearlyUnique = spread.nearlyUnique();
    variable.identifies = identifiesPeople(variable, spread, survey.records.past);
    variable.isAge = namesAge(variable.name) && !variable.identifies;
    findTrait(variable, options.of(variable.name));
    if (sameHeader(variable.name, survey.idColumn)) {
        object(variable, Objection::HasRole, Message("engine", "It is the ID."));
    } else if (sameHeader(variable.name, options.outcome)) {
        object(variable, Objection::HasRole, Message("engine", "It is the outcome."));
    } else if (sameHeader(variable.name, options.intake)) {
        object(variable, Objection::HasRole, Message("engine", "It is the intake."));
    } else if (!variable.has(Side::Past)) {
        object(variable, Objection::Uninformative,
               Message("engine", "Only the applicants have it."));
    } else if (spread.distinct < 2 && (spread.filled == 0 || variable.values.past.gapCount == 0)) {
        object(variable, Objection::Uninformative,
               spread.filled == 0 ? Message("engine", "It is empty for the past students.")
                                  : Message("engine", "It is the same for all past students."));
    } else if (variable.identifies) {
        object(variable, Objection::Personal,
               Message("engine", "Like a name or a phone number, it picks out single people and "
                                 "says nothing about others."));
    } else if (const std::optional<Message> leak = leakReason(variable, survey.outcome)) {
        object(variable, Objection::Leak, *leak);
    } else if (isSerial(variable, spread, survey.records.past)) {
        object(variable, Objection::Serial, Message("engine", "It seems only to number the rows."));
    } else if (!variable.derived && variable.isNumber() &&
               (variable.content == Content::Dates || holdsYears(variable, spread))) {
        object(variable, Objection::Date,
               Message("engine", "It holds dates or years, which move on with each intake. Derive "
                                 "an age from it, or use it as a year."));
    }
}

void findRestatements(Survey& survey, const ColumnOptions& options, Job& job) {
    std::vector<ValueGroups> groupings(survey.variables.size());
    std::vector<size_t> sensitive;
    std::ranges::copy_if(survey.byName, std::back_inserter(sensitive),
                         [&](size_t i) { return survey.variables[i].sensitive; });
    job.forEach(sensitive.size(), [&](size_t i) {
        groupings[sensitive[i]] = groupingOf(survey.variables[sensitive[i]]);
    });
    job.forEach(sensitive.empty() ? 0 : survey.variables.size(), [&](size_t i) {
        Variable& variable = survey.variables[i];
        if (variable.objection > Objection::Sensitive || options.of(variable.name).sensitive) {
            return;
        }
        const ValueGroups own = groupingOf(variable);
        for (const size_t other : sensitive) {
            if ((!variable.sensitive || own.count < groupings[other].count) &&
                restates(own, groupings[other])) {
                variable.sensitive = true;
                object(variable, Objection::Sensitive,
                       Message("engine", "It restates %1, which is sensitive.")
                           .arg(survey.variables[other].name));
                return;
            }
        }
    });
}

/// A derived column is as doubtful as its parts, and the parts of a derived outcome give it away.
void passOnObjections(Survey& survey, const ColumnOptions& options) {
    for (const DerivedColumn& derived : options.derived) {
        Variable* variable = survey.find(derived.name);
        if (!variable || !variable->derived) {
            continue;
        }
        variable->isAge = variable->isAge || derived.operation == Operation::Age;
        for (const std::string& name : derived.columns) {
            Variable* part = survey.find(name);
            if (!part || !variable->viable()) {
                if (part && part->viable() && variable->name == survey.outcome.column) {
                    object(*part, Objection::Leak,
                           Message("engine",
                                   "It is a likely leak: the outcome is worked out from it."));
                }
            } else if (part->objection == Objection::Leak || part->name == survey.outcome.column) {
                object(*variable, Objection::Leak,
                       Message("engine", "It is a likely leak, being derived from %1.")
                           .arg(part->name));
            } else if (part->sensitive && options.of(variable->name).sensitive.value_or(true)) {
                variable->sensitive = true;
                object(*variable, Objection::Sensitive,
                       Message("engine", "It is derived from %1, which is sensitive.")
                           .arg(part->name));
            }
        }
    }
}

void decideUse(Variable& variable, const ColumnOptions& options, Remarks& remarks) {
    const std::optional<bool> chosen =
        options.predictors ? std::optional(holdsHeader(*options.predictors, variable.name))
                           : options.of(variable.name).used;
    const bool byDefault = variable.objection == Objection::None ||
                           (variable.objection == Objection::Sensitive && options.useSensitive);
    variable.used = variable.viable() && chosen.value_or(byDefault);
    variable.needed =
        variable.used ||
        (variable.objection == Objection::HasRole &&
         (sameHeader(variable.name, options.outcome) || sameHeader(variable.name, options.intake)));
    const bool harmless =
        variable.objection == Objection::Uninformative && variable.has(Side::Past);
    if (chosen == true && !variable.viable() && !harmless &&
        (options.predictors || variable.objection != Objection::HasRole)) {
        remarks.problems.push_back(
            {.message = Message("engine", "%1 cannot be a predictor. %2 Leave it out.")
                            .arg(variable.name)
                            .arg(variable.reason),
             .answers = {leaveOut(variable.name)},
             .column = variable.name});
    } else if (variable.used && variable.objection != Objection::None) {
        remarks.notices.push_back(Message("engine", "%1 is used as you chose. %2")
                                      .arg(variable.name)
                                      .arg(variable.reason));
    } else if (!variable.used && chosen != false && variable.objection != Objection::HasRole &&
               variable.has(Side::Past)) {
        remarks.notices.push_back(
            Message("engine", "%1 is not used. %2").arg(variable.name).arg(variable.reason));
    } else if (variable.used && variable.isAge) {
        remarks.notices.push_back(
            Message("engine",
                    "%1 is used. Check that your rules allow a choice that depends on age.")
                .arg(variable.name));
    }
}

} // namespace

void assignRoles(Survey& survey, const ColumnOptions& options, Job& job) {
    job.forEach(survey.variables.size(),
                [&](size_t i) { judge(survey.variables[i], survey, options); });
    findRestatements(survey, options, job);
    passOnObjections(survey, options);
    for (const size_t index : survey.byName) {
        decideUse(survey.variables[index], options, survey.remarks);
    }
    for (const DerivedColumn& derived : options.derived | std::views::reverse) {
        const Variable* variable = survey.find(derived.name);
        for (const std::string& name : derived.columns) {
            if (Variable* part = survey.find(name); part && variable && variable->needed) {
                part->needed = true;
                const bool supplied = options.applicantIntake && sameHeader(name, options.intake);
                part->neededOfApplicants =
                    !supplied &&
                    (part->neededOfApplicants || variable->used || variable->neededOfApplicants);
            }
        }
    }
    if (std::ranges::none_of(survey.variables, &Variable::used)) {
        std::vector<Message> reasons{
            Message("engine", "No column is left to predict from. Choose at least one predictor.")};
        for (const size_t index : survey.byName) {
            const Variable& variable = survey.variables[index];
            if (variable.objection != Objection::None && variable.objection != Objection::HasRole &&
                reasons.size() <= 5) {
                reasons.push_back(Message("engine", "%1 is not used. %2")
                                      .arg(variable.name)
                                      .arg(variable.reason));
            }
        }
        survey.remarks.problems.push_back({Message::list(reasons, " "), "--predictor COLUMN"});
    }
}

} // namespace shortlister
