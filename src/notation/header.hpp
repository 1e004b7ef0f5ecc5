// What a header does for the rows of a table of moves: it marks counts of pegs, and lends keys.
#pragma once

#include "io/table_header.hpp"
#include "notation/claim.hpp"
#include "notation/words.hpp"

namespace pagoda::notation {

using Role = TableHeader::Role;

struct Header : TableHeader {
    /// It is sought in the first `bytes`, with comments and all.
    static Header find(const Source& source, std::size_t bytes);
    /// Whether a whole line of the text is a header that puts the cells in another order.
    bool is_contradicted_in(std::string_view text) const;

    /// Whether `lift_row` has anything to do.
    bool lifts_rows() const { return !counts.empty() || !keys.empty(); }
    /// Lifts the counts in the line from `start` to `end`, or all of it if it is this header again.
    void lift_row(Page& page, std::size_t start, std::size_t end) const;
    /// Whether the line that holds this offset has the fields of a move.
    bool has_row_at(std::string_view text, std::size_t offset) const;

    /// None unless it has a field for each column.
    RowFields fields_in(std::string_view row) const;
    /// Those of a move's row; none for a remark. `BadInput` if the row is damaged.
    RowFields keyed_fields(std::string_view row) const;

    std::string_view line;
    std::vector<std::pair<std::size_t, Topic>> counts = {}; ///< each with its column
    /// Unless the order is the usual one, a row is read as if each field followed its column's key,
    /// such as " to_x=". That is slower.
    std::vector<std::string> keys = {};
};

} // namespace pagoda::notation
