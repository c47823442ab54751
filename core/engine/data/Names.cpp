#include "engine/data/Names.h"

#include "engine/base/Text.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/utypes.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace shortlister {
namespace {

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isAscii(char letter) {
    return static_cast<unsigned char>(letter) < 0x80;
}

/// `instance` gives one of ICU's normal forms. They come with the library, so only a lack of memory
/// can fail.
std::string normalised(std::string_view text, const icu::Normalizer2* (*instance)(UErrorCode&)) {
    std::string result;
    icu::StringByteSink sink(&result);
    UErrorCode status = U_ZERO_ERROR;
    if (const icu::Normalizer2* form = instance(status)) {
        form->normalizeUTF8(0, text, sink, nullptr, status);
    }
    if (U_FAILURE(status) != 0) {
        throw std::runtime_error(u_errorName(status));
    }
    return result;
}

/// Without the combining marks U+0300 to U+033F, which are the bytes 0xCC and one more.
std::string withoutAccents(std::string_view text) {
    std::string result = normalised(text, icu::Normalizer2::getNFDInstance);
    size_t kept = 0;
    for (size_t at = 0; at < result.size(); ++at) {
        if (result[at] == '\xCC') {
            ++at;
        } else {
            result[kept++] = result[at];
        }
    }
    result.resize(kept);
    return result;
}

/// Unicode's caseless form, with a word processor's apostrophes and dashes made plain.
std::string folded(std::string_view text) {
    std::string result;
    if (std::ranges::all_of(text, isAscii)) {
        result = text;
        for (char& letter : result) {
            letter = isCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        return result;
    }
    result = normalised(text, icu::Normalizer2::getNFKCCasefoldInstance);
    for (const auto& [curly, plain] :
         {std::pair<std::string_view, const char*>{"’", "'"}, {"‘", "'"}, {"–", "-"}, {"—", "-"}}) {
        for (size_t at = 0; (at = result.find(curly, at)) != std::string::npos;) {
            result.replace(at, curly.size(), plain);
        }
    }
    return result;
}

/// Insertions, deletions, substitutions and swaps of neighbours (Damerau 1964).
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> older(b.size() + 1);
    std::vector<size_t> old(b.size() + 1);
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

constexpr size_t longestCompared = 100;

/// From 0 to 1.
double resemblance(std::string_view a, std::string_view b) {
    if (a.size() > b.size()) {
        std::swap(a, b);
    }
    if (a.empty() || b.size() > longestCompared) {
        return 0.0;
    }
    const double alike =
        1.0 - static_cast<double>(editDistance(a, b)) / static_cast<double>(b.size());
    const auto stem = static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const bool abbreviates = stem >= 4 || (a.size() >= 3 && b.find(a) != std::string_view::npos);
    return abbreviates ? 0.5 + alike / 2.0 : alike;
}

} // namespace

std::string valueKey(std::string_view text) {
    std::string key = folded(text);
    std::erase_if(key,
                  [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    return key;
}

std::string looseKey(std::string_view text) {
    std::string key = valueKey(text);
    if (!std::ranges::all_of(key, isAscii)) {
        key = withoutAccents(key);
    }
    std::string loose;
    for (size_t at = 0; at < key.size(); ++at) {
        const bool last = at + 1 == key.size();
        const bool joins = at > 0 && !last && isSmall(key[at - 1]) && isSmall(key[at + 1]) &&
                           std::string_view(".-'").find(key[at]) != std::string_view::npos;
        if (!joins && (at == 0 || !last || key[at] != '.')) {
            loose += key[at];
        }
    }
    return loose;
}

std::string headerKey(std::string_view header) {
    std::string key = valueKey(header);
    std::erase_if(key, [](char letter) { return letter == '_' || letter == '-'; });
    return key.empty() ? std::string(header) : key;
}

bool sameHeader(std::string_view first, std::string_view second) {
    return headerKey(first) == headerKey(second);
}

bool holdsHeader(std::span<const std::string> headers, std::string_view header) {
    const std::string key = headerKey(header);
    return std::ranges::any_of(headers,
                               [&](const std::string& other) { return headerKey(other) == key; });
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::string spaced;
    for (const char letter : text) {
        const char last = spaced.empty() ? ' ' : spaced.back();
        if ((isSmall(last) && isCapital(letter)) || isDigit(last) != isDigit(letter)) {
            spaced += ' ';
        }
        spaced += letter;
    }
    std::vector<std::string> words(1);
    for (const char letter : folded(spaced)) {
        if (isSmall(letter) || isDigit(letter) || !isAscii(letter)) {
            words.back() += letter;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

bool isOneOf(std::string_view word, std::string_view list) {
    for (size_t at = 0; !word.empty() && (at = list.find(word, at)) != std::string_view::npos;
         ++at) {
        const size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
            return true;
        }
    }
    return false;
}

bool nearlySpelled(std::string_view firstKey, std::string_view secondKey) {
    const size_t shorter = std::min(firstKey.size(), secondKey.size());
    const size_t longer = std::max(firstKey.size(), secondKey.size());
    const size_t slips = shorter >= 12 ? 2 : 1;
    // A slip is rare in a first letter, and "other" is not "mother".
    if (shorter < 4 || longer > longestCompared || longer - shorter > slips ||
        firstKey.front() != secondKey.front()) {
        return false;
    }
    const auto digits = [](std::string_view key) {
        std::string found;
        std::ranges::copy_if(key, std::back_inserter(found), isDigit);
        return found;
    };
    return digits(firstKey) == digits(secondKey) && editDistance(firstKey, secondKey) <= slips;
}

std::optional<std::string> closestName(std::string_view name,
                                       std::span<const std::string> candidates) {
    const std::string key = headerKey(name);
    std::optional<std::string> closest;
    double best = 0.55;
    for (const std::string& candidate : candidates) {
        const double score = resemblance(key, headerKey(candidate));
        if (score > best || (score == best && closest && candidate < *closest)) {
            best = score;
            closest = candidate;
        }
    }
    return closest;
}

std::string optionText(std::string_view option, std::string_view argument) {
    std::string text = std::string(option) + " \"";
    for (const char letter : argument) {
        if (std::string_view("\"\\$`").find(letter) != std::string_view::npos) {
            text += '\\';
        }
        text += letter;
    }
    return text + '"';
}

} // namespace shortlister
