#pragma once

#include "engine/study/Study.h"

namespace shortlister {

/// For four decimals, so that rounding never carries it over the threshold of its prediction.
[[nodiscard]] double shownChance(double chance);

/// One row for each applicant, from the top of the list down, under the headers that scripts rely
/// on. `study` has `Stage::Shortlist`; `reasons` go by applicant, or are empty.
[[nodiscard]] Table shortlistTable(const Study& study, const std::vector<Message>& reasons,
                                   Job& job);

/// The columns of such a table that come from the user's file, but for the ID.
[[nodiscard]] std::span<const Column> fileColumnsOf(const Table& shortlist);

} // namespace shortlister
