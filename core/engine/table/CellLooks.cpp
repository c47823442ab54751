#include "engine/table/CellLooks.h"

#include "engine/base/Text.h"
#include "engine/base/Vectors.h"

#include <algorithm>
#include <array>

namespace shortlister {
namespace {

// In English, Afrikaans, Portuguese and Indonesian. None of these is anyone's name.
constexpr std::array<std::string_view, 24> sentenceWords{
    "of",      "by",      "for",       "and",   "from",    "the",    "this",         "are",
    "was",     "were",    "deur",      "vir",   "pelo",    "untuk",  "date",         "datum",
    "tanggal", "printed", "generated", "count", "records", "report", "confidential", "university"};
/// Words of names that need no capital.
constexpr std::array<std::string_view, 23> nameParticles{
    "van", "von", "der", "den", "ter", "de", "du", "da",  "das",   "do",  "dos", "di",
    "del", "la",  "le",  "e",   "y",   "al", "el", "bin", "binti", "ibn", "ka"};

std::vector<std::string_view> wordsIn(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const size_t length = std::min(text.find(' '), text.size());
        if (length > 0) {
            words.push_back(text.substr(0, length));
        }
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return words;
}

} // namespace

bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, isDigit);
}

bool isFigure(std::string_view text) {
    const auto belongs = [](char letter) {
        return static_cast<unsigned char>(letter) >= 0x80 ||
               std::string_view("0123456789 .,-+/:%()eET").find(letter) != std::string_view::npos;
    };
    return text.substr(0, 1).find_first_of("0123456789+-.(") == 0 &&
           std::ranges::all_of(text, belongs) && hasDigit(text);
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string excerpt(std::string_view text) {
    size_t length = std::min<size_t>(text.find_first_of("\r\n"), 40);
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) {
        ++length;
    }
    return std::string(text.substr(0, length)) + (length < text.size() ? "…" : "");
}

size_t wordCount(std::string_view text) {
    return static_cast<size_t>(std::ranges::count(text, ' ')) + 1;
}

bool hasNoteMark(std::string_view text) {
    return text.ends_with(':') || text.find(": ") != std::string_view::npos ||
           text.starts_with("```") || (text.find_first_of("*#") == 0 && wordCount(text) > 1);
}

bool readsAsSentence(std::string_view text) {
    const std::vector<std::string_view> words = wordsIn(text);
    return hasDigit(text) || (text.ends_with('.') && isSmall(words.back().front())) ||
           std::ranges::any_of(words, [](std::string_view word) {
               return contains(sentenceWords, asciiLower(word));
           });
}

bool readsAsName(std::string_view text) {
    const std::vector<std::string_view> words = wordsIn(text);
    return words.size() > 1 && std::ranges::all_of(words, [](std::string_view word) {
               const bool startsWithLetter = (word.front() >= 'A' && word.front() <= 'Z') ||
                                             static_cast<unsigned char>(word.front()) >= 0x80;
               return startsWithLetter || contains(nameParticles, word);
           });
}

bool hasFiguresBelow(const Grid& grid, size_t row, size_t column) {
    constexpr size_t sample = 30;
    int lead = 0;
    for (size_t below = row + 1; below <= row + sample; ++below) {
        if (const std::string_view text = grid.text(below, column); !text.empty()) {
            lead += isFigure(text) ? 1 : -1;
        }
    }
    return lead > 0;
}

size_t figureCount(const Grid& grid, size_t row) {
    size_t count = 0;
    for (size_t column = grid.rows()[row].first; column <= grid.rows()[row].last; ++column) {
        count += isFigure(grid.text(row, column)) ? 1 : 0;
    }
    return count;
}

size_t wordsAboveFigures(const Grid& grid, size_t row) {
    size_t count = 0;
    for (size_t column = grid.rows()[row].first; column <= grid.rows()[row].last; ++column) {
        const std::string_view text = grid.text(row, column);
        count += !text.empty() && !isFigure(text) && hasFiguresBelow(grid, row, column) ? 1 : 0;
    }
    return count;
}

} // namespace shortlister
