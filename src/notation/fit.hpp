// Stage 4: finds from the start of a list how it is written. Each window of two or three values,
// and each run of cells with one link, is a template. The best has the most text in true jumps,
// less that in false ones. Where the pegs are, and whether the goal is met, never count.
#pragma once

#include "notation/lex.hpp"
#include "notation/templates.hpp"

namespace pagoda::notation {

/// One way to read a whole list.
struct Reading {
    Spelling spelling;
    Naming naming;
    Template shape;
    std::shared_ptr<const Values> sample; ///< the first values
    const Grouping* grouping = nullptr;   ///< if it has rows of three or more cells
    Hops hops = {};                       ///< in the sample, with those of phrases
    /// Namings that a symmetry of the board relates to this one.
    std::vector<Naming> images = {};

    /// Sets `hops` by the template.
    void find_hops(const List& list);
    /// The flags that choose it.
    Conventions conventions() const;
    /// A sentence for each choice that `flags` did not make.
    std::vector<std::string> assumptions(const Conventions& flags) const;
};

/// The best readings; none if the list is nothing but pictures. `BadInput`, saying what to do, if
/// it has no moves.
std::vector<Reading> fit(const List& list);

} // namespace pagoda::notation
