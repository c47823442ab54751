#pragma once

#include "engine/base/Job.h"
#include "engine/data/ColumnOptions.h"
#include "engine/table/Table.h"

namespace shortlister {

/// The user's files as they were read.
struct Inputs {
    std::vector<Table> past;
    std::optional<Table> applicants;
    bool operator==(const Inputs&) const = default;

    /// The past files, and then the applicants'.
    [[nodiscard]] std::vector<const Table*> tables() const;
};

/// What the files hold once cleaned, and what is still to be settled.
struct Survey;

/// Never throws `Error`: an unfinished recipe or a problem in the files is part of the result.
[[nodiscard]] std::shared_ptr<const Survey> surveyInputs(const Inputs& inputs,
                                                         const ColumnOptions& options, Job& job);

/// Ties each edit that has no fingerprint yet to the record that has its ID in these files. Throws
/// `Error` where there is none.
void pinEdits(ColumnOptions& options, const Inputs& inputs, Job& job);

} // namespace shortlister
