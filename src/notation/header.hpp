// What the header of a table (io/table.hpp) says of the moves below it.
#pragma once

#include "io/table.hpp"
#include "notation/claim.hpp"
#include "notation/words.hpp"

namespace pagoda::notation {

/// What a value is to its jump.
enum class Role : std::uint8_t { none, from, over, to, offset, way };

/// The role that a word gives to the value after it, or below it.
Role role_of(Word word);

struct Header {
    /// The first line with two words for roles or axes, or one for a count, and half its words
    /// known. It is sought with comments and all.
    static Header find(std::string_view opening);

    /// Lifts the counts in the row that is the line from `start` to `end`.
    void lift_counts(Page& page, std::size_t start, std::size_t end) const;

    Span span;
    std::vector<Role> roles;          ///< of the cells of a row, in order
    std::optional<bool> is_row_first; ///< if it names the axes
    TableHeader table;
    std::vector<std::pair<std::size_t, Topic>> counts; ///< each with its column
};

} // namespace pagoda::notation
