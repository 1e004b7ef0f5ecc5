// The templates that the first values of a list suggest.
#pragma once

#include "notation/templates.hpp"

namespace pagoda::notation {

struct Candidate {
    Template shape;
    const Grouping* grouping; ///< if a row of its cells could mean something else
    Hops hops;                ///< that it finds
    std::size_t values = 0;   ///< in those
    std::size_t runs = 0;     ///< places where it matches
};

/// Those that the flags and the words allow, the one with the most values first.
std::vector<Candidate> candidates_in(const Values& values, const List& list);

} // namespace pagoda::notation
