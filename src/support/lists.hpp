// Small jobs on lists.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace pagoda {

/// What `convert` makes of each item, in order.
auto each(const auto& items, const auto& convert) {
    std::vector<std::decay_t<decltype(std::invoke(convert, *items.begin()))>> all;
    for (const auto& item : items) {
        all.push_back(std::invoke(convert, item));
    }
    return all;
}

template <class Item> std::vector<Item> filtered(std::vector<Item> items, const auto& is_kept) {
    std::erase_if(items, std::not_fn(is_kept));
    return items;
}

template <class Item> void append(std::vector<Item>& list, const auto& more) {
    list.insert(list.end(), more.begin(), more.end());
}

template <class Item> void add_once(std::vector<Item>& list, const Item& item) {
    if (std::ranges::find(list, item) == list.end()) {
        list.push_back(item);
    }
}

} // namespace pagoda
