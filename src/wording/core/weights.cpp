#include "kernel/statements/weights.hpp"

#include "wording/core/boards.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using namespace wording;

constexpr std::size_t most_named_pegs = 40;
constexpr std::size_t most_shown_terms = 24;
constexpr Coord highest_drawn_centre = 9;

bool has_cosets(const Pagoda& pagoda) {
    const auto skips = [](const Cell& row) { return std::abs(row[pivot_of(row)]) > 1; };
    return !pagoda.basis.empty() && (pagoda.basis.size() < pagoda.board.dimension() ||
                                     std::ranges::any_of(pagoda.basis, skips));
}

Formula own_weight(const Pagoda& pagoda) {
    const auto& [factor, base, exponent] = pagoda.own.value();
    return product(closed(factor),
                   raised(closed(base), formula_of(exponent, pagoda.board.dimension())));
}

Prose weight_in_full(const Pagoda& pagoda) {
    const Weight& weight = pagoda.weight;
    const Prose measure =
        weight.distance ? prose("{} for its offset $x$ from",
                                equation("d", weight.distance->formula(pagoda.board.dimension())))
                        : "$d$ counts the edges to";
    Prose text =
        prose("$σ^{d}$, where {} {}{}", measure, weight.centres.size() > 1 ? "the nearest of " : "",
              cells_phrase(weight.centres));
    if (has_cosets(pagoda)) {
        text +=
            prose(", and 0 if its offset from {} is no combination of steps", weight.centres[0]);
    }
    return text + (weight.hollow ? ", but 0 where $x_{1} = 0$" : "");
}

/// The opening of a sentence about this weight, which it determines.
Prose weighing(const Pagoda& pagoda) {
    const Weight& weight = pagoda.weight;
    const std::optional<Norm> norm = weight.distance ? weight.distance->norm() : std::nullopt;
    const Prose board = full_name(pagoda.board);
    if (pagoda.own) {
        return prose("On {}, with the weight {}", board, own_weight(pagoda));
    }
    if (!norm || weight.centres.size() != 1 || weight.hollow || has_cosets(pagoda)) {
        return prose("On {}, when each cell weighs {}", board, weight_in_full(pagoda));
    }
    const auto centre = each(weight.centres[0], [](Coord x) { return ClosedForm(Q5(x)); });
    return prose("On {}, with the weight {}", board,
                 raised(Shape::sigma, distance_from(*norm, centre)));
}

Formula sum_of_powers(const std::map<Coord, std::size_t>& counts) {
    return added_up(
        each(counts, [](const auto& one) { return sigma_multiple(one.second, one.first); }));
}

/// The weight of the tips, over ∏ (1 − σ^slope).
Formula cones_weight(const Cell& slopes, const std::map<Coord, std::size_t>& tips) {
    Formula all = number(1);
    for (const Coord slope : std::set<Coord>(slopes.begin(), slopes.end())) {
        all =
            product(all, power_of(1 - sigma_multiple(1, slope), std::ranges::count(slopes, slope)));
    }
    return slopes.empty() ? sum_of_powers(tips) : sum_of_powers(tips) / all;
}

void show_cones(Exposition& text, const Pagoda& pagoda, const std::vector<Cone>& cones) {
    Exposition::Rows rows{{"tip", "edges", "weight"}};
    for (const auto& [tip, edges] : cones) {
        const Coord start = pagoda.exponent(tip).value();
        const Cell slopes = each(edges, [&](const Cell& edge) {
            return pagoda.exponent(plus(tip, edge)).value() - start;
        });
        rows.push_back({math(tip), edges.empty() ? "none" : math(edges),
                        math(cones_weight(slopes, {{start, 1}}))});
    }
    text.table("", rows);
}

std::vector<Term> jump_path(const JumpChangesWeight& jump) {
    return {jump.from, jump.from + jump.step, jump.from + (2 * jump.step)};
}

} // namespace

Prose PagodaLemma::sentence() const {
    const Formula e = letter(base.domain().contains("e") ? "e′" : "e");
    return prose("On every graph, if an integer {}, such as the distance to a target, falls by at "
                 "most 1 along each step, then no jump increases the sum of {} over the pegs, "
                 "however long or bent the jump and whatever it lands on{}{}.",
                 e, raised(formula_of(base), e), base.domain().empty() ? "" : ",",
                 quantifier(base.domain()));
}

Prose PagodaLemma::reason() const {
    const auto to = [&](Coord more) {
        return raised(closed(base.form()), linear(Cell{1, more}, {"e"}));
    };
    return prose("If a jump lands where the exponent is $e$, the last two pegs that it lifts have "
                 "exponents at most $e + 1$ and $e + 2$, and {}. Such a weight is called a pagoda.",
                 to(0) <= to(1) + to(2));
}

Prose Pagoda::sentence() const {
    if (own) {
        return prose(
            "On {}, the weight {} is a pagoda function: no jump increases its sum over the pegs{}.",
            full_name(board), own_weight(*this), rules.clause(", even with "));
    }
    return prose("On {}, give each cell the weight {}. No jump increases the total weight{}.",
                 full_name(board), weight_in_full(*this), rules.clause(", even with "));
}

Prose Pagoda::reason() const {
    if (own) {
        return "A jump could gain only if the exponent were high enough on both pegs that it "
               "lifts. For each direction that is a linear condition on the landing cell, and no "
               "cell meets it.";
    }
    return std::string("No step lowers $d$ by more than 1.") +
           (weight.hollow
                ? " The zeros change only the jumps along the first axis that leave or cross "
                  "them, and the two inequalities are those jumps, up to a common factor."
                : "");
}

void Pagoda::expound(Exposition& text) const {
    define_game(text, board, rules);
    if (own || !weight.distance) {
        return;
    }
    const Cell& centre = weight.centres[0];
    if (centre.size() != 2 || centre[1] < 0 || centre[1] > highest_drawn_centre) {
        return;
    }
    std::vector<Cell> near;
    for (Coord x = centre[0] - 3; x <= centre[0] + 3; ++x) {
        for (Coord y = -1; y <= centre[1]; ++y) {
            if (board.contains(Cell{x, y})) {
                near.push_back({x, y});
            }
        }
    }
    text.picture(prose("The weights near {}:", centre), grid(board, near, [&](const Cell& cell) {
                     const std::optional<Coord> power = exponent(cell);
                     return power ? math(sigma_multiple(1, *power)) : "$0$";
                 }));
}

Prose PagodaInEveryDimension::sentence() const {
    return prose("In $ℤ^{n}$, for every $n$, with {}, $σ^{{}}$ is a pagoda function: no jump "
                 "increases its sum over the pegs.",
                 steps == Board::Kind::orthogonal ? "steps along the axes"
                                                  : "all $3^{n} - 1$ steps",
                 norm == Norm::taxicab ? "|x_{1}| + … + |x_{n}|" : "max(|x_{1}|, …, |x_{n}|)");
}

Prose PagodaInEveryDimension::reason() const {
    return norm == Norm::taxicab
               ? "A step changes one term of the exponent, which falls by at most 1."
               : "A step lowers no $|x_{i}|$ by more than 1, and so neither their maximum.";
}

Prose JumpChangesWeight::sentence() const {
    const auto cells = each(jump_path(*this), [&](const Term& along) {
        return list_of({closed(along.form()), formula_of(aside)}, "(");
    });
    return prose(
        "Let a cell at the offset $x$ from the target weigh $σ^{|x_{1}| + |x_{2}|}$. The jump from "
        "{} over {} to {}, or any mirror image of it, changes the total weight by {}{}.",
        cells[0], cells[1], cells[2], change, quantifier((from + aside + change).domain()));
}

Prose JumpChangesWeight::reason() { return "It gains the last cell and loses the other two."; }

void JumpChangesWeight::expound(Exposition& text) const {
    const auto weights = each(jump_path(*this), [&](const Term& along) {
        return closed(pow(Term::sigma(), abs(along) + abs(aside)).form());
    });
    define_game(text, Board::orthogonal(2));
    text.equation({weights[2] - weights[1] - weights[0], formula_of(change)});
}

Formula SumOverCells::box(const std::vector<Interval>& sides, const std::vector<Term>& centre) {
    const auto shown = [](const std::optional<Term>& end) {
        return end ? std::optional(closed(end->form())) : std::nullopt;
    };
    std::vector<Formula> limits;
    std::vector<ClosedForm> places;
    for (const auto& [first, last] : sides) {
        const Formula x = coordinate(places.size());
        limits.push_back(first && shown(first) == shown(last)
                             ? equation(x, *shown(first))
                             : between(shown(first), x, shown(last)));
        places.push_back(centre.at(places.size()).form());
    }
    return {Shape::sum_over,
            {list_of(limits), raised(Shape::sigma, distance_from(Norm::taxicab, places))}};
}

Formula SumOverCells::layers(bool is_one, Norm norm, const Term& dimension, const Term& level) {
    const Formula last = lowered("x", closed(dimension.form()));
    std::vector<Formula> sizes{size_of(coordinate(0)), symbol("…")};
    sizes.erase(sizes.begin() + (last == coordinate(0) ? 0 : (last == coordinate(1) ? 1 : 2)),
                sizes.end());
    sizes.push_back(offset_size(last, level.form()));
    return {Shape::sum_over,
            {is_one ? equation(last, 0) : last <= 0, raised(Shape::sigma, norm_of(norm, sizes))}};
}

Prose SumOverCells::sentence() const {
    return prose("{}{}.", equation(formula_of(sum), closed(sum.form())), quantifier(sum.domain()));
}

Prose SumOverCells::reason() const {
    return norm == Norm::taxicab
               ? "The weight is a product over the axes, and each axis gives geometric series."
               : "Since $σ^{d} = (1 - σ)·Σ_{m=d}^{∞} σ^{m}$, it is enough to count the cells "
                 "within each distance $m$, which form a box.";
}

void SumOverCells::expound(Exposition& text) const {
    show_series(text, series);
    text.equation(working(series), text.figures.empty() ? "" : "Hence");
}

Prose Total::sentence() const {
    Prose cells = "all " + start_cells(pagoda->board) + " together";
    if (army) {
        cells = army->empty() || army->size() > most_named_pegs
                    ? Prose("the given " + counted(army->size(), "peg"))
                    : "pegs on " + math(*army);
    }
    return prose("{}, {} weigh {}.", weighing(*pagoda), cells, weight);
}

Prose FiniteArmiesWeighLess::sentence() const {
    return prose("{}, every finite army weighs less than {}.", weighing(*total->pagoda),
                 total->weight);
}

Prose FiniteArmiesWeighLess::reason() {
    return "No weight is negative, and a finite army leaves out cells of positive weight.";
}

Prose NeverJumpedOver::sentence() const {
    return prose("On {}, no finite army ever jumps over {}.", full_name(total->pagoda->board),
                 cells_phrase({cell}));
}

Prose NeverJumpedOver::reason() const {
    const Q5 alone = total->pagoda->at(cell);
    return prose("Just before, a peg stands there, which weighs {}, and another one step away, "
                 "which weighs at least $σ$ times as much. Together that is {} or more. The army "
                 "starts with less, at most about {}, and no jump gains weight.",
                 alone, with_decimal(Q5::phi() * alone), rounded(total->weight));
}

Prose HeaviestCells::sentence() const {
    return prose("{}, the {} heaviest cells {} weigh {}.", weighing(*pagoda), count.get_str(),
                 pagoda->board.region() ? "of the region" : "behind the line", weight);
}

namespace because {

Prose PegsAreAdded::reason() { return "The pegs' weights are added up."; }

void PegsAreAdded::expound(Exposition& text) const {
    if (pagoda->own) {
        return;
    }
    std::map<Coord, std::size_t> counts;
    for (const Cell& peg : army) {
        if (const std::optional<Coord> exponent = pagoda->exponent(peg)) {
            ++counts[*exponent];
        }
    }
    if (counts.size() <= most_shown_terms) {
        text.equation({sum_of_powers(counts), number(pagoda->of(army))});
    }
}

Prose ConesAreSummed::reason() const {
    if (pagoda->own) {
        return "The cells split into points, rays and cones on which the exponent is linear, and "
               "each gives geometric series.";
    }
    return "The cells split into points, rays and cones on which $d$ is linear. Each weighs what "
           "its tip does, times a geometric series along each of its edges.";
}

void ConesAreSummed::expound(Exposition& text) const {
    if (pagoda->own) {
        return;
    }
    std::vector<Formula> parts;
    std::size_t terms = 0;
    std::size_t cones = 0;
    for (const auto& [slopes, counts] : *census) {
        terms += counts.size();
        if (terms > most_shown_terms) {
            return;
        }
        parts.push_back(cones_weight(slopes, counts));
        for (const auto& [exponent, count] : counts) {
            cones += count;
        }
    }
    if (cones > 0 && cones == first_cones.size()) { // they are all, and rounding split none
        show_cones(text, *pagoda, first_cones);
    }
    text.equation({added_up(parts), closed(weight), number(weight)});
}

Prose RegionIsHalfSpace::reason() const {
    return prose("{} sum runs over just these cells.",
                 pivot_of(centre) + 1 < centre.size() ? "After a horizontal shift, the" : "The");
}

Prose ArmyIsTooLight::reason() const {
    const Q5 needed = total->pagoda->of(cells);
    return prose("{} there would weigh {}. The army starts with less{}, and no jump gains weight.",
                 cells.size() == 1 ? "A peg" : "Pegs", with_decimal(needed),
                 total->weight < needed ? prose(", at most about {}", rounded(total->weight)) : "");
}

Prose HeaviestAreTaken::reason() { return "The cells are counted by their distance."; }

void HeaviestAreTaken::expound(Exposition& text) const {
    constexpr std::size_t farthest = 64;
    const std::vector<Integer> shells = total->shells(farthest);
    Exposition::Rows rows{{"weight", "cells", "taken", "pegs so far", "weight so far"}};
    Integer pegs;
    Q5 weight;
    for (std::size_t m = 0; m <= farthest && pegs < count; ++m) {
        const Integer taken = std::min(shells[m], Integer(count - pegs));
        pegs += taken;
        weight += sigma_to(static_cast<Coord>(m)) * taken;
        if (taken > 0) {
            rows.push_back({math(sigma_multiple(1, static_cast<Coord>(m))), shells[m].get_str(),
                            taken.get_str(), pegs.get_str(), decimal(weight)});
        }
    }
    if (pegs == count && rows.size() <= most_shown_terms) {
        text.table("", rows);
    }
}

Prose FewerAreTooLight::reason() {
    return "Any fewer cells behind the line, even the heaviest, weigh less than the target.";
}

} // namespace because
} // namespace pagoda
