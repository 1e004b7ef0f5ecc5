#include "kernel/internal/window.hpp"

#include "exact/polling.hpp"

#include <algorithm>

namespace pagoda {
namespace {

void require_leaf_numbers(const CaseTree::Leaf& leaf, std::size_t cells, std::size_t cases) {
    require(leaf.weights.size() <= cells, "there are more weights than cells");
    require(leaf.cases.size() <= cases, "there are more multipliers than cases");
    for (const std::int64_t weight : leaf.weights) {
        require_tree_number(weight, 0, "a weight");
    }
    for (const std::int64_t multiplier : leaf.cases) {
        require_tree_number(multiplier, 0, "a case's multiplier");
    }
    require_tree_number(leaf.tail, 0, "the tail");
}

} // namespace

void require_tree_number(std::int64_t number, std::int64_t least, const char* what) {
    if (number < least || number > max_tree_number) {
        throw Refusal(std::string(what) + " is " + std::to_string(number) + ", not from " +
                      std::to_string(least) + " to " + std::to_string(max_tree_number));
    }
}

CaseWindow::CaseWindow(const Board& board, const Rules& rules, const std::vector<Cell>& cells)
    : board_(board), rules_(rules) {
    const std::size_t most = max_window_jumps / board.jump_shapes(rules);
    expect(cells.size() <= most, "a window on this board has at most " + counted(most, "cell"));
    places_.reserve(2 * cells.size());
    for (const Cell& cell : cells) {
        for (const Coord coordinate : cell) {
            require_tree_number(coordinate, -max_tree_number, "a coordinate");
        }
        if (!places_.emplace(cell, places_.size()).second) {
            throw Refusal("the window lists " + cell_text(cell) + " twice");
        }
    }
    for (const Cell& cell : cells) {
        poll_limits();
        first_onto_.push_back(jumps_.size());
        for (const Jump& jump : board.jumps_onto(cell, rules)) {
            jumps_.push_back({place(jump[0]), place(jump[1]), first_onto_.size() - 1});
        }
    }
}

std::size_t CaseWindow::place(const Cell& cell) const {
    const auto found = places_.find(cell);
    return found == places_.end() ? places_.size() : found->second;
}

TreeCase CaseWindow::first_case(const CaseTree::Split& split) const {
    require_tree_number(split.at_most, 0, "a split's threshold");
    TreeCase result{{}, -1, -split.at_most};
    for (const Jump& jump : split.jumps) {
        require(!jump.empty() && places_.contains(jump.back()),
                "a split counts a jump that does not land in the window");
        const std::vector<Jump> onto = board_.jumps_onto(jump.back(), rules_);
        const auto rank = std::size_t(std::ranges::find(onto, jump) - onto.begin());
        require(rank < onto.size(), cells_text(jump) + " is not a jump over one peg");
        result.jumps.push_back(first_onto_[place(jump.back())] + rank);
    }
    return result;
}

std::size_t CaseWindow::refute_every_case(const std::vector<CaseTree::Node>& nodes,
                                          const Refute& refute) const {
    std::vector<TreeCase> cases;
    std::size_t next = 0;
    do {
        require(next < nodes.size(), "a branch is missing: the nodes end with a case open");
        poll_limits();
        const CaseTree::Node& node = nodes[next++];
        try {
            if (const auto* split = std::get_if<CaseTree::Split>(&node)) {
                cases.push_back(first_case(*split));
                continue;
            }
            const auto& leaf = std::get<CaseTree::Leaf>(node);
            require_leaf_numbers(leaf, places_.size(), cases.size());
            refute(leaf, cases);
        } catch (const Refusal& refusal) {
            throw Refusal("node " + std::to_string(next) + ": " + refusal.what());
        }
        while (!cases.empty() && cases.back().sign > 0) {
            cases.pop_back();
        }
        if (!cases.empty()) { // from −sum ≥ −k to sum ≥ k + 1
            cases.back().sign = 1;
            cases.back().least = 1 - cases.back().least;
        }
    } while (!cases.empty());
    require(next == nodes.size(), "there are nodes after the last case");
    return (next + 1) / 2;
}

} // namespace pagoda
