// Puts sentences together. Unlike a plain string, each keeps the trees of its formulas.
#pragma once

#include "wording/core/formula.hpp"

#include <stdexcept>

namespace pagoda::wording {

/// "a, b and c"
template <class Text>
Text listed(const std::vector<Text>& items, const char* last = " and ", const char* other = ", ") {
    Text text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        text += (i == 0 ? "" : (i + 1 == items.size() ? last : other)) + items[i];
    }
    return text;
}

template <class Text> Text separated(const std::vector<Text>& items, const char* separator) {
    return listed(items, separator, separator);
}

std::vector<Prose> each_math(const auto& values) {
    return each(values, [](const auto& value) { return math(value); });
}

/// Words with a "{}" for each of so many values, which the compiler counts.
template <std::size_t Count> struct Gapped {
    consteval Gapped(const char* words) : rest(words) {
        std::size_t gaps = 0;
        for (std::size_t at = 0; at < rest.size(); ++at) {
            gaps += rest.substr(at).starts_with("{}") ? 1U : 0U;
        }
        if (gaps != Count) {
            throw std::logic_error("a sentence needs one value for each {}");
        }
    }
    std::string_view rest;
};

/// Moves `pattern` to `text` as far as its first gap, which the value fills.
template <class Value> void fill_gap(Prose& text, std::string_view& pattern, const Value& value) {
    const std::size_t gap = pattern.find("{}");
    text.append(pattern.substr(0, gap));
    pattern.remove_prefix(gap + 2);
    if constexpr (std::convertible_to<Value, Prose>) {
        text += value;
    } else if constexpr (std::integral<Value>) {
        text += std::to_string(value);
    } else {
        text += math(value);
    }
}

/// Words go into their gap as they are, a whole number in digits, and anything else by `math`.
template <class... Values> Prose prose(Gapped<sizeof...(Values)> pattern, const Values&... values) {
    Prose text;
    (fill_gap(text, pattern.rest, values), ...);
    text.append(pattern.rest);
    return text;
}

} // namespace pagoda::wording
