// A weight certificate leaves the sums to its checker, and the library has several ways to do
// them. This chooses one, and the radius or precision that it needs.
#include "coq/gauge.hpp"
#include "coq/lemmas.hpp"
#include "kernel/bound.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda::coq {
namespace {

/// Fibonacci numbers with so many more steps than the farthest peg tell any two weights apart.
constexpr Coord spare_index = 60;
constexpr Coord max_index = 20'000;

std::string fibonacci_index(Coord farthest) {
    if (farthest > max_index) {
        throw Unsupported("a peg more than " + std::to_string(max_index) + " steps from the goal");
    }
    return number_term(farthest + spare_index);
}

bool has_unit_steps(const Board& board) {
    return (board.kind() != Board::Kind::diagonal || board.dimension() == 1) &&
           std::ranges::all_of(board.steps(),
                               [](const Cell& step) { return Distance(Norm::taxicab)(step) == 1; });
}

/// The largest k, up to `enough`, such that every start is at least k from the centre along the
/// axis, on the side of this sign. It is −1 if some start is on the other side.
Coord clearance(const Board& board, const Cell& centre, std::size_t axis, Coord sign,
                Coord enough) {
    if (!board.region()) {
        return axis + 1 == centre.size() && sign < 0 ? std::max<Coord>(centre.back(), -1) : -1;
    }
    Cell normal(centre.size());
    normal[axis] = -sign;
    Coord k = 0;
    while (k <= enough &&
           !board.region()->example(centre.size(), {{normal, (sign * centre[axis]) + k - 1}})) {
        ++k;
    }
    return k - 1;
}

/// The `side`s of Taxicab.v that hold every start, if their weight is no more than the centre's.
std::optional<std::string> light_sides(const Board& board, const Cell& centre) {
    const Coord enough = 3 * std::ssize(centre);
    std::vector<std::string> sides;
    Coord index = 0; // the total is φ to this power
    for (std::size_t axis = 0; axis < centre.size(); ++axis) {
        const Coord above = clearance(board, centre, axis, 1, enough);
        const Coord below = clearance(board, centre, axis, -1, enough);
        const Coord gap = std::max(above, below);
        sides.push_back(gap < 0 ? "Line"
                                : (above > below ? "Above " : "Below ") + std::to_string(gap));
        index += 2 - gap;
    }
    return index <= 0 ? std::optional(list_term(sides)) : std::nullopt;
}

/// By how much the army falls short. If it does not, Coq will refuse whatever is asked of it.
Q5 slack_of(const Board& board, const Weight& weight, const std::vector<Cell>& targets) {
    Q5 slack = -1;
    try {
        const FactOf<Pagoda> function = prove_pagoda(board, weight);
        slack = function->of(targets) - total(function)->weight;
    } catch (const Refusal&) { // NOLINT(bugprone-empty-catch): likewise if it is no pagoda
    }
    if (slack == 0) {
        throw Unsupported("a total that is exactly the goal's weight, except that of the taxicab "
                          "weight of one target over a half-space or a quadrant");
    }
    return slack > 0 ? slack : Q5(ratio(1, 10));
}

/// One weight against some targets. Each way to weigh them returns a proof.
struct Weighed {
    const Setting& setting;
    const Board& board;
    const Weight& weight;
    std::vector<Cell> targets;

    /// A lemma is on every set of rules R, so that theorems can share it.
    std::string ruled_out() const {
        Setting general = setting;
        general.rules = "R";
        return "forall R, " + general.says("ruled_out", {cells_term(targets)});
    }

    std::string checked(const std::string& file, const std::string& statement,
                        const std::string& theorem) const {
        return applied(setting.project.checked(file, statement, {}, theorem).proof,
                       {setting.rules});
    }

    std::string by_sides(const std::string& sides) const {
        setting.project.use("Taxicab");
        const std::string tactics = "intros. apply " +
                                    applied("sides_rule_out", {setting.lattice, "R _ _", sides}) +
                                    "; [reflexivity|by_coordinates]";
        return applied(setting.project.lemma(ruled_out(), {}, tactics).proof, {setting.rules});
    }

    bool is_centred() const { return targets.size() == 1 && weight.centres == targets; }

    /// Whether Chebyshev.v can count the cells by a formula.
    bool weighs_cubes() const {
        return is_centred() && !board.region() && board.kind() == Board::Kind::diagonal &&
               weight.distance->norm() == Norm::chebyshev;
    }

    std::string by_cubes(const std::string& theorem, Coord radius) const {
        const Cell& target = targets[0];
        return applied(theorem, {"R", cell_term({target.begin(), target.end() - 1}),
                                 number_term(target.back()), number_term(radius)});
    }

    /// Of the one target.
    std::string never_jumped() const {
        const Cell& over = targets[0];
        const std::string cell = cell_term(over);
        if (weighs_cubes()) {
            const Q5 slack = slack_of(board, weight, {over, minus(over, on_axis(over.size(), 1))});
            return checked(
                "LastJump", "forall R, " + applied("never_jumped", {setting.board, "R", cell}),
                by_cubes("chebyshev_never_jumped", Gauge(board, weight).radius(1, slack)));
        }
        const auto starts =
            each(board.steps(), [&](const Cell& step) { return minus(over, step); });
        const auto pairs = each(starts, [&](const Cell& start) {
            return Weighed{setting, board, weight, {start, over}}.against_every_army();
        });
        const std::string property = setting.says("ruled_out", {"[target; " + cell + "]"});
        return applied("listed_never_jumped",
                       {setting.lattice, setting.rules, cell, cells_term(starts),
                        for_each_target(property, pairs), "eq_refl"});
    }

    std::string against_every_army() const {
        const Gauge gauge(board, weight);
        if (const auto sides = is_centred() ? light_sides(board, targets[0]) : std::nullopt;
            sides && has_unit_steps(board)) {
            return by_sides(*sides);
        }
        const Coord radius =
            gauge.radius(gauge.farthest(targets), slack_of(board, weight, targets));
        if (weighs_cubes()) {
            return checked("Chebyshev", ruled_out(), by_cubes("chebyshev_rules_out", radius));
        }
        return checked(
            "Refutation", ruled_out(),
            applied("refutation_sound",
                    {setting.lattice, "R _ _", gauge.terms_within(radius), "[] (Leaf [] [] 1)"}));
    }

    std::string against_pegs(const std::vector<Cell>& pegs) const {
        const Gauge gauge(board, weight);
        const std::string index =
            fibonacci_index(std::max(gauge.farthest(pegs), gauge.farthest(targets)));
        const std::string measure =
            applied("distance_measures", {setting.lattice, gauge.term(), "eq_refl"});
        return checked("Distance", ruled_out(),
                       applied("too_light", {"_ R _ _", index, "_ _", measure}));
    }

    /// The weights are a tree of one leaf, which shows that no number of jumps is enough.
    std::string on_finite_board() const {
        std::vector<Cell> window;
        std::vector<Coord> exponents;
        Coord farthest = 0;
        const FactOf<Pagoda> function = prove_pagoda(board, weight);
        for (const auto& [cell, exponent] : function->exponents) {
            window.push_back(cell);
            exponents.push_back(exponent);
            farthest = std::max(farthest, exponent);
        }
        setting.project.use("Pagoda");
        Data data;
        const std::string values = "(map (fun d => fib (" + fibonacci_index(farthest) + " - d)) " +
                                   data.numbers(exponents) + ")";
        const std::string theorem =
            applied("lower_bound_sound", {setting.hops, "_ _ _ _", data.cells(window),
                                          applied("Leaf", {values, "[] 0"})});
        const std::string statement = setting.says("ruled_out", {cells_term(targets)});
        return setting.project.checked("LowerBound", statement, data, "too_few_pegs, " + theorem)
            .proof;
    }
};

const Weight& weight_at(const WeightCertificate& certificate, std::size_t index) {
    if (index >= certificate.weights.size()) {
        throw BadInput("the certificate has too few weights");
    }
    return certificate.weights[index];
}

/// A proof that no army behind the line reaches the level.
std::string behind_the_line_proof(const Setting& setting, const WeightCertificate& certificate,
                                  Coord level) {
    setting.project.use("Levels");
    const Board board = certificate.problem.board.without_region();
    if (certificate.weights.empty() && board.walls().empty()) {
        return applied("never_climbs", {setting.lattice, setting.rules, "eq_refl"});
    }
    const bool opens = certificate.via && certificate.via->without_walls && !board.walls().empty();
    const Board weighed = opens ? without_walls(board) : board;
    Setting inner(setting.project, {weighed});
    inner.rules = setting.rules;
    const bool is_last_jump = certificate.via && certificate.via->last_jump;
    const Coord rise = is_last_jump ? steepest_rise(board) : 0;
    std::vector<std::string> targets;
    for (const Cell& target : level_targets(weighed, level - rise)) {
        const Weighed one{inner, weighed, weight_at(certificate, targets.size()), {target}};
        targets.push_back(is_last_jump ? one.never_jumped() : one.against_every_army());
    }
    const std::string on_weighed = level_stands_for(weighed, level - rise);
    const std::string stands = opens ? applied("without_walls", {"_", on_weighed}) : on_weighed;
    if (!is_last_jump) {
        return applied("unreachable_level",
                       {setting.rules, stands,
                        for_each_target(inner.says("ruled_out", {"[target]"}), targets)});
    }
    setting.project.use("LastJump");
    const std::string rises =
        board.kind() == Board::Kind::diagonal
            ? applied("diagonal_rise", {std::to_string(board.dimension() - 1)})
            : applied("listed_rise", {setting.lattice, number_term(rise), "eq_refl"});
    return applied(
        "unreachable_last_jump",
        {setting.rules, number_term(level), number_term(rise), "eq_refl", rises, stands,
         for_each_target(applied("never_jumped", {inner.board, inner.rules, "target"}), targets)});
}

/// The same for the board's own region, which must lie behind the line.
std::string level_proof(const Setting& setting, const WeightCertificate& certificate, Coord level) {
    std::string proof = behind_the_line_proof(setting, certificate, level);
    const Board& board = certificate.problem.board;
    if (!board.region()) {
        return proof;
    }
    const std::string is_behind = fmt::format("forall c, length c = {}%nat -> on_board {} c = true "
                                              "-> {} c = true -> behind_the_line c = true",
                                              board.dimension(), setting.board, setting.region);
    const Proved behind = setting.project.lemma(is_behind, {}, "by_coordinates");
    return applied("smaller_region", {setting.lattice, "_ _ _ _", behind.proof, proof});
}

Proved cells_out_of_reach(const Setting& setting, const WeightCertificate& certificate) {
    const Problem& problem = certificate.problem;
    if (!problem.army && !problem.board.has_levels()) {
        throw BadInput("a weight on a finite board needs an army");
    }
    const Weighed weighed{setting, problem.board, weight_at(certificate, 0),
                          goal_cells(problem.goal)};
    return setting.unreachable_cells(problem.goal,
                                     !problem.board.has_levels() ? weighed.on_finite_board()
                                     : problem.army ? weighed.against_pegs(*problem.army)
                                                    : weighed.against_every_army());
}

/// Otherwise it rules out a level, for every army.
bool weighs_cells(const WeightCertificate& certificate) {
    return !certificate.via && !certificate.problem.goal.level && !certificate.weights.empty();
}

/// Of a goal with several parts, this states the one that the weights rule out.
Proved unreachable_under(const Setting& setting, const WeightCertificate& certificate) {
    const Goal& goal = certificate.problem.goal;
    if (weighs_cells(certificate)) {
        return cells_out_of_reach(setting.among(certificate.problem.army), certificate);
    }
    const Coord level = certificate.weights.empty() && certificate.problem.board.walls().empty() ? 1
                        : certificate.via ? certificate.via->level
                                          : goal.level.value_or(0);
    const std::string proof = level_proof(setting, certificate, level);
    if (goal.level && (*goal.level >= level || goal.cells.empty())) {
        return {setting.says("unreachable", {level_goal(*goal.level)}),
                applied("unreachable_higher",
                        {"_ _ _", number_term(level), number_term(*goal.level), "eq_refl", proof})};
    }
    const std::string cells = cells_term(goal_cells(goal));
    return {
        setting.says("unreachable", {applied("occupying", {cells})}),
        applied("unreachable_high_cell", {"_ _ _", number_term(level), cells, "eq_refl", proof})};
}

} // namespace

Proved by_weight(Project& project, const WeightCertificate& certificate) {
    if (certificate.is_stuck) {
        throw Unsupported("a refutation by having no jump");
    }
    const Problem& problem = certificate.problem;
    const Proved proved = unreachable_under(Setting(project, problem), certificate);
    return weighs_cells(certificate) ? proved : for_given_army(project, problem, proved);
}

std::string ruled_out_by_weight(Project& project, const WeightCertificate& certificate) {
    const Problem& problem = certificate.problem;
    return Weighed{Setting(project, problem), problem.board, weight_at(certificate, 0),
                   problem.goal.cells}
        .against_every_army();
}

Proved by_weight_under_all_rules(Project& project, const WeightCertificate& certificate) {
    Setting setting(project, certificate.problem);
    setting.rules = "R";
    const Proved proved = unreachable_under(setting, certificate);
    return {"forall R, " + proved.statement, "(fun R => " + proved.proof + ")"};
}

} // namespace pagoda::coq
