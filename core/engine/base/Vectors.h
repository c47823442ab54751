#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace shortlister {

/// 0, 1, ... `count` - 1.
[[nodiscard]] inline std::vector<size_t> indices(size_t count) {
    std::vector<size_t> all(count);
    std::iota(all.begin(), all.end(), size_t{0});
    return all;
}

/// The indices below `count` for which `wanted(index)` holds.
template <typename Predicate>
[[nodiscard]] std::vector<size_t> indicesWhere(size_t count, Predicate wanted) {
    std::vector<size_t> found;
    for (size_t index = 0; index < count; ++index) {
        if (wanted(index)) {
            found.push_back(index);
        }
    }
    return found;
}

template <typename Item>
[[nodiscard]] std::vector<Item> picked(const std::vector<Item>& items,
                                       std::span<const size_t> positions) {
    std::vector<Item> chosen;
    chosen.reserve(positions.size());
    for (const size_t position : positions) {
        chosen.push_back(items[position]);
    }
    return chosen;
}

/// One of the consecutive pieces of `items` that end at `ends`.
template <typename Items>
[[nodiscard]] auto pieceOf(Items& items, std::span<const size_t> ends, size_t piece) {
    const size_t begin = piece == 0 ? 0 : ends[piece - 1];
    return std::span(items).subspan(begin, ends[piece] - begin);
}

template <typename Range, typename Item>
[[nodiscard]] bool contains(const Range& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

} // namespace shortlister
