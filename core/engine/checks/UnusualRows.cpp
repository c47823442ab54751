#include "engine/base/Vectors.h"
#include "engine/checks/CheckKinds.h"
#include "engine/checks/OddValues.h"

#include <cmath>

namespace shortlister {
namespace {

/// Completes a finding about the past students whose score is above `limit`.
Finding flagged(Finding finding, const StudyData& data, const std::vector<double>& scores,
                const Message& measure, double limit, FlaggedRows choice) {
    auto rows = indicesWhere(scores.size(), [&](size_t row) { return !std::isnan(scores[row]); });
    std::ranges::stable_sort(rows, std::greater(), [&](size_t row) { return scores[row]; });
    finding.details.headers = {Message::verbatim(data.idColumn), measure,
                               Message("engine", "Oddest value in")};
    finding.bars = {.axis = measure, .limits = {limit}};
    for (size_t i = 0; i < rows.size() && (i < mostBars || scores[rows[i]] > limit); ++i) {
        const size_t row = rows[i];
        finding.details.rows.push_back(
            {Message::verbatim(data.past.ids[row]), Message::figure(scores[row], 4), Message()});
        if (i < mostBars) {
            finding.bars.values.push_back({data.past.ids[row], scores[row]});
        }
        if (scores[row] > limit) {
            finding.flaggedRows.push_back(row);
        }
    }
    finding.oddest = oddestPredictors(data.past.dataset, finding.flaggedRows);
    for (size_t i = 0; i < finding.oddest.size(); ++i) {
        finding.details.rows[i].back() = Message::verbatim(finding.oddest[i]);
    }
    if (finding.flaggedRows.empty()) {
        finding.summary = Message("engine", "%1: no past student is above %2.");
    } else if (choice == FlaggedRows::Drop) {
        finding.summary =
            Message("engine", "%1: those above %2 (%3 of %4) are left out of training.");
    } else {
        finding.verdict = Verdict::Violated;
        finding.summary = Message("engine", "%1: those above %2 (%3 of %4) are kept in training.");
    }
    finding.summary =
        finding.summary.arg(measure).arg(limit).arg(finding.flaggedRows.size()).arg(rows.size());
    return finding;
}

} // namespace

Finding checkInfluentialRows(const Evidence& evidence) {
    return flagged({.assumption = Assumption::NoInfluentialRows,
                    .name = Message("engine", "No influential records"),
                    .meaning = Message("engine", "No single past student changes the model much.")},
                   evidence.data, evidence.diagnostics.regression.cooksDistances,
                   Message("engine", "Cook's distance"), evidence.preparation.cooksLimit,
                   evidence.preparation.influential);
}

Finding checkOutliers(const Evidence& evidence) {
    return flagged({.assumption = Assumption::NoOutliers,
                    .name = Message("engine", "No outliers"),
                    .meaning = Message("engine", "No past student is very unlike the others who "
                                                 "had the same outcome.")},
                   evidence.data, evidence.diagnostics.outlierScores,
                   Message("engine", "Outlier score"), evidence.preparation.outlierLimit,
                   evidence.preparation.outliers);
}

} // namespace shortlister
