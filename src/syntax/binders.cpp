// Whatever gives a letter its meaning: sums, "let" and "for".
#include "support/text.hpp"
#include "syntax/grammar.hpp"

#include <algorithm>
#include <utility>

namespace pagoda::syntax {
namespace {

using Node = Formula::Kind;

bool is_upper(Relation by) { return by == Relation::less || by == Relation::at_most; }
bool is_lower(Relation by) { return by == Relation::greater || by == Relation::at_least; }

/// Of the two sides, exchanged.
Relation mirrored(Relation by) {
    using enum Relation;
    static const std::map<Relation, Relation> mirrors{
        {less, greater}, {at_most, at_least}, {greater, less}, {at_least, at_most}};
    return mirrors.contains(by) ? mirrors.at(by) : by;
}

Formula bound(const Formula& subject, Relation by, const Formula& limit) {
    Formula comparison(subject, by, limit);
    comparison.from = std::min(subject.from, limit.from);
    comparison.to = std::max(subject.to, limit.to);
    return comparison;
}

/// The limit of a strict bound is one step inside it.
Formula inner_limit(const Formula& comparison) {
    const Formula& limit = comparison[1];
    if (comparison.relation != Relation::less && comparison.relation != Relation::greater) {
        return limit;
    }
    const Formula one(Node::number, {}, "1");
    Formula inside(is_lower(comparison.relation) ? Node::plus : Node::minus, {limit, one});
    inside = limit.text == "0" && is_lower(comparison.relation) ? one : inside;
    inside.from = limit.from;
    inside.to = limit.to;
    return inside;
}

bool mentions(const Formula& formula, const Formula& name) {
    return std::ranges::count(free_names(formula), name) > 0;
}

} // namespace

Formula Parser::variable(const Formula& typed) const {
    Formula name = typed;
    if (typed.kind == Kind::sigma && source_.quoted(typed) == in_quotes("s")) {
        name.kind = Kind::name;
        name.text = "s";
    }
    const std::string_view text = name.text;
    if (name.kind != Kind::name || !std::ranges::all_of(text.substr(utf8_length(text)), is_digit)) {
        source_.fail(typed, "expected a variable: one letter, perhaps with digits after it");
    }
    return name;
}

// Nothing if it is infinite.
std::optional<Formula> Parser::limit(bool is_first) {
    const std::size_t start = cursor_;
    const bool is_negative = !take("+") && take("-");
    if (next().text != "inf") {
        cursor_ = start;
        return nested(&Parser::terms);
    }
    if (is_negative != is_first) {
        source_.fail(next().span, "a range runs upwards, from -inf at the least to inf");
    }
    ++cursor_;
    return std::nullopt;
}

// The subject is the first of two sides if that is a letter, and otherwise the second.
Parser::Range Parser::inequalities(const std::optional<Formula>& first) {
    std::vector<std::optional<Formula>> sides{first};
    std::vector<Relation> relations;
    while (const std::optional<Relation> by = relation()) {
        relations.push_back(*by);
        sides.push_back(limit(is_lower(*by)));
    }
    const auto is_letter = [](const std::optional<Formula>& side) {
        return side && (side->kind == Kind::name || side->kind == Kind::sigma);
    };
    const bool leads = sides.size() == 2 && (is_letter(first) || !is_letter(sides[1]));
    const std::optional<Formula> subject = sides.size() > 1 ? sides[leads ? 0 : 1] : std::nullopt;
    if (!subject) {
        fail_expecting("a range, such as j >= 0 or j = 1..n");
    }
    Range found{subject->kind == Kind::sigma ? variable(*subject) : *subject};
    sides[leads ? 0 : 1] = found.subject;
    for (std::size_t i = 0; i < relations.size(); ++i) {
        const std::optional<Formula>& left = sides[i];
        const std::optional<Formula>& right = sides[i + 1];
        if (left && right) {
            found.bounds.push_back(i == 0 && !leads ? bound(*right, mirrored(relations[i]), *left)
                                                    : bound(*left, relations[i], *right));
        }
    }
    return found;
}

Parser::Range Parser::range() {
    const std::optional<Formula> first = limit(true);
    const std::size_t after = cursor_;
    if (first && take("in")) {
        if (next().text == "N") {
            source_.fail(next().span, "this may start at 0 or at 1: write >= 0 or >= 1");
        }
        expect("Z");
        return {variable(*first)};
    }
    if (first && take("=")) {
        const Formula subject = variable(*first);
        const std::optional<Formula> least = limit(true);
        const bool is_listed = next().text == "," && tokens_[cursor_ + 1].text == "..";
        cursor_ += is_listed ? 1 : 0;
        const bool has_end = take("..");
        Range found{subject};
        if (least) {
            found.bounds = {bound(subject, has_end ? Relation::at_least : Relation::equal, *least)};
        }
        if (is_listed) {
            expect(",");
        }
        if (const std::optional<Formula> most = has_end ? limit(false) : std::nullopt) {
            found.bounds.push_back(bound(subject, Relation::at_most, *most));
        }
        return found;
    }
    const bool is_bare = first && !relation();
    cursor_ = after;
    return is_bare ? Range{variable(*first), {}, true} : inequalities(first);
}

Formula Parser::summed(const Range& range, const Formula& body, std::size_t from) const {
    std::vector<Formula> parts{Kind::unbounded, Kind::unbounded, body};
    for (const Formula& one : range.bounds) {
        const bool is_single = one.relation == Relation::equal;
        Formula& end = parts[is_upper(one.relation) ? 1 : 0];
        if (one[0] != range.subject || end.kind != Kind::unbounded ||
            !(is_single || is_upper(one.relation) || is_lower(one.relation))) {
            source_.fail(one, "a sum has one index, with a first value and a last");
        }
        end = inner_limit(one);
        parts[1] = is_single ? end : parts[1];
    }
    return node(Kind::sum, from, parts, variable(range.subject).text);
}

// As in "_{j=1}^{n}", "_{j ≥ 0}" and "_(x ∈ ℤ, y ≤ 0)".
std::vector<Parser::Range> Parser::ranges_under_sign() {
    expect("_");
    const bool has_braces = take("{");
    if (!has_braces) {
        expect("(");
    }
    std::vector<Range> all;
    do {
        all.push_back(range());
    } while (take(","));
    expect(has_braces ? "}" : ")");
    if (all.size() == 1 && take("^")) {
        const bool is_group = take("{");
        const std::optional<Formula> most =
            is_group || next().text == "inf" ? limit(false) : nested(&Parser::atom);
        if (is_group) {
            expect("}");
        }
        for (Formula& one : all[0].bounds) {
            one.relation = one.relation == Relation::equal ? Relation::at_least : one.relation;
        }
        if (most) {
            all[0].bounds.push_back(bound(all[0].subject, Relation::at_most, *most));
        }
    }
    return all;
}

// A sum sign reaches to the next + or -.
Formula Parser::sum() {
    const std::size_t from = next().span.offset;
    const bool is_typed = tokens_[cursor_++].text == "sum" && take("(");
    const std::vector<Range> ranges = is_typed ? std::vector{range()} : ranges_under_sign();
    for (const Range& one : ranges) {
        const Formula index = variable(one.subject);
        if (one.is_bare ||
            (is_typed && !one.bounds.empty() && one.bounds[0].relation == Relation::equal)) {
            source_.fail(index, "expected limits, such as j >= 0, j = 1..n or j in Z");
        }
        if (is_value(index.text)) {
            source_.fail(index, index.text +
                                    " has another meaning here; give the sum a letter of its own");
        }
        values_.push_back(index.text);
    }
    if (is_typed) {
        expect(",");
    }
    Formula body = is_typed ? enclosed(")") : factors();
    for (std::size_t i = ranges.size(); i-- > 0; values_.pop_back()) {
        body = summed(ranges[i], body, from);
    }
    return body;
}

Let Parser::definition() {
    const Token word = next();
    if (!is_word(word.text)) {
        fail_expecting("a name");
    }
    const bool is_new = functions_.emplace(word.text, 2)
                            .second; // so that the head is read as a name, whatever it spells
    const Formula typed = atom();
    functions_.erase(word.text);
    if (typed.kind != Kind::name && typed.kind != Kind::call) {
        source_.fail(typed, source_.quoted(word.span) + " has a meaning already");
    }
    if (is_value(typed.text) || !is_new) {
        source_.fail(typed, typed.text + " is defined twice");
    }
    const std::vector<std::string> outer = values_;
    std::vector<Formula> parameters;
    for (const Formula& part : typed.parts()) {
        if (std::ranges::count(typed.parts(), part) > 1) {
            source_.fail(part, source_.quoted(part) + " is listed twice");
        }
        values_.push_back(parameters.emplace_back(variable(part)).text);
    }
    const Formula head = node(typed.kind, typed.from, parameters, typed.text);
    expect("=");
    const Formula body = terms();
    if (body.is_statement()) {
        source_.fail(body, "expected a number, not a comparison");
    }
    values_ = outer;
    if (head.kind == Kind::call) {
        functions_[head.text] = parameters.size();
    } else {
        values_.push_back(head.text);
    }
    return {head, body};
}

// In "a, b >= 0" the bound is that of both.
void Parser::quantifier(Proposition& whole) {
    const auto declare_names_in = [&](const Formula& formula) {
        for (const Formula& name : free_names(formula)) {
            if (name.kind == Kind::name && !is_value(name.text)) {
                values_.push_back(variable(name).text);
                whole.variables.push_back(name.text);
            }
        }
    };
    std::vector<Formula> unbounded;
    bool ends_in_subject = false;
    do {
        while (take("all") || take("every") || take("each") || take("integer") ||
               take("integers")) {
        }
        const std::size_t from = next().span.offset;
        const bool follows_comma = last().text == ",";
        const Range one = range();
        const bool leads = one.subject.from == from && one.subject.kind == Kind::name;
        const bool is_new = !is_value(one.subject.text);
        if (ends_in_subject && follows_comma && leads && is_new) {
            source_.fail(one.subject, "the bound before this may be its own too: begin each "
                                      "range with its variable, as in a >= 0, b <= 5");
        }
        if (!is_new && leads && std::ranges::count(whole.variables, one.subject.text) == 0) {
            source_.fail(one.subject, one.subject.text + " is defined, and so cannot vary");
        }
        if (one.bounds.empty() && !is_new) {
            source_.fail(one.subject, one.subject.text + " is listed twice");
        }
        ends_in_subject = !leads && one.bounds.size() == 1;
        declare_names_in(one.subject);
        for (const Formula& comparison : one.bounds) {
            declare_names_in(comparison);
            for (const Formula& name : unbounded) {
                if (leads && is_new && !mentions(comparison, name)) {
                    whole.bounds.push_back(bound(name, comparison.relation, comparison[1]));
                }
            }
            whole.bounds.push_back(comparison);
        }
        one.is_bare ? unbounded.push_back(one.subject) : unbounded.clear();
    } while (take(",") || take("and") || take("with") || take("where"));
}

// The quantifier is read before the body, wherever it stands, since the body needs its letters.
Proposition Parser::proposition() {
    Proposition whole{{}, {}, {}, Kind::number};
    while (take("let")) {
        whole.lets.push_back(definition());
        if (!take(";") && !take(".") && !take(",") && next().text != "let" &&
            next().text != "for") {
            fail_expecting("an operator or \";\"");
        }
    }
    variables_.clear();
    const auto expect_end = [&] {
        const bool has_stop = next().text == "." || next().text == ",";
        cursor_ += has_stop && tokens_[cursor_ + 1].text.empty() ? 1U : 0U;
        if (!next().text.empty()) {
            fail_expecting("an operator or the end");
        }
    };
    const auto word = std::ranges::find(tokens_, "for", &Token::text);
    if (take("for")) {
        quantifier(whole);
        expect(":");
    } else if (word != tokens_.end()) {
        const auto place = static_cast<std::size_t>(word - tokens_.begin());
        const std::size_t body = std::exchange(cursor_, place + 1);
        quantifier(whole);
        expect_end();
        tokens_[place].text.clear();
        cursor_ = body;
    }
    whole.body = disjunction();
    expect_end();
    return whole;
}

} // namespace pagoda::syntax
