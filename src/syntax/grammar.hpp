// The parser's state. Each method reads one part of the grammar: those of expression.cpp a number
// or a comparison, and those of binders.cpp whatever gives a letter its meaning.
#pragma once

#include "syntax/parser.hpp"
#include "syntax/tokens.hpp"

#include <map>
#include <optional>

namespace pagoda::syntax {

class Parser {
public:
    /// `variables` are those that its "for" is known to declare.
    explicit Parser(const TypedFormula& source, std::vector<std::string> variables = {})
        : source_(source), tokens_(tokens_of(source.text)), variables_(std::move(variables)) {}

    Proposition proposition();
    Formula shown();

private:
    using Kind = Formula::Kind;
    using Level = Formula (Parser::*)();

    /// Such as "n", "x in Z", "j = 1..n" or "0 < k <= n".
    struct Range {
        Formula subject;
        /// With the subject on the left, unless it is no variable.
        std::vector<Formula> bounds = {};
        bool is_bare = false; ///< nothing but the subject was typed
    };

    const Token& next() const { return tokens_[cursor_]; }
    const Token& last() const { return tokens_[cursor_ - 1]; }
    bool take(std::string_view text) { return next().text == text && ++cursor_ > 0; }
    void expect(const std::string& text);
    [[noreturn]] void fail_expecting(const std::string& what) const;
    /// With the text from the byte `from` to the last token as its place.
    Formula placed(Formula formula, std::size_t from) const;
    Formula node(Kind kind, std::size_t from, std::vector<Formula> parts,
                 std::string text = {}) const;
    Formula nested(Level read);
    Formula chain(const std::map<std::string, Kind>& operators, Level read);

    Formula disjunction();
    Formula conjunction();
    Formula negation();
    std::optional<Relation> relation();
    Formula comparisons();
    Formula terms();
    bool starts_bare_factor() const;
    Formula bare_factor();
    Formula factors();
    Formula signed_power();
    Formula factorial();
    Formula atom();
    /// Up to and with `close`, unless that is empty.
    Formula enclosed(const std::string& close);
    Formula bracketed();
    Formula argument();
    std::vector<Formula> arguments();
    Formula function();
    Formula root(std::size_t from);
    /// Parts the next token in two, after so many bytes.
    void split_next(std::size_t length);
    bool is_value(const std::string& name) const;
    /// The same, or a variable that is yet to be declared.
    bool is_factor(const std::string& name) const;
    std::vector<Formula> subscript(const std::string& name);
    Formula name();

    Formula variable(const Formula& typed) const;
    std::optional<Formula> limit(bool is_first);
    Range range();
    Range inequalities(const std::optional<Formula>& first);
    Formula summed(const Range& range, const Formula& body, std::size_t from) const;
    std::vector<Range> ranges_under_sign();
    Formula sum();
    Let definition();
    void quantifier(Proposition& whole);

    Formula shown_list();
    Formula shown_sum();
    Formula shown_name();
    std::optional<Formula> shown_atom();

    const TypedFormula& source_;
    std::vector<Token> tokens_;
    std::vector<std::string> variables_;
    std::size_t cursor_ = 0;
    std::size_t depth_ = 0;
    bool is_between_bars_ = false;
    bool is_shown_ = false;           ///< it is only to be set in type: see shown.cpp
    std::vector<std::string> values_; ///< the letters and words that stand for numbers here
    std::map<std::string, std::size_t> functions_; ///< with the number of their arguments
};

} // namespace pagoda::syntax
