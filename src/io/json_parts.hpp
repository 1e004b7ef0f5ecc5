// Small steps that several readers of JSON take.
#pragma once

#include "io/json_view.hpp"

namespace pagoda {

/// Calls `read`, and gives a complaint that has no place of its own the place of `json`.
template <class Read> auto placed_at(const JsonView& json, const Read& read) {
    return json.source().placing(json.offset(), read);
}

/// A list of exactly two values, which `shape` describes.
inline std::pair<JsonView, JsonView> read_two(const JsonView& json, const std::string& shape) {
    const std::vector<JsonView> items = json.is_array() ? json.items() : std::vector<JsonView>();
    if (items.size() != 2) {
        json.fail("expected " + shape);
    }
    return {items[0], items[1]};
}

} // namespace pagoda
