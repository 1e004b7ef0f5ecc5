// What a header does for the rows of a table of moves: it marks counts of pegs, lends keys, and
// tells a damaged row from a remark.
#pragma once

#include "io/table_header.hpp"
#include "notation/claim.hpp"
#include "notation/words.hpp"

namespace pagoda::notation {

using Role = TableHeader::Role;

/// The start of a list, in which its header and the keys of its jumps are sought.
constexpr std::size_t opening_bytes = 1U << 14U;

/// Of a line to the row of a move. A slight one is what a remark may have too.
enum class Resemblance : std::uint8_t { none, slight, strong };

/// It has no `coordinates` unless rows below it bear them out.
struct Header : TableHeader {
    /// It may stand in a comment.
    static Header find(const Source& source);
    /// Whether a whole line of the text is a header that puts the cells in another order.
    bool is_contradicted_in(std::string_view text) const;

    /// Whether `lift_row` has anything to do.
    bool lifts_rows() const { return !counts.empty() || !keys.empty(); }
    /// Lifts the counts in the line from `start` to `end`, or all of it if it is this header again.
    void lift_row(Page& page, std::size_t start, std::size_t end) const;

    /// Without empty ones beyond the last column.
    RowFields fields_in(std::string_view row) const;
    /// Whether there is one for each column, and they are not totals.
    bool fits(const RowFields& fields) const;
    /// None unless they fit, and each coordinate is a whole number.
    RowFields whole_fields_in(std::string_view row) const;

    Resemblance resemblance(const RowFields& fields, bool has_cells) const;
    /// Such as `; the column "dx" needs a whole number`; nothing for a whole row.
    std::string damage_in(const RowFields& fields) const;

    std::string_view line;
    std::vector<std::pair<std::size_t, Topic>> counts = {}; ///< each with its column
    /// Unless the order is the usual one, a whole row is read as if each field followed its
    /// column's key, such as " to_x=". That is slower.
    std::vector<std::string> keys = {};
};

} // namespace pagoda::notation
