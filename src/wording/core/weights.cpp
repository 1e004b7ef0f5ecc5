#include "kernel/statements/weights.hpp"

#include "wording/core/boards.hpp"
#include "wording/core/formula.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using wording::Written;

constexpr std::size_t most_named_pegs = 40;
constexpr std::size_t most_shown_terms = 24;
constexpr Coord highest_drawn_centre = 9;

bool has_cosets(const Pagoda& pagoda) {
    const auto skips = [](const Cell& row) { return std::abs(row[pivot_of(row)]) > 1; };
    return !pagoda.basis.empty() && (pagoda.basis.size() < pagoda.board.dimension() ||
                                     std::ranges::any_of(pagoda.basis, skips));
}

std::string weight_in_full(const Pagoda& pagoda) {
    const Weight& weight = pagoda.weight;
    const std::string centres = "$" + cells_text(weight.centres) + "$";
    std::string text = "$σ^{d}$, where $d";
    text += weight.distance ? " = " + weight.distance->formula(pagoda.board.dimension()) +
                                  "$ for its offset $x$ from "
                            : "$ counts the edges to ";
    text += weight.centres.size() > 1 ? "the nearest of " + centres : centres;
    if (has_cosets(pagoda)) {
        text += ", and 0 if its offset from $" + cell_text(weight.centres[0]) +
                "$ is no combination of steps";
    }
    return text + (weight.hollow ? ", but 0 where $x_{1} = 0$" : "");
}

/// The opening of a sentence about this weight, which it determines.
std::string weighing(const Pagoda& pagoda) {
    const Weight& weight = pagoda.weight;
    const std::optional<Norm> norm = weight.distance ? weight.distance->norm() : std::nullopt;
    const std::string opening = "On " + pagoda.board.name();
    if (pagoda.own) {
        return opening + ", with the weight " + wording::own_weight_text(pagoda) + ", ";
    }
    if (!norm || weight.centres.size() != 1 || weight.hollow || has_cosets(pagoda)) {
        return opening + ", when each cell weighs " + weight_in_full(pagoda) + ", ";
    }
    std::vector<ClosedForm> centre;
    for (const Coord place : weight.centres[0]) {
        centre.emplace_back(Q5(place));
    }
    return opening + ", with the weight $σ^{" + wording::distance_from(*norm, centre) + "}$, ";
}

Written sum_of_powers(const std::map<Coord, std::size_t>& counts) {
    std::optional<Written> total;
    for (const auto& [exponent, count] : counts) {
        const Written term = wording::sigma_multiple(count, exponent);
        total = total ? *total + term : term;
    }
    return total.value_or(Written{"0"});
}

/// ∏ (1 − σ^slope)
Written cone_denominator(const Cell& slopes) {
    std::optional<Written> product;
    for (const Coord slope : std::set<Coord>(slopes.begin(), slopes.end())) {
        const Written factor = Written{"1"} - wording::sigma_multiple(1, slope);
        const auto times = std::ranges::count(slopes, slope);
        const Written all = times == 1 ? factor : raised(factor, wording::number(times));
        product = product ? *product * all : all;
    }
    return product.value_or(Written{"1"});
}

std::vector<Term> jump_path(const JumpChangesWeight& jump) {
    return {jump.from, jump.from + jump.step, jump.from + (2 * jump.step)};
}

} // namespace

std::string PagodaLemma::sentence() const {
    const std::string e = base.domain().contains("e") ? "e′" : "e";
    return "On every graph, if an integer $" + e +
           "$, such as the distance to a target, falls by at most 1 along each step, then no jump "
           "increases the sum of $" +
           raised(wording::as_built(base.tree()), {e}).text +
           "$ over the pegs, however long or bent the jump and whatever it lands on" +
           (base.domain().empty() ? "" : ",") + quantifier(base.domain()) + ".";
}

std::string PagodaLemma::reason() const {
    const Written b = wording::closed(base.form());
    const auto to = [&](const char* exponent) { return raised(b, {exponent}).text; };
    return "If a jump lands where the exponent is $e$, the last two pegs that it lifts have "
           "exponents at most $e + 1$ and $e + 2$, and $" +
           to("e") + " ≤ " + to("e + 1") + " + " + to("e + 2") +
           "$. Such a weight is called a pagoda.";
}

std::string Pagoda::sentence() const {
    if (own) {
        return "On " + board.name() + ", the weight " + wording::own_weight_text(*this) +
               " is a pagoda function: no jump increases its sum over the pegs" +
               rules.clause(", even with ") + ".";
    }
    return "On " + board.name() + ", give each cell the weight " + weight_in_full(*this) +
           ". No jump increases the total weight" + rules.clause(", even with ") + ".";
}

std::string Pagoda::reason() const {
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
    if (own) {
        wording::define_game(text, board, rules);
        return;
    }
    wording::define_game(text, board);
    const Cell& centre = weight.centres[0];
    if (!weight.distance || centre.size() != 2 || centre[1] < 0 ||
        centre[1] > highest_drawn_centre) {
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
    text.picture("The weights near $" + cell_text(centre) + "$:",
                 wording::grid(board, near, [&](const Cell& cell) {
                     const std::optional<Coord> power = exponent(cell);
                     return power ? "$" + wording::sigma_multiple(1, *power).text + "$" : "$0$";
                 }));
}

std::string PagodaInEveryDimension::sentence() const {
    return std::string("In $ℤ^{n}$, for every $n$, with ") +
           (steps == Board::Kind::orthogonal ? "steps along the axes" : "all $3^{n} - 1$ steps") +
           (norm == Norm::taxicab ? ", $σ^{|x_{1}| + … + |x_{n}|}$"
                                  : ", $σ^{max(|x_{1}|, …, |x_{n}|)}$") +
           " is a pagoda function: no jump increases its sum over the pegs.";
}

std::string PagodaInEveryDimension::reason() const {
    return norm == Norm::taxicab
               ? "A step changes one term of the exponent, which falls by at most 1."
               : "A step lowers no $|x_{i}|$ by more than 1, and so neither their maximum.";
}

std::string JumpChangesWeight::sentence() const {
    std::vector<std::string> cells;
    for (const Term& along : jump_path(*this)) {
        cells.push_back("$(" + wording::closed(along.form()).text + ", " + aside.written() + ")$");
    }
    return "Let a cell at the offset $x$ from the target weigh $σ^{|x_{1}| + |x_{2}|}$. The jump "
           "from " +
           cells[0] + " over " + cells[1] + " to " + cells[2] +
           ", or any mirror image of it, changes the total weight by $" + change.written() + "$" +
           quantifier((from + aside + change).domain()) + ".";
}

std::string JumpChangesWeight::reason() {
    return "It gains the last cell and loses the other two.";
}

void JumpChangesWeight::expound(Exposition& text) const {
    std::vector<Written> weights;
    for (const Term& along : jump_path(*this)) {
        weights.push_back(wording::closed(pow(Term::sigma(), abs(along) + abs(aside)).form()));
    }
    wording::define_game(text, Board::orthogonal(2));
    text.equation({(weights[2] - weights[1] - weights[0]).text, change.written()});
}

std::string SumOverCells::sentence() const {
    return "$" + sum.written() + " = " + wording::closed(sum.form()).text + "$" +
           quantifier(sum.domain()) + ".";
}

std::string SumOverCells::reason() const {
    return sum.tree().norm == Norm::taxicab
               ? "The weight is a product over the axes, and each axis gives geometric series."
               : "Since $σ^{d} = (1 - σ)·Σ_{m=d}^{∞} σ^{m}$, it is enough to count the cells "
                 "within each distance $m$, which form a box.";
}

void SumOverCells::expound(Exposition& text) const {
    wording::define_series(text, series.tree());
    text.equation(wording::working(series.tree()));
}

std::string Total::sentence() const {
    std::string cells = "all " + wording::start_cells(pagoda->board) + " together";
    if (army) {
        cells = army->empty() || army->size() > most_named_pegs
                    ? "the given " + counted(army->size(), "peg")
                    : "pegs on $" + cells_text(*army) + "$";
    }
    return weighing(*pagoda) + cells + " weigh $" + to_string(weight) + "$.";
}

std::string FiniteArmiesWeighLess::sentence() const {
    return weighing(*total->pagoda) + "every finite army weighs less than $" +
           to_string(total->weight) + "$.";
}

std::string FiniteArmiesWeighLess::reason() {
    return "No weight is negative, and a finite army leaves out cells of positive weight.";
}

std::string HeaviestCells::sentence() const {
    return weighing(*pagoda) + "the " + count.get_str() +
           (pagoda->board.region() ? " heaviest cells of the region"
                                   : " heaviest cells behind the line") +
           " weigh $" + to_string(weight) + "$.";
}

namespace because {

std::string PegsAreAdded::reason() { return "The pegs' weights are added up."; }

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
        text.equation({sum_of_powers(counts).text, to_string(pagoda->of(army))});
    }
}

std::string ConesAreSummed::reason() const {
    if (pagoda->own) {
        return "The cells split into points, rays and cones on which the exponent is linear, and "
               "each gives geometric series.";
    }
    return "The region splits into points, rays and cones on which $d$ is linear. Each weighs what "
           "its tip does, divided by $1 - σ^{s}$ for each edge along which $d$ rises by $s$.";
}

void ConesAreSummed::expound(Exposition& text) const {
    if (pagoda->own) {
        return;
    }
    std::optional<Written> total;
    std::size_t terms = 0;
    for (const auto& [slopes, counts] : *census) {
        terms += counts.size();
        if (terms > most_shown_terms) {
            return;
        }
        const Written tips = sum_of_powers(counts);
        const Written part = slopes.empty() ? tips : tips / cone_denominator(slopes);
        total = total ? *total + part : part;
    }
    text.equation(
        {total.value_or(Written{"0"}).text, wording::closed(weight).text, to_string(weight)});
}

std::string RegionIsHalfSpace::reason() const {
    return std::string(pivot_of(centre) + 1 < centre.size() ? "After a shift sideways, the"
                                                            : "The") +
           " sum runs over just these cells.";
}

std::string ArmyIsTooLight::reason() const {
    const Q5 needed = total->pagoda->of(cells);
    return (cells.size() == 1 ? "A peg there would weigh $" : "Pegs there would weigh $") +
           to_string(needed) + (needed.is_integer() ? "" : " ≈ " + decimal(needed)) +
           "$. The army starts with less" +
           (total->weight < needed ? ", at most about $" + decimal(total->weight) + "$" : "") +
           ", and no jump gains weight.";
}

std::string HeaviestAreTaken::reason() { return "The cells are counted by their distance."; }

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
            rows.push_back({"$" + wording::sigma_multiple(1, static_cast<Coord>(m)).text + "$",
                            shells[m].get_str(), taken.get_str(), pegs.get_str(), decimal(weight)});
        }
    }
    if (pegs == count && rows.size() <= most_shown_terms) {
        text.table("", rows);
    }
}

std::string FewerAreTooLight::reason() {
    return "Any fewer cells behind the line, even the heaviest, weigh less than the target.";
}

} // namespace because
} // namespace pagoda
