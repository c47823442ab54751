#pragma once

#include "engine/table/Dataset.h"

#include <cmath>

namespace shortlister {

/// A cell as a number under each decimal mark; `gap` under one by which it is no number.
struct WrittenNumber {
    double withPoint = gap;
    double withComma = gap;
    bool currency = false;
    bool percent = false; ///< "72%" is 72.

    /// Under either mark.
    [[nodiscard]] bool isNumber() const { return !std::isnan(withPoint) || !std::isnan(withComma); }
};

/// Reads trimmed text such as "-1.5e3", "R 12 000", "Rp 1.500.000,-", "(250)" or "72,5%".
[[nodiscard]] WrittenNumber readNumber(std::string_view text);

/// Digits with at most a sign, a decimal point and an exponent; `gap` for anything else.
[[nodiscard]] double plainNumber(std::string_view text);

} // namespace shortlister
