// The certificates that are trees of cases: lower bounds, and refutations.
#include "coq/gauge.hpp"
#include "coq/lemmas.hpp"
#include "kernel/split_weights.hpp"

#include <algorithm>
#include <ranges>

namespace pagoda::coq {
namespace {

/// A leaf that proves nothing. It stands for a case that the certificate leaves out.
constexpr const char* empty_leaf = "(Leaf [] [] 0)";

std::size_t missing_cases(const CaseTree& tree) {
    std::size_t open = 1;
    for (const CaseTree::Node& node : tree.nodes) {
        if (open == 0) {
            throw BadInput("a tree's nodes go on after its last case");
        }
        open = std::holds_alternative<CaseTree::Split>(node) ? open + 1 : open - 1;
    }
    return open;
}

/// Read backwards, a list in preorder gives both cases of a split before the split.
std::string tree_term(Data& data, const CaseTree& tree) {
    std::vector<std::string> subtrees(missing_cases(tree), empty_leaf);
    for (const CaseTree::Node& node : std::views::reverse(tree.nodes)) {
        if (const auto* leaf = std::get_if<CaseTree::Leaf>(&node)) {
            subtrees.push_back(data.define(
                applied("Leaf", {data.numbers(window_weights(*leaf, tree)),
                                 data.numbers(leaf->cases), number_term(tail_of(*leaf, tree))})));
        } else {
            const auto& split = std::get<CaseTree::Split>(node);
            const std::string low = subtrees.back();
            subtrees.pop_back();
            subtrees.back() =
                data.define(applied("Split", {data.hops(split.jumps), number_term(split.at_most),
                                              low, subtrees.back()}));
        }
    }
    return subtrees.at(0);
}

Proved cost_of(Project& project, const Setting& setting, const std::vector<Cell>& targets,
               Coord pegs, const CaseTree& tree) {
    project.use("LowerBound");
    Data data;
    return project.checked(
        setting.says("costs", {cells_term(targets), number_term(pegs)}), data,
        applied("lower_bound_sound",
                {setting.hops, "_ _ _ _", data.cells(tree.window), tree_term(data, tree)}));
}

Proved least_size(Project& project, const Setting& setting, const LowerBound& bound) {
    const auto tree = [&](std::size_t i) {
        return i < bound.trees.size() ? bound.trees[i] : CaseTree();
    };
    if (const Goal& goal = bound.problem.goal; !goal.level) {
        const std::vector<Cell> cells = goal_cells(goal);
        return {setting.says("needs", {cells_goal(goal), number_term(bound.at_least)}),
                applied("needs_for_cells",
                        {"_ _ _", cells_term(cells), "_ eq_refl",
                         cost_of(project, setting, cells, bound.at_least, tree(0)).proof})};
    }
    project.use("Levels");
    const Board& board = bound.problem.board;
    const Coord level = bound.problem.goal.level.value();
    const std::vector<Cell> targets = level_targets(board, level);
    std::vector<Proved> costs;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        costs.push_back(cost_of(project, setting, {targets[i]}, bound.at_least, tree(i)));
    }
    return {
        setting.says("needs", {level_goal(level), number_term(bound.at_least)}),
        applied("needs_for_level",
                {setting.rules, number_term(bound.at_least), level_stands_for(board, level),
                 for_each_target(setting.says("costs", {"[target]", number_term(bound.at_least)}),
                                 costs)})};
}

/// The certificate does not say by how much each leaf falls short. Coq's bound on the farthest
/// cells is kept below this share of the leaf's heaviest weight.
Q5 assumed_slack(const CaseTree& tree) {
    constexpr long one_part_in = 1'000'000;
    Q5 slack = 1;
    for (const CaseTree::Node& node : tree.nodes) {
        if (const auto* leaf = std::get_if<CaseTree::Leaf>(&node);
            leaf != nullptr && tail_of(*leaf, tree) > 0) {
            const Coord tail = tail_of(*leaf, tree);
            const Coord heaviest =
                tree.window.empty() ? tail : std::ranges::max(window_weights(*leaf, tree));
            slack = std::min(
                slack, Q5(ratio(std::max<Coord>(heaviest, 1), to_integer(tail) * one_part_in)));
        }
    }
    return slack;
}

bool has_tails(const CaseTree& tree) {
    return std::ranges::any_of(tree.nodes, [&](const CaseTree::Node& node) {
        const auto* leaf = std::get_if<CaseTree::Leaf>(&node);
        return leaf != nullptr && tail_of(*leaf, tree) != 0;
    });
}

Proved cells_ruled_out(Project& project, const Setting& setting,
                       const CasesCertificate& certificate) {
    const auto& [problem, weight, tree] = certificate;
    const std::vector<Cell> targets = goal_cells(problem.goal);
    if (problem.army && !has_tails(tree)) {
        // Such a tree shows that no number of jumps is enough, in any dimension.
        const Proved costs =
            cost_of(project, setting, targets, std::ssize(*problem.army) + 1, tree);
        return {
            {},
            applied("too_few_pegs", {"_ _", start_term(project, *problem.army), "_", costs.proof})};
    }
    const Gauge gauge(problem.board, weight.value());
    constexpr Coord reach_of_a_jump = 2;
    const Coord radius = gauge.radius(
        std::max(gauge.farthest(targets), gauge.farthest(tree.window) + reach_of_a_jump),
        assumed_slack(tree));
    gauge.check_size(radius);
    project.use("Refutation");
    Data data;
    return project.checked(
        setting.says("ruled_out", {cells_term(targets)}), data,
        applied("refutation_sound", {setting.lattice, "_ _ _", gauge.term(), number_term(radius),
                                     data.cells(tree.window), tree_term(data, tree)}));
}

} // namespace

Proved by_cases(Project& project, const CasesCertificate& certificate) {
    const Problem& problem = certificate.problem;
    Setting setting(project, problem);
    setting.start_among(project, problem.army);
    if (!problem.goal.level) {
        return unreachable_cells(setting, problem.goal,
                                 cells_ruled_out(project, setting, certificate));
    }
    project.use("HeldBelow");
    Data data;
    return project.checked(
        setting.says("unreachable", {level_goal(*problem.goal.level)}), data,
        applied("held_below_sound", {setting.lattice, "_ _ _", data.cells(certificate.tree.window),
                                     tree_term(data, certificate.tree)}));
}

Proved by_lower_bound(Project& project, const LowerBound& bound) {
    const Setting setting(project, bound.problem);
    Proved least = least_size(project, setting, bound);
    if (!bound.play) {
        return least;
    }
    Proved both = conjunction(by_replay(project, bound.problem, *bound.play), least);
    if (std::ssize(bound.play->army) == bound.at_least) {
        const Goal& goal = bound.problem.goal;
        both.statement =
            setting.says("smallest_army", {goal.level ? level_goal(*goal.level) : cells_goal(goal),
                                           number_term(bound.at_least)});
    }
    return both;
}

} // namespace pagoda::coq
