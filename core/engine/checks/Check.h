#pragma once

#include "engine/models/Model.h"
#include "engine/table/Table.h"

namespace shortlister {

struct CheckOptions {
    double leastDurbinWatson = 1.5;
    double mostDurbinWatson = 2.5;
    double vifLimit = 10.0;
    double significance = 0.05; ///< Of the Box-Tidwell test.
    bool operator==(const CheckOptions&) const = default;
};
BOOST_DESCRIBE_STRUCT(CheckOptions, (),
                      (leastDurbinWatson, mostDurbinWatson, vifLimit, significance))

enum class Verdict { Met, Violated, NotApplicable, ToConfirm };
BOOST_DESCRIBE_ENUM(Verdict, Met, Violated, NotApplicable, ToConfirm)

[[nodiscard]] Message nameOf(Verdict verdict);

struct NamedValue {
    std::string name;
    double value = 0.0;
};

/// Figures that a page can draw as bars against their limits.
struct Bars {
    Message axis;
    std::vector<NamedValue> values;
    std::vector<double> limits;
};

/// What one check found.
struct Finding {
    Assumption assumption = Assumption::SampleSize;
    Message name;
    Message meaning; ///< The assumption in plain words.
    Verdict verdict = Verdict::Met;
    std::map<std::string, Verdict> verdictByModel; ///< Where it differs from model to model.
    Message summary;                               ///< What was found, in one sentence.
    MessageTable details;
    Bars bars;
    std::vector<size_t> flaggedRows; ///< Of the past students, the most unusual first.
    std::vector<std::string> oddest; ///< For each of those, as `oddestPredictors` gives it.

    /// The cell of the assumption × model table.
    [[nodiscard]] Verdict verdictFor(const ModelKind& model) const;
};

} // namespace shortlister
