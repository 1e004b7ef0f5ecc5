// Numbers and comparisons, from the loosest level of precedence down.
#include "support/text.hpp"
#include "syntax/grammar.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace pagoda::syntax {
namespace {

bool is_keyword(const std::string& word) {
    static const std::set<std::string> all{"and", "or", "not", "for", "let", "in", "with", "where"};
    return all.contains(word);
}

bool is_whole(const Formula& formula) {
    return formula.kind == Formula::Kind::number && formula.text.find('.') == std::string::npos;
}

bool touch(const Token& one, const Token& other) { return one.span.end() == other.span.offset; }

} // namespace

void Parser::fail_expecting(const std::string& what) const {
    source_.fail(next().span, "expected " + what +
                                  (next().text.empty() ? ", but the formula ends"
                                                       : ", not " + source_.quoted(next().span)));
}

void Parser::expect(const std::string& text) {
    if (!take(text)) {
        fail_expecting(in_quotes(text));
    }
}

Formula Parser::placed(Formula formula, std::size_t from) const {
    formula.from = from;
    formula.to = last().span.end();
    return formula;
}

// Connectives and indicators take statements, and everything else takes numbers.
Formula Parser::node(Kind kind, std::size_t from, std::vector<Formula> parts,
                     std::string text) const {
    const bool takes_statements =
        kind == Kind::indicator || (Formula(kind).is_statement() && kind != Kind::comparison);
    for (const Formula& part : parts) {
        if (part.is_statement() != takes_statements && !is_shown_) {
            source_.fail(part, takes_statements ? "expected a comparison, such as x <= 0"
                                                : "expected a number, not a comparison");
        }
    }
    return placed({kind, std::move(parts), std::move(text)}, from);
}

Formula Parser::nested(Level read) {
    if (++depth_ > max_formula_nesting) {
        source_.fail(next().span,
                     "a formula nests at most " + std::to_string(max_formula_nesting) + " deep");
    }
    Formula inner = (this->*read)();
    --depth_;
    return inner;
}

Formula Parser::chain(const std::map<std::string, Kind>& operators, Level read) {
    Formula left = (this->*read)();
    while (operators.contains(next().text)) {
        const Kind kind = operators.at(tokens_[cursor_++].text);
        left = node(kind, left.from, {left, (this->*read)()});
    }
    return left;
}

Formula Parser::disjunction() { return chain({{"or", Kind::either}}, &Parser::conjunction); }
Formula Parser::conjunction() { return chain({{"and", Kind::both}}, &Parser::negation); }

Formula Parser::negation() {
    const std::size_t from = next().span.offset;
    return take("not") ? node(Kind::negation, from, {nested(&Parser::negation)}) : comparisons();
}

std::optional<Relation> Parser::relation() {
    using enum Relation;
    static const std::map<std::string, Relation> relations{
        {"=", equal},   {"!=", unequal},  {"<", less},  {"<=", at_most},
        {">", greater}, {">=", at_least}, {"~=", about}};
    if (!relations.contains(next().text)) {
        return std::nullopt;
    }
    const bool is_irrational = last().text == "σ" || last().text == "φ" ||
                               (last().text == "s" && !is_value("s")) ||
                               last().text.find('.') != std::string::npos;
    if (next().text == "!=" && source_.text[next().span.offset] == '!' && touch(last(), next()) &&
        !is_irrational) {
        source_.fail(next().span,
                     R"(this may be a factorial or "not equal": write "a! = b" or "a != b")");
    }
    ++cursor_;
    const bool is_repeated = next().follows_break && next().text == last().text; // on a new line
    cursor_ += is_repeated ? 1U : 0U;
    return relations.at(last().text);
}

// "0 <= x < 5" is two comparisons.
Formula Parser::comparisons() {
    Formula left = terms();
    std::optional<Formula> all;
    while (const std::optional<Relation> by = relation()) {
        const Formula right = terms();
        Formula one = node(Kind::comparison, left.from, {left, right});
        one.relation = *by;
        all = all ? node(Kind::both, all->from, {*all, one}) : one;
        left = right;
    }
    return all.value_or(left);
}

Formula Parser::terms() { return chain({{"+", Kind::plus}, {"-", Kind::minus}}, &Parser::factors); }

// As in "2x", "n(n + 1)", "3|x|" and "n 2^n". Between bars, another bar closes them.
bool Parser::starts_bare_factor() const {
    static const std::set<std::string> openings{"(", "{", "[", "Σ", "\\lvert", "\\frac", "\\binom"};
    const std::string& text = next().text;
    if (is_number(text)) {
        return !is_number(last().text) && tokens_[cursor_ + 1].text == "^";
    }
    return openings.contains(text) || (text == "|" && !is_between_bars_) ||
           (is_word(text) && !is_keyword(text));
}

Formula Parser::bare_factor() {
    if (next().follows_break) {
        source_.fail(next().span, R"(this may be a factor of what stands before it, or may begin )"
                                  R"(anew: write *, "and" or, after a "let", a semicolon)");
    }
    const bool may_be_mixed = is_number(last().text) && next().text == "\\frac";
    Formula factor = signed_power();
    if (may_be_mixed && factor.kind == Kind::over && is_whole(factor[0]) && is_whole(factor[1])) {
        source_.fail(factor, "this may be added to the number before it, or multiply it: write + "
                             "or \\cdot");
    }
    return factor;
}

Formula Parser::factors() {
    Formula left = signed_power();
    for (;;) {
        if (take("/")) {
            left = node(Kind::over, left.from, {left, signed_power()});
            if (starts_bare_factor() && !next().follows_break) {
                source_.fail(next().span,
                             "this may be above the line or below it: write * or brackets");
            }
        } else if (take("*")) {
            left = node(Kind::times, left.from, {left, signed_power()});
        } else if (starts_bare_factor()) {
            left = node(Kind::times, left.from, {left, bare_factor()}, is_shown_ ? " " : "");
        } else {
            return left;
        }
    }
}

Formula Parser::signed_power() {
    const std::size_t from = next().span.offset;
    if (cursor_ > 0 && last().text == "-" && next().text == "-" && next().follows_break) {
        source_.fail(next().span, "this sign may only repeat the one before it: write one");
    }
    if (take("-")) {
        return node(Kind::negative, from, {nested(&Parser::signed_power)});
    }
    take("+");
    Formula base = factorial();
    if (!take("^")) {
        return base;
    }
    Formula power = node(Kind::power, from, {base, nested(&Parser::signed_power)});
    // LaTeX raises one character, so "\sigma^2(1 + \sigma)" has one reading.
    const bool is_latex = source_.text.find('\\') != std::string::npos &&
                          power[1].to == power[1].from + 1 &&
                          !is_letter(source_.text[next().span.offset]);
    const bool is_closed = last().text == ")" || last().text == "}" || is_latex;
    if (last().text == "!" || (starts_bare_factor() && touch(last(), next()) && !is_closed)) {
        source_.fail(last().text == "!" ? last().span : next().span,
                     "this may be in the exponent or after it: write * or brackets");
    }
    return power;
}

Formula Parser::factorial() {
    Formula operand = atom();
    if (!take("!")) {
        return operand;
    }
    if (next().text == "!") {
        source_.fail(next().span, "there is no double factorial here; that of n! is (n!)!");
    }
    return node(Kind::factorial, operand.from, {operand});
}

Formula Parser::enclosed(const std::string& close) {
    const bool outer = std::exchange(is_between_bars_, close == "|");
    Formula inner = nested(is_shown_ ? &Parser::shown_list : &Parser::disjunction);
    is_between_bars_ = outer;
    if (!close.empty()) {
        expect(close);
    }
    return inner;
}

Formula Parser::bracketed() {
    const std::size_t from = next().span.offset;
    const std::string open = tokens_[cursor_++].text;
    if (open == "|" || open == "\\lvert") {
        return node(Kind::absolute, from, {enclosed(open == "|" ? "|" : "\\rvert")});
    }
    Formula inner = enclosed("");
    if (const bool is_quotient = take("\\over"); is_quotient || take("\\choose")) {
        inner = node(is_quotient ? Kind::over : Kind::binomial, from, {inner, enclosed("")});
    }
    expect(open == "(" ? ")" : (open == "[" ? "]" : "}"));
    return open == "[" && inner.is_statement() ? node(Kind::indicator, from, {inner})
                                               : placed(inner, from);
}

void Parser::split_next(std::size_t length) {
    Token& head = tokens_[cursor_];
    Token tail{head.text.substr(length), head.span};
    if (head.span.length == head.text.size()) { // otherwise it was spelt another way
        tail.span = {head.span.offset + length, tail.text.size()};
        head.span.length = length;
    }
    head.text.resize(length);
    tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(cursor_) + 1, tail);
}

// Of a LaTeX command: a group, or one character as in "\frac12".
Formula Parser::argument() {
    const std::string& text = next().text;
    if (text.size() > 1 && std::ranges::all_of(text, is_digit)) {
        split_next(1);
    }
    return nested(&Parser::atom);
}

std::vector<Formula> Parser::arguments() {
    const bool has_braces = take("{");
    if (!has_braces) {
        expect("(");
    }
    std::vector<Formula> all;
    do {
        all.push_back(enclosed(""));
    } while (take(","));
    expect(has_braces ? "}" : ")");
    return all;
}

Formula Parser::root(std::size_t from) {
    const Formula operand = nested(&Parser::atom);
    if (operand != Formula(Kind::number, {}, "5")) {
        source_.fail(operand, "expected 5, since the only root here is that of 5");
    }
    return placed(Kind::root5, from);
}

Formula Parser::function() {
    static const std::map<std::string, std::pair<Kind, std::size_t>> fixed{
        {"abs", {Kind::absolute, 1}},
        {"fib", {Kind::fibonacci, 1}},
        {"binom", {Kind::binomial, 2}}};
    const std::size_t from = next().span.offset;
    const std::string word = tokens_[cursor_++].text;
    const std::vector<Formula> all = arguments();
    const Span whole = last().span.with({from, 0});
    if (const auto found = fixed.find(word); found != fixed.end()) {
        const auto [kind, count] = found->second;
        if (all.size() != count) {
            source_.fail(whole, word + (count == 1 ? " takes one number" : " takes two numbers"));
        }
        return node(kind, from, all);
    }
    if (all.size() < 2) {
        source_.fail(whole, word + " takes two numbers or more");
    }
    Formula extreme = all[0];
    for (std::size_t i = 1; i < all.size(); ++i) {
        extreme = node(word == "max" ? Kind::max : Kind::min, from, {extreme, all[i]});
    }
    return extreme;
}

bool Parser::is_value(const std::string& name) const {
    return std::ranges::count(values_, name) > 0;
}

bool Parser::is_factor(const std::string& name) const {
    return is_value(name) ||
           (!functions_.contains(name) && std::ranges::count(variables_, name) > 0);
}

// A function of two numbers may leave out the comma, as in "b_{nm}".
std::vector<Formula> Parser::subscript(const std::string& name) {
    if (next().text != "{" && next().text != "(") {
        return {nested(&Parser::atom)};
    }
    const std::string& word = tokens_[cursor_ + 1].text;
    if (functions_.contains(name) && functions_.at(name) == 2 && word.size() == 2 &&
        std::ranges::all_of(word, is_letter) && tokens_[cursor_ + 2].text == "}") {
        ++cursor_;
        split_next(1);
        std::vector<Formula> both{nested(&Parser::atom), nested(&Parser::atom)};
        expect("}");
        return both;
    }
    return arguments();
}

// A letter before a bracket multiplies it only if the letter is known to be a number.
Formula Parser::name() {
    const std::size_t from = next().span.offset;
    const bool is_function = functions_.contains(next().text);
    const auto is_known = [&](char letter) { return letter == 's' || is_factor({letter}); };
    if (next().text.size() > 1 && !is_function && !is_factor(next().text) &&
        std::ranges::all_of(next().text, is_known)) {
        split_next(1); // as in "2nk"
    }
    std::string text = tokens_[cursor_++].text;
    if (take("_")) {
        const std::vector<Formula> below = subscript(text);
        if (is_function || below.size() > 1 || !is_whole(below[0])) {
            return node(Kind::call, from, below, text);
        }
        text += below[0].text;
    }
    text = text == "s" && !is_function && !is_value(text) ? "σ" : text;
    if (!is_function && !is_value(text) && (text == "σ" || text == "φ")) {
        return placed(text == "φ" ? Kind::phi : Kind::sigma, from);
    }
    const bool is_coordinate =
        is_one_of(text[0], "xyz") && std::ranges::all_of(text.substr(1), is_digit);
    if (next().text == "(" && !is_factor(text) && (is_function || !is_coordinate)) {
        return node(Kind::call, from, arguments(), text);
    }
    return node(Kind::name, from, {}, text);
}

Formula Parser::atom() {
    static const std::set<std::string> openings{"(", "{", "[", "|", "\\lvert"};
    static const std::set<std::string> functions{"abs", "fib", "binom", "max", "min"};
    const std::string text = next().text;
    const std::size_t from = next().span.offset;
    if (const std::optional<Formula> shown = is_shown_ ? shown_atom() : std::nullopt) {
        return *shown;
    }
    if (openings.contains(text)) {
        return bracketed();
    }
    if (functions.contains(text)) {
        return function();
    }
    if (text == "sum" || text == "Σ") {
        return nested(&Parser::sum);
    }
    if (take("sqrt")) {
        return root(from);
    }
    if (take("\\frac") || take("\\binom")) {
        return node(text == "\\frac" ? Kind::over : Kind::binomial, from, {argument(), argument()});
    }
    if (is_word(text) && !is_keyword(text)) {
        return name();
    }
    if (text == "..") {
        source_.fail(next().span, "dots leave the terms to guess: write a sum, as in "
                                  "sum(j = 1..n, j^2)");
    }
    if (!is_number(text)) {
        fail_expecting("a number, a name or a bracket");
    }
    ++cursor_;
    return node(Kind::number, from, {}, text);
}

} // namespace pagoda::syntax
