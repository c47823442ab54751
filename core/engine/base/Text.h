#pragma once

#include <string>
#include <string_view>

namespace shortlister {

/// A number with a decimal point, whatever the locale: with exactly `decimals` decimals or, if that
/// is negative, with as few as show 15 significant digits. NaN gives an empty text.
[[nodiscard]] std::string numberText(double value, int decimals = -1);

/// Without the white space at either end, no-break spaces included.
[[nodiscard]] std::string_view trimmed(std::string_view text);

[[nodiscard]] constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

[[nodiscard]] constexpr bool isSmall(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// Orders runs of digits by value ("S9" before "S10") and all else by code point. Different texts
/// never tie: "007" comes before "7".
[[nodiscard]] bool naturalLess(std::string_view first, std::string_view second);

} // namespace shortlister
