// A tree of cases, as far as a reader can follow it.
#include "kernel/statements/plays.hpp"
#include "wording/core/boards.hpp"

#include <algorithm>

namespace pagoda::because {
namespace {

using namespace wording;

constexpr std::size_t most_outlined_nodes = 31;
constexpr std::size_t largest_outlined_window = 400;
constexpr std::size_t most_named_jumps = 4;

Prose jumps_counted(const std::vector<Jump>& jumps) {
    std::vector<Prose> names;
    for (const Jump& jump : std::span(jumps).first(std::min(jumps.size(), most_named_jumps))) {
        names.push_back(
            math(Formula(Shape::joined, {formula_of(jump.front()), formula_of(jump.back())}, "→")));
    }
    if (jumps.size() > names.size()) {
        names.push_back(std::to_string(jumps.size() - names.size()) + " more");
    }
    return listed(names);
}

void show_cases(Exposition& text, const EveryCaseNeedsJumps::Outline& tree,
                const std::vector<Q5>& shares = {}) {
    struct Branch {
        std::size_t count;
        std::int64_t at_most;
        bool is_second;
    };
    Exposition::Rows counts{{"count", "of the jumps"}};
    Exposition::Rows cases{{"case", "in which"}};
    if (!shares.empty()) {
        cases[0].emplace_back("start, over what is needed");
    }
    std::map<std::vector<Jump>, std::size_t> numbers;
    std::vector<Branch> path;
    for (const CaseTree::Node& node : tree.opening.nodes) {
        if (const auto* split = std::get_if<CaseTree::Split>(&node)) {
            const auto [known, is_new] = numbers.emplace(split->jumps, counts.size());
            path.push_back({known->second, split->at_most, false});
            if (is_new) {
                counts.push_back({math(lowered("c", counts.size())), jumps_counted(split->jumps)});
            }
            continue;
        }
        const auto conditions = each(path, [](const Branch& branch) {
            const Formula name = lowered("c", branch.count);
            return math(branch.is_second ? name >= branch.at_most + 1 : name <= branch.at_most);
        });
        cases.push_back({std::to_string(cases.size()), separated(conditions, ", ")});
        if (!shares.empty()) {
            cases.back().push_back(decimal(shares.at(cases.size() - 2), 3));
        }
        while (!path.empty() && path.back().is_second) {
            path.pop_back();
        }
        if (!path.empty()) {
            path.back().is_second = true;
        }
    }
    const std::size_t shown = cases.size() - 1;
    text.table(prose("{} cases are told apart by how often some jumps are made:",
                     shares.empty() ? prose("For the target {}, the", tree.opening.target) : "The"),
               counts);
    const Prose excerpt =
        prose("The first {} of {} cases; the certificate has them all:", shown, tree.leaves);
    text.table(shown == tree.leaves ? "" : excerpt, cases);
}

void show_multipliers(Exposition& text, const Board& board, const CaseTree& tree) {
    const std::vector<std::int64_t>& weights = std::get<CaseTree::Leaf>(tree.nodes[0]).weights;
    std::map<Cell, std::int64_t> multipliers;
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] != 0) {
            multipliers[tree.window[i]] = weights[i];
            cells.push_back(tree.window[i]);
        }
    }
    const Exposition::Rows rows = grid(board, cells, [&](const Cell& cell) {
        return multipliers.contains(cell) ? std::to_string(multipliers.at(cell)) : "·";
    });
    if (!rows.empty()) {
        text.picture(
            prose(
                "For the target {} one case is enough, with these multipliers from the column {}:",
                tree.target, equation(coordinate(0), std::ranges::min(cells)[0])),
            rows);
    }
}

} // namespace

EveryCaseNeedsJumps::Outline::Outline(const CaseTree& tree, std::size_t leaves)
    : opening{tree.target, {}, {}}, window(tree.window.size()), leaves(leaves) {
    if (leaves == 1 && window <= largest_outlined_window) {
        opening = tree;
        return;
    }
    for (std::size_t i = 0; i < std::min(tree.nodes.size(), most_outlined_nodes); ++i) {
        const bool is_split = std::holds_alternative<CaseTree::Split>(tree.nodes[i]);
        opening.nodes.push_back(is_split ? tree.nodes[i] : CaseTree::Leaf());
    }
}

Prose EveryCaseNeedsJumps::reason() const {
    if (pegs < 2 || trees.empty()) {
        return pegs < 2 ? "An army with no peg reaches nothing."
                        : "The board ends below that level.";
    }
    const auto targets = each(trees, [](const Outline& tree) {
        return prose("{} ({}, in a window of {})", tree.opening.target,
                     counted(tree.leaves, "case"), counted(tree.window, "cell"));
    });
    return prose("A smaller army would{} make at most {} and reach {}. In each case, a sum of "
                 "multiples of the cells' balances shows that it needs more.",
                 is_translated ? ", after a translation," : "",
                 counted(static_cast<std::size_t>(pegs - 2), "jump"), listed(targets, " or "));
}

void EveryCaseNeedsJumps::expound(Exposition& text) const {
    text.define(
        "The balance of a cell is the inequality $a - b ≥ t - s$. Here $a$ pegs land on it "
        "during a play and $b$ are lifted from it, $t$ is 1 on the target, $s$ is 1 where a "
        "soldier may start, and both are 0 elsewhere. Every play that reaches the target obeys it. "
        "Every jump costs a peg.");
    for (const Outline& tree : trees) {
        if (tree.leaves > 1) {
            show_cases(text, tree);
        } else {
            show_multipliers(text, board, tree.opening);
        }
    }
}

Prose EveryCaseIsTooLight::reason() const {
    return prose("The plays fall into {}. Each has a weight of its own on a window of {}, and {}. "
                 "Once the case's conditions are counted in, no jump gains, and the start weighs "
                 "less than the goal needs.",
                 counted(tree.leaves, "case"), counted(tree.window, "cell"),
                 is_level ? "one weight for all other cells, which no cell of the level falls below"
                          : "a multiple of that pagoda outside it");
}

void EveryCaseIsTooLight::expound(Exposition& text) const {
    if (tree.leaves > 1) {
        show_cases(text, tree, shares);
    }
}

} // namespace pagoda::because
