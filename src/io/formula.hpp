// Formulas as people type them, such as "for n: s^n = s^(n+1) + s^(n+2)". This is only the syntax;
// docs/formulas.md gives it.
#pragma once

#include "exact/rational.hpp"
#include "support/shown_error.hpp"
#include "support/source.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pagoda {

constexpr std::size_t max_formula_length = 2'000;
constexpr std::size_t max_formula_nesting = 50;

struct Formula {
    enum class Kind : std::uint8_t {
        number,
        sigma,
        phi,
        root5,
        name,
        negative,
        absolute,
        plus,
        minus,
        times,
        over,
        power,
        max,
        min,
        sum, ///< over the index `text`: the first value, the body and, if it has one, the last
        // The rest are statements.
        comparison, ///< by the relation `text`: = != < <= > >=
        both,
        either,
        negation
    };

    Kind kind;
    Span span;
    std::vector<Formula> parts = {};
    std::string text = {};
    Rational value = {};

    bool is_statement() const { return kind >= Kind::comparison; }
    bool has_names() const;
};

/// A slip in a formula. The excerpt is the formula, and a caret under the slip.
struct FormulaError : ShownError {
    using ShownError::ShownError;
};

struct TypedFormula {
    struct Variable {
        std::string name;
        std::optional<std::int64_t> least;
        Span span;
    };

    /// `origin` says where the text is from, such as "--region".
    static TypedFormula parse(std::string origin, std::string text);

    [[noreturn]] void fail(Span span, const std::string& cause) const;
    /// Fails unless the whole is a statement, or is none, and has variables only if they are
    /// allowed.
    void expect_shape(bool is_statement, bool may_have_variables) const;
    std::string quoted(Span span) const;

    std::string origin;
    std::string text;
    std::vector<Variable> variables = {}; ///< of its "for"
    Formula body = {};
};

} // namespace pagoda
