// Claims in prose: "Solved in 31 jumps", "One peg left", "Level 5", "Start with hole 1 empty".
#pragma once

#include "notation/claim.hpp"
#include "notation/words.hpp"

namespace pagoda::notation {

/// A number in digits or in a word, and where it stands.
struct Count {
    Coord value;
    std::size_t start;
    std::size_t end;
};

std::optional<Count> count_before(std::string_view text, std::size_t start);
std::optional<Count> count_after(std::string_view text, std::size_t end);

/// The senses that a word must have for `lift_sentence` to do anything.
constexpr std::uint32_t starts_claim = move_noun | jump_noun | peg_noun | level_noun | game_noun |
                                       beginning | victory | deadlock | axis_name;

/// Lifts the claim, if there is one, that turns on the word from `start` to `end`.
void lift_sentence(Page& page, std::size_t start, std::size_t end, Word word);

} // namespace pagoda::notation
