// The counts of pegs in a table of moves. Its header is for io/table.hpp to find and to explain.
#pragma once

#include "io/table.hpp"
#include "notation/claim.hpp"
#include "notation/words.hpp"

namespace pagoda::notation {

using Role = TableHeader::Role;

struct Header : TableHeader {
    /// It is sought with comments and all.
    static Header find(std::string_view opening);

    /// Lifts the counts in the row that is the line from `start` to `end`.
    void lift_counts(Page& page, std::size_t start, std::size_t end) const;

    std::vector<std::pair<std::size_t, Topic>> counts; ///< each with its column
};

} // namespace pagoda::notation
