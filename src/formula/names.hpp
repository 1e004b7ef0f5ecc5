// The names in a typed formula, and the slips that show before any arithmetic is done.
#pragma once

#include "syntax/parser.hpp"

namespace pagoda {

/// `FormulaError` unless it is comparisons joined by "and", in which each name has one meaning.
void expect_statement(const TypedFormula& formula);

} // namespace pagoda
