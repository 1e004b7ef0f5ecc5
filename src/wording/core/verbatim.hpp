// Users' text within a sentence. Markup has no escapes, so the characters that mean something in it
// travel as Unicode's noncharacters, and come back when the sentence is printed.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace pagoda::wording {

inline std::string with_replaced(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

constexpr std::array<std::array<std::string_view, 2>, 3> stand_ins{
    {{"$", "\uFDD0"}, {"{", "\uFDD1"}, {"\"", "\uFDD2"}}};

/// Markup that prints as this text.
inline std::string verbatim(std::string text) {
    for (const auto& [character, stand_in] : stand_ins) {
        text = with_replaced(std::move(text), character, stand_in);
    }
    return text;
}

/// For words whose markup has been read.
inline std::string without_stand_ins(std::string words) {
    for (const auto& [character, stand_in] : stand_ins) {
        words = with_replaced(std::move(words), stand_in, character);
    }
    return words;
}

} // namespace pagoda::wording
