#include "engine/data/Shift.h"

#include "engine/base/Vectors.h"
#include "engine/data/Names.h"
#include "engine/data/SurveySteps.h"
#include "engine/data/Vocabulary.h"
#include "engine/data/YesNo.h"
#include "engine/stats/Summary.h"

#include <cmath>

namespace shortlister {
namespace {

/// How far the two sorted samples lie apart: from 0.5 if alike to 1 if they do not overlap.
double separation(const std::vector<double>& first, const std::vector<double>& second) {
    double pairs = 0.0;
    size_t below = 0;
    size_t notAbove = 0;
    for (const double value : second) {
        for (; below < first.size() && first[below] < value; ++below) {
        }
        for (; notAbove < first.size() && first[notAbove] <= value; ++notAbove) {
        }
        pairs += static_cast<double>(below + notAbove) / 2.0;
    }
    const double share =
        pairs / static_cast<double>(first.size()) / static_cast<double>(second.size());
    return std::max(share, 1.0 - share);
}

/// Sorted, and without zeros, which are the same on every scale.
std::vector<double> sizesOf(std::vector<double> values) {
    std::erase(values, 0.0);
    std::ranges::transform(values, values.begin(), [](double value) { return std::abs(value); });
    const bool ready =
        std::ranges::none_of(values, [](double value) { return std::isnan(value); }) &&
        std::ranges::is_sorted(values);
    return ready ? values : sortedWithoutGaps(values);
}

/// Like a fee or a year's unemployment rate, which moves for everyone at once.
bool hasFewValues(const std::vector<double>& sorted) {
    const auto second = std::ranges::upper_bound(sorted, sorted.front());
    return second == sorted.end() ||
           *second >= *(std::ranges::lower_bound(sorted, sorted.back()) - 1);
}

/// Whether `later` is on another scale than `earlier`. The fewer its values, the plainer that must
/// be; one or two, or one value repeated, never are.
bool differsInScale(const std::vector<double>& earlier, const std::vector<double>& later) {
    if (earlier.size() < 10 || later.size() < 3 || later.front() == later.back()) {
        return false;
    }
    const double ratio = quantile(earlier, 0.5) / quantile(later, 0.5);
    const double times = std::max(ratio, 1.0 / ratio);
    const auto within = std::ranges::upper_bound(later, quantile(earlier, 0.995)) -
                        std::ranges::lower_bound(later, quantile(earlier, 0.005));
    const double outside = 1.0 - static_cast<double>(within) / static_cast<double>(later.size());
    if (later.size() >= 10 && hasFewValues(later)) {
        return times >= 4.0 && outside >= 0.5;
    }
    if (later.size() < 10) {
        return (times >= 2.5 && outside >= 0.75) ||
               (later.size() >= 5 && times >= 5.0 && separation(earlier, later) >= 0.9);
    }
    return (times >= 4.0 && separation(earlier, later) >= 0.8) || (times >= 1.4 && outside >= 0.5);
}

/// The usual conversion, of mark scales or else of periods and units, that is close to `ratio`.
std::optional<double> usualFactor(double ratio, bool isMark) {
    const std::vector<double> factors =
        isMark ? std::vector{10.0 / 7, 2.0, 2.5, 4.0, 5.0, 10.0, 100.0 / 7, 20.0, 25.0, 100.0}
               : std::vector{12.0, 52.0, 100.0, 1e3, 1e6};
    const auto distance = [&](double factor) {
        return std::abs(std::log(factor) - std::abs(std::log(ratio)));
    };
    const double nearest = std::ranges::min(factors, {}, distance);
    if (distance(nearest) > (isMark ? 0.1 : 0.35)) {
        return std::nullopt;
    }
    return ratio >= 1.0 ? nearest : 1.0 / nearest;
}

Message middleHalf(const std::vector<double>& sorted) {
    return Message("engine", "%1 to %2")
        .arg(shortFigure(quantile(sorted, 0.25)))
        .arg(shortFigure(quantile(sorted, 0.75)));
}

void stopForScale(Variable& variable, const std::vector<double>& past,
                  const std::vector<double>& applicants, const ColumnSettings& settings) {
    stopForShift(
        variable,
        Message(
            "engine",
            "%1 seems to have changed its scale: typical values are %2 for past students but %3 "
            "for the applicants. Rescale it, leave it out, or confirm that the values are right.")
            .arg(variable.name)
            .arg(middleHalf(past))
            .arg(middleHalf(applicants)),
        "--rescale \"" + variable.name + "=FACTOR\", " + dropOrConfirm(variable));
    const std::optional<double> usual =
        usualFactor(quantile(past, 0.5) / quantile(applicants, 0.5), namesMark(variable.name));
    if (usual && !variable.derived) {
        const double factor = *usual;
        const double total = factor * settings.applicants.factor;
        const Message label = factor >= 1.0
                                  ? Message("engine", "Multiply the applicants' values by %1")
                                        .arg(shortFigure(factor))
                                  : Message("engine", "Divide the applicants' values by %1")
                                        .arg(shortFigure(1.0 / factor));
        auto& answers = variable.problems.back().answers;
        answers.insert(answers.begin(),
                       {label, [column = variable.name, total](ColumnOptions& options) {
                            options.edit(column).applicants.factor = total;
                        }});
    }
}

/// Returns whether one past file is on another scale than the largest.
bool comparePastFiles(Variable& variable, const Records& records) {
    if (records.files.size() < 2) {
        return false;
    }
    std::vector<std::vector<double>> sizes = valuesByFile(variable, records);
    std::ranges::transform(sizes, sizes.begin(), sizesOf);
    const size_t largest = std::ranges::max(indices(sizes.size()), {},
                                            [&](size_t file) { return sizes[file].size(); });
    for (size_t file = 0; file < sizes.size(); ++file) {
        if (differsInScale(sizes[largest], sizes[file])) {
            stopForShift(
                variable,
                (variable.objection == Objection::HasRole
                     ? Message("engine", "%1 seems to have changed its scale: typical values are "
                                         "%2 in %3 but %4 in %5. Bring the files to one scale, or "
                                         "confirm that the values are right.")
                     : Message("engine", "%1 seems to have changed its scale: typical values are "
                                         "%2 in %3 but %4 in %5. Bring the files to one scale, "
                                         "leave it out, or confirm that the values are right."))
                    .arg(variable.name)
                    .arg(middleHalf(sizes[largest]))
                    .arg(records.files[largest].table.source)
                    .arg(middleHalf(sizes[file]))
                    .arg(records.files[file].table.source),
                dropOrConfirm(variable));
            return true;
        }
    }
    return false;
}

void compareNumbers(Variable& variable, const Survey& survey, const ColumnSettings& settings) {
    const SideValues& applicants = variable.values.applicants;
    const std::vector<double>& past = variable.values.past.sorted;
    if (!settings.scaleConfirmed && variable.content != Content::Dates) {
        if (comparePastFiles(variable, survey.records.past) || compareCodes(variable, survey)) {
            return;
        }
        const auto words = static_cast<size_t>(
            std::ranges::count(applicants.suspects, Suspect::Why::NotANumber, &Suspect::why));
        if (words >= 5 && words > 4 * (applicants.all.size() - applicants.gapCount)) {
            stopForShift(variable,
                         Message("engine",
                                 "%1 holds numbers for the past students but words for the "
                                 "applicants. Write both alike, or leave it out.")
                             .arg(variable.name),
                         dropOrConfirm(variable));
            return;
        }
        const std::vector<double> pastSizes = sizesOf(past);
        if (const std::vector<double> sizes = sizesOf(applicants.all);
            differsInScale(pastSizes, sizes)) {
            stopForScale(variable, pastSizes, sizes, settings);
            return;
        }
    }
    const std::vector<double>& now = applicants.sorted;
    if (now.size() >= fewestForDrift && !past.empty() && !holdsTicks(variable) &&
        separation(past, now) >= 0.6 + 0.6 / std::sqrt(std::min(now.size(), past.size()))) {
        variable.shift = Shift::Drift;
        variable.notices.push_back(Message("engine", "%1 has drifted: typical values are %2 for "
                                                     "past students and %3 for the applicants.")
                                       .arg(variable.name)
                                       .arg(middleHalf(past))
                                       .arg(middleHalf(now)));
    }
}

} // namespace

std::string dropOrConfirm(const Variable& variable) {
    return (variable.used ? optionText("--exclude", variable.name) + " or " : "") +
           optionText("--confirm-scale", variable.name);
}

void stopForShift(Variable& variable, Message message, std::string option) {
    variable.shift = Shift::NewScale;
    Problem problem{
        .message = std::move(message), .option = std::move(option), .column = variable.name};
    if (variable.used) {
        problem.answers.push_back(leaveOut(variable.name));
    }
    problem.answers.push_back(confirmScale(variable.name));
    variable.problems.push_back(std::move(problem));
}

std::vector<std::vector<double>> valuesByFile(const Variable& variable, const Records& records) {
    std::vector<std::vector<double>> files;
    for (size_t file = 0; file < records.fileEnds.size(); ++file) {
        const auto values = pieceOf(variable.values.past.all, records.fileEnds, file);
        files.emplace_back(values.begin(), values.end());
    }
    return files;
}

void findShift(Variable& variable, const Survey& survey, const ColumnSettings& settings) {
    if (variable.objection == Objection::HasRole) {
        if (variable.name == survey.outcome.column && variable.content == Content::Numbers &&
            variable.isNumber() && !settings.scaleConfirmed) {
            comparePastFiles(variable, survey.records.past);
        }
    } else if (variable.isNumber()) {
        compareNumbers(variable, survey, settings);
    } else {
        compareCategories(variable, survey, settings);
    }
}

} // namespace shortlister
