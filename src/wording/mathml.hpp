// The markup of statements (see wording/markup.hpp) as HTML, with its formulas in MathML.
#pragma once

#include "kernel/fact.hpp"

namespace pagoda {

/// Safe for any text: all of it is escaped.
std::string typeset(const Prose& markup);

/// A row of a table, whose cells are elements of this `tag`.
std::string typeset_row(const char* tag, const std::vector<Prose>& cells);

/// The proof as a numbered list, in a fold with this summary; of a single step, just the reason.
std::string folded_proof(const Fact& fact, const std::string& summary);

} // namespace pagoda
