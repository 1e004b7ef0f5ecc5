// The words that the reader knows. To teach it another, add it to a row in words.cpp.
#pragma once

#include <cstdint>
#include <string_view>

namespace pagoda::notation {

/// A word may have several, as "left" and "jumps" do.
enum Sense : std::uint32_t {
    filler = 1U << 0U, ///< says nothing in a move
    prose = 1U << 1U,  ///< says nothing in a claim
    denial = 1U << 2U, ///< the move beside it was not made
    says_from = 1U << 3U,
    says_over = 1U << 4U,
    may_say_over = 1U << 5U,
    says_to = 1U << 6U,
    says_offset = 1U << 7U,
    axis_name = 1U << 8U,
    direction = 1U << 9U,
    move_noun = 1U << 10U,
    jump_noun = 1U << 11U,
    peg_noun = 1U << 12U,
    remains = 1U << 13U,
    level_noun = 1U << 14U,
    numeral = 1U << 15U,
    centre_noun = 1U << 16U,
    emptiness = 1U << 17U,
    beginning = 1U << 18U,
    victory = 1U << 19U,
    game_noun = 1U << 20U,
    ending = 1U << 21U,
    ordinal = 1U << 22U,
    playable = 1U << 23U, ///< as in "no more legal moves"
    deadlock = 1U << 24U,
    lone = 1U << 25U, ///< as in "the last peg", which has no other beside it
    mover = 1U << 26U,
    counter = 1U << 27U,    ///< the key of a move's number
    no_value = 1U << 28U,   ///< what a program writes for a number that it lacks
    place_noun = 1U << 29U, ///< as in the key "start_hole"
    never_a_key = 1U << 30U ///< of a claim, which spares a long list the search for one
};

constexpr std::uint32_t says_role = says_from | says_over | may_say_over | says_to | says_offset;
/// A move may well hold such a word, so it does not mark a line as prose.
constexpr std::uint32_t suits_moves = filler | says_role | direction | no_value;

struct Word {
    std::uint32_t senses = 0;
    std::int8_t right = 0; ///< of a direction, on the page
    std::int8_t up = 0;
    std::int8_t number = 0; ///< of a numeral, an ordinal or an axis

    bool is(std::uint32_t any_of) const { return (senses & any_of) != 0; }
    bool is_known() const { return is(~(denial | playable | deadlock | no_value)); }
};

/// In any case.
Word word_of(std::string_view name);

} // namespace pagoda::notation
