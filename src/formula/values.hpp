// The value of a formula, once its variables have theirs.
#pragma once

#include "exact/q5.hpp"
#include "syntax/parser.hpp"

#include <optional>

namespace pagoda {

using Values = std::vector<std::pair<std::string, std::int64_t>>;

/// What a `SizeLimit` allows one attempt, unless the user gives a time instead: a second or so.
constexpr std::size_t default_formula_effort = 1'500'000;

/// Such as "n = 3, k = 1".
std::string values_text(const Values& values);

/// Nothing if no rule finds it. `algebra::Meaningless` if it has none, or is past a limit.
std::optional<Q5> find_value(const std::vector<Let>& lets, const Formula& part,
                             const Values& values);

/// `FormulaError` where `find_value` would not give one.
Q5 value_of(const TypedFormula& formula, const Formula& part, const Values& values = {});

} // namespace pagoda
