// What an author types between dollar signs. It is only set in type, so it may have lists, dots and
// scripts, no letter has a meaning, and its brackets stay as they were typed.
#include "support/text.hpp"
#include "syntax/grammar.hpp"

#include <algorithm>
#include <set>

namespace pagoda {
namespace syntax {

Formula Parser::shown() {
    is_shown_ = true;
    Formula whole = shown_list();
    expect("");
    return whole;
}

Formula Parser::shown_list() {
    static const std::set<std::string> signs{"in", "→", "↦", "⊆", "∪", "∩", "≡"};
    std::vector<Formula> items;
    do {
        Formula item = disjunction();
        while (signs.contains(next().text)) {
            const std::string sign = tokens_[cursor_++].text;
            item = {Kind::joined, {item, disjunction()}, sign == "in" ? "∈" : sign};
        }
        items.push_back(item);
    } while (take(","));
    return items.size() == 1 ? items[0] : Formula(Kind::list, items);
}

Formula Parser::shown_sum() {
    const Formula below = take("_") ? nested(&Parser::atom) : Kind::list;
    if (!take("^")) {
        return {Kind::sum_over, {below, nested(&Parser::factors)}};
    }
    if (!below.is(Kind::comparison) || below.relation != Relation::equal ||
        !below[0].is(Kind::name)) {
        fail_expecting("an index and its first value");
    }
    return {Kind::sum, {below[1], nested(&Parser::atom), nested(&Parser::factors)}, below[0].text};
}

// Letters side by side are factors, unless they spell a word, which must then be a function.
Formula Parser::shown_name() {
    static const std::set<std::string> short_words{"if", "in", "is", "of", "on", "or", "to"};
    const std::string word = next().text;
    const bool is_small = std::ranges::all_of(word, [](char x) { return x >= 'a' && x <= 'z'; });
    const bool is_function = short_words.contains(word) || (is_small && word.size() > 2);
    if (!is_function && word.size() > 1 && is_letter(word[0]) && is_letter(word[1])) {
        split_next(1);
    }
    const Token token = tokens_[cursor_++];
    if (take("(")) {
        return {Kind::call, {enclosed(")")}, token.text};
    }
    if (is_function && next().text != "|") {
        fail_expecting("a bracket");
    }
    const bool is_set = (token.text == "Z" || token.text == "N") && token.span.length > 1;
    const Formula name(Kind::name, {}, is_set ? (token.text == "Z" ? "ℤ" : "ℕ") : token.text);
    if (next().text == "_" && is_digit(token.text.back())) {
        fail_expecting("one subscript"); // x1 has one already
    }
    return take("_") ? Formula(Kind::subscript, {name, nested(&Parser::atom)}) : name;
}

std::optional<Formula> Parser::shown_atom() {
    static const std::map<std::string, std::string> brackets{
        {"(", ")"}, {"{", "}"}, {"⌈", "⌉"}, {"⌊", "⌋"}};
    static const std::set<std::string> before_groups{"^", "_", "}", "sqrt", "\\frac", "\\binom"};
    const std::string text = next().text;
    if (brackets.contains(text) && (cursor_ == 0 || !before_groups.contains(last().text) ||
                                    (text == "(" && last().text == "}"))) {
        ++cursor_;
        const Formula inner = enclosed(brackets.at(text));
        const bool is_list = inner.is(Kind::list) && inner.text.empty();
        return Formula(Kind::list, is_list ? inner.parts() : std::vector{inner}, text);
    }
    if (take("inf") || take("..")) {
        return Formula(Kind::symbol, {}, text == "inf" ? "∞" : "…");
    }
    if (take("±")) {
        return Formula(Kind::times, {{Kind::symbol, {}, text}, nested(&Parser::signed_power)}, " ");
    }
    if (take("Σ")) {
        return shown_sum();
    }
    const bool is_name = (is_word(text) && text != "sqrt") || text == "ℚ" || text == "#";
    return is_name ? std::optional(shown_name()) : std::nullopt;
}

} // namespace syntax

std::optional<Formula> shown_formula(const std::string& text) {
    // The scanner would pass over these two, as it does in LaTeX.
    if (text.size() > max_formula_length || text.find_first_of("&~") != std::string::npos) {
        return std::nullopt;
    }
    try {
        const TypedFormula source{"", text};
        return syntax::Parser(source).shown();
    } catch (const FormulaError&) {
        return std::nullopt;
    }
}

} // namespace pagoda
