// A typed statement in words, with its sides worked out case by case.
#include "kernel/laws/law.hpp"

#include "exact/size_limit.hpp"
#include "kernel/laws/evaluator.hpp"
#include "wording/core/sentence.hpp"

#include <algorithm>
#include <array>

namespace pagoda::algebra {
namespace {

using namespace wording;
using wording::operator*; // which those of indices would hide
using wording::operator+;
using wording::operator-;
using wording::operator<=;
using wording::operator>=;

constexpr std::size_t most_shown_cases = 16;
constexpr std::size_t most_shown_terms = 12;
constexpr std::size_t widest_in_table = 24; // in characters
constexpr std::size_t working_effort = 200'000;

bool uses_kind(const Formula& formula, std::initializer_list<Formula::Kind> kinds) {
    return std::ranges::count(kinds, formula.kind) > 0 ||
           std::ranges::any_of(formula.parts(),
                               [&](const Formula& part) { return uses_kind(part, kinds); });
}

bool uses_kind(const Proposition& law, std::initializer_list<Formula::Kind> kinds) {
    return uses_kind(law.body, kinds) || std::ranges::any_of(law.lets, [&](const Let& let) {
               return uses_kind(let.body, kinds);
           });
}

Prose letters_of(const std::set<std::string>& names) {
    return listed(each_math(each(names, letter)));
}

void define_conventions(const Proposition& law, Exposition& text) {
    using enum Formula::Kind;
    if (uses_kind(law, {sum}) && !law.variables.empty()) {
        text.define("A sum is 0 if its last value is below its first.");
    }
    if (uses_kind(law, {fibonacci})) {
        text.define("By Binet's formula, $fib(n) = (φ^{n} - (-σ)^{n})/√5$.");
    }
    if (uses_kind(law, {binomial})) {
        text.define("For every $n$, $binom(n, k)$ is the product of the $k$ numbers from $n$ "
                    "down, over $k!$. It is 0 for $k < 0$.");
    }
}

/// Without the walls that `known` and the others imply.
Conditions needed(Conditions walls, const Conditions& known) {
    Conditions kept;
    while (!walls.empty()) {
        const Condition wall = walls.front();
        walls.erase(walls.begin());
        if (!implies(concatenated(concatenated(kept, walls), known), wall)) {
            kept.push_back(wall);
        }
    }
    return kept;
}

/// Works out the sides of comparisons, in the statement's own letters.
class SideWorker {
public:
    SideWorker(const Proposition& law, const Prover& prover, Exposition& text)
        : evaluator_(law, prover), text_(text) {
        std::string spare = "jkilmtuvwxyzabcdefgh";
        for (const auto& [name, variable] : evaluator_.variables) {
            names_[{variable.letter()}] = ClosedForm::variable(name);
            std::erase(spare, name[0]);
        }
        for (const Let& let : law.lets) {
            std::erase(spare, let.head.text[0]);
        }
        index_ = spare.substr(0, 1);
    }

    void show(const Formula& comparison) {
        const auto side = [&](std::size_t i, const Conditions& cell) {
            return evaluator_.cases(comparison[i], cell);
        };
        const std::vector<Row> rows = rows_of(evaluator_.domain(), side);
        if (rows.size() != 1) {
            print(rows, {"left side", "right side"}, {comparison[0], comparison[1]});
            return;
        }
        for (std::size_t i = 0; i < 2; ++i) {
            const Formula& whole = comparison[i];
            if (!text_.has_equation_for(whole)) {
                text_.equation({whole, by_operands(whole), rows[0].sides.at(i)});
            }
        }
    }

    /// Each side at the start, and what the step adds to it.
    void show(const InductionOnGap& induction) {
        const auto variables = evaluator_.variables;
        if (induction.binding != variables) {
            return; // it is within one case of another argument
        }
        const Index n = variables.at(induction.variable);
        const auto at = [&](const Index& value, std::size_t i, const Conditions& cell) {
            evaluator_.variables[induction.variable] = value;
            return evaluator_.cases(induction.comparison[i], cell);
        };
        const auto start = [&](std::size_t i, const Conditions& cell) {
            return at(induction.least, i, cell);
        };
        const auto step = [&](std::size_t i, const Conditions& cell) {
            return Evaluator::each(at(n + 1, i, cell), [&](const auto& outer, const auto& after) {
                return Evaluator::each(at(n, i, outer), [&](const auto& part, const auto& before) {
                    return Cases{{part, combined(after, -induction.factor, before, part)}};
                });
            });
        };
        const auto place = [&](const char* side, const Index& x) {
            return called(side, {named(x.form())});
        };
        const auto rise = [&](const char* side) {
            return place(side, n + 1) - product(closed(induction.factor), place(side, n));
        };
        const Sides starts{place("left", induction.least), place("right", induction.least)};
        const Sides rises{rise("left"), rise("right")};
        print(rows_of({substituted(induction.cell, {{n.letter(), induction.least}})}, start),
              {math(starts[0]), math(starts[1])}, starts);
        print(rows_of({induction.cell}, step), {math(rises[0]), math(rises[1])}, rises);
    }

    /// The index of the sum must be a variable here.
    void show_sum(const Formula& sum) {
        const std::optional<ClosedForm> term = form_of(sum[2]);
        if (!term) {
            return;
        }
        if (uses_kind(sum[2], {Shape::sum})) {
            text_.equation({sum[2], closed(*term)});
        }
        const bool is_series = sum[1].is(Shape::unbounded) && !sum[0].is(Shape::unbounded);
        const std::optional<ClosedForm> first = is_series ? form_of(sum[0]) : std::nullopt;
        const ClosedForm partial = term->antidifference(sum.text);
        if ((!first || !show_series(text_, sum, *term, *first)) &&
            partial.terms().size() <= most_shown_terms) {
            const Formula j = letter(sum.text);
            text_.equation(
                {closed(partial)},
                prose("The sum over {} telescopes, as each term is the rise from {} to {} of", j, j,
                      j + 1));
        }
    }

private:
    using Sides = std::array<Formula, 2>;
    struct Row {
        Prose place;
        Sides sides;
    };

    Formula named(const ClosedForm& form) const { return closed(form.substituted(names_)); }

    /// Nothing unless it has one closed form throughout the domain.
    std::optional<ClosedForm> form_of(const Formula& x) {
        std::optional<ClosedForm> form;
        for (const Conditions& whole : evaluator_.domain()) {
            for (const auto& [cell, pieces] : evaluator_.cases(x, whole)) {
                const std::optional<ClosedForm> here = closed_form_of(pieces);
                if (!here || (form && form != here)) {
                    return std::nullopt;
                }
                form = here;
            }
        }
        return form ? std::optional(form->substituted(names_)) : form;
    }

    /// With each term of a sum, or each factor of a product, worked out alone.
    Formula by_operands(const Formula& x) {
        const auto alone = [&](const Formula& part) {
            const std::optional<ClosedForm> form = form_of(part);
            return form && form->terms().size() <= most_shown_terms ? closed(*form) : part;
        };
        const bool is_sum = x.is(Shape::plus, Shape::minus);
        if (!is_sum && !x.is(Shape::times, Shape::over)) {
            return x;
        }
        const bool goes_on = is_sum ? x[0].is(Shape::plus, Shape::minus) : x[0].is(Shape::times);
        return rebuilt(x, {goes_on ? by_operands(x[0]) : alone(x[0]), alone(x[1])});
    }

    /// None if they are too many, or if one is too long.
    std::vector<Row> rows_of(const std::vector<Conditions>& domain, const auto& side) {
        std::vector<Row> rows;
        for (const Conditions& whole : domain) {
            for (const auto& [outer, left] : side(0, whole)) {
                for (const auto& [cell, right] : side(1, outer)) {
                    const std::optional<Formula> first = shown(left, cell);
                    const std::optional<Formula> second = shown(right, cell);
                    if (!first || !second || rows.size() >= most_shown_cases) {
                        return {};
                    }
                    rows.push_back({separated(each_math(walls_of(needed(cell, {}))), ", "),
                                    {*first, *second}});
                }
            }
        }
        return rows;
    }

    /// As a table under `headings`, or else as equations for `names`.
    void print(const std::vector<Row>& rows, const std::array<Prose, 2>& headings,
               const Sides& names) const {
        Exposition::Rows table{{"where", headings[0], headings[1]}};
        bool fits = rows.size() > 1;
        for (const auto& [place, sides] : rows) {
            table.push_back({place, math(sides[0]), math(sides[1])});
            for (const Formula& side : sides) {
                fits = fits && wording::print(side, Style::markup).width <= widest_in_table;
            }
        }
        if (fits) {
            text_.table(text_.figures.empty() ? "" : "Case by case:", table);
            return;
        }
        for (const auto& [place, sides] : rows) {
            text_.equation({names[0], sides[0]}, rows.size() > 1 ? "Where " + place + "," : "");
            text_.equation({names[1], sides[1]});
        }
    }

    /// With each variable that has one value in the cell put in, and sums taken term by term.
    std::optional<Formula> shown(Pieces pieces, const Conditions& cell) const {
        for (const auto& entry : names_) {
            if (const auto [first, last] = range_of(cell, entry.first[0]); first && first == last) {
                for (Piece& piece : pieces) {
                    piece = piece.at({{entry.first[0], *first}});
                }
            }
        }
        const bool has_sums =
            std::ranges::any_of(pieces, [](const Piece& x) { return !x.indices.empty(); });
        std::vector<std::pair<Rational, Formula>> terms;
        std::size_t size = 0;
        for (Piece piece : has_sums ? remainder(pieces, cell) : combined({}, 1, pieces, cell)) {
            const bool is_subtracted =
                !piece.factors.empty() && (piece.scale * Q5(-1)).has_positive_terms();
            piece.scale = piece.scale * Q5(is_subtracted ? -1 : 1);
            size += piece.scale.terms().size();
            const std::optional<Formula> term = shown(piece, cell);
            if (!term || size > most_shown_terms) {
                return std::nullopt;
            }
            terms.emplace_back(is_subtracted ? -1 : 1, *term);
        }
        return combination(terms);
    }

    /// Nothing unless it has at most one sum, with a limit or none at each end.
    std::optional<Formula> shown(const Piece& piece, const Conditions& cell) const {
        if (piece.indices.size() > 1) {
            return std::nullopt;
        }
        std::map<std::string, ClosedForm> names = names_;
        names[piece.indices] = ClosedForm::variable(index_);
        const auto part = [&](const ClosedForm& form) { return closed(form.substituted(names)); };
        Formula above = part(piece.scale);
        Formula below = number(1);
        for (const auto& [kind, x, base, is_unit] : piece.factors) {
            const bool divides = kind == Factor::Kind::inverse_factorial ||
                                 (x.variables().empty() && x.constant() < 0);
            Formula& side = divides ? below : above;
            side = product(side, kind == Factor::Kind::power
                                     ? power_of(part(base), part((divides ? -1 * x : x).form()))
                                     : Formula(Shape::factorial, {part(x.form())}));
        }
        Formula term = below == number(1) ? above : above / below;
        std::vector<Formula> limits(2, Shape::unbounded);
        Conditions others;
        for (const Condition& wall : needed(piece.conditions, cell)) {
            const Coord slope =
                piece.indices.empty() ? 0 : wall.slack.coefficient(piece.indices[0]);
            Formula& limit = limits[slope > 0 ? 0 : 1];
            if (slope == 0) {
                others.push_back(wall);
            } else if (std::abs(slope) == 1 && limit.is(Shape::unbounded)) {
                limit = part((Index::variable(piece.indices[0]) - (slope * wall.slack)).form());
            } else {
                return std::nullopt;
            }
        }
        if (!piece.indices.empty()) {
            term = {Shape::sum, {limits[0], limits[1], term}, index_};
        }
        for (const Formula& wall : walls_of(others)) {
            term = product(Formula(Shape::indicator, {wall}), term);
        }
        return term;
    }

    /// Two that face each other make an equation.
    std::vector<Formula> walls_of(Conditions walls) const {
        std::vector<Formula> all;
        while (!walls.empty()) {
            const Index slack = walls.front().slack;
            walls.erase(walls.begin());
            const bool is_flat = std::erase(walls, Condition{-1 * slack}) > 0;
            const Index lead = slack - slack.constant();
            const Coord sign = lead.coefficient(lead.variables().at(0)) > 0 ? 1 : -1;
            const Relation side = sign > 0 ? Relation::at_least : Relation::at_most;
            all.emplace_back(named((sign * lead).form()), is_flat ? Relation::equal : side,
                             number(-sign * slack.constant()));
        }
        return all;
    }

    Evaluator evaluator_;
    Exposition& text_;
    std::map<std::string, ClosedForm> names_;
    std::string index_; ///< of a sum that has no closed form
};

/// What has no short form, or none before the variables have values, is not shown.
void try_showing(const Proposition& law, const Prover& prover, Exposition& text,
                 const std::function<void(SideWorker&)>& show) {
    try {
        const SizeLimit limit(working_effort);
        SideWorker worker(law, prover, text);
        show(worker);
    } catch (const std::runtime_error&) {
        return;
    }
}

/// The inner sums first.
void show_sums(Proposition law, const Formula& x, const Prover& prover, Exposition& text) {
    if (!x.is(Shape::sum)) {
        for (const Formula& part : x.parts()) {
            show_sums(law, part, prover, text);
        }
        return;
    }
    law.variables.push_back(x.text);
    for (std::size_t end = 0; end < 2; ++end) {
        if (!x[end].is(Shape::unbounded)) {
            law.bounds.push_back(end == 0 ? letter(x.text) >= x[0] : letter(x.text) <= x[1]);
        }
    }
    show_sums(law, x[2], prover, text);
    try_showing(law, prover, text, [&](SideWorker& worker) { worker.show_sum(x); });
}

void for_comparisons(const Formula& statement, const std::function<void(const Formula&)>& visit) {
    if (statement.kind == Formula::Kind::comparison) {
        visit(statement);
        return;
    }
    for (const Formula& part : statement.parts()) {
        for_comparisons(part, visit);
    }
}

} // namespace

Prose Law::sentence() const { return sentence_of(proposition); }

Prose SidesCompare::reason() const {
    using enum Formula::Kind;
    if (proposition.variables.empty()) {
        return "Exact arithmetic in $ℚ(√5)$.";
    }
    Prose text;
    if (!loops.empty()) {
        text += prose("Each value of {} is taken in turn. ", letters_of(loops));
    }
    if (const auto names = each(inductions, &InductionOnGap::variable); !names.empty()) {
        text += prose("By induction on {}. ", letters_of({names.begin(), names.end()}));
    }
    if (loops.empty() && uses_kind(proposition, {absolute, max, min, indicator, binomial})) {
        text += "Linear conditions part the values into cases. ";
    }
    const bool is_identity =
        std::ranges::all_of(comparisons_of(proposition.body),
                            [](const Formula& one) { return one.relation == Relation::equal; });
    text += is_identity
                ? "Written out, the two sides agree."
                : "Written out, the difference of the two sides has the sign that is claimed.";
    if (cites_signs) {
        text += is_identity
                    ? " The steps cited give the signs that its divisors, series and cases need."
                    : " The steps cited give that sign, and any other that is needed.";
        text += " A variable in them may be shifted or reflected.";
    }
    return text;
}

void SidesCompare::expound(Exposition& text) const {
    define_conventions(proposition, text);
    show_sums(proposition, proposition.body, prover, text);
    for_comparisons(proposition.body, [&](const Formula& comparison) {
        if (std::ranges::count(inductions, comparison, &InductionOnGap::comparison) == 0) {
            try_showing(proposition, prover, text, [&](SideWorker& one) { one.show(comparison); });
        }
        for (const InductionOnGap& induction : inductions) {
            if (induction.comparison == comparison) {
                text.define(
                    "$left(…)$ and $right(…)$ are the two sides, at a value of the variable "
                    "of an induction.");
                try_showing(proposition, prover, text,
                            [&](SideWorker& one) { one.show(induction); });
            }
        }
    });
}

} // namespace pagoda::algebra
