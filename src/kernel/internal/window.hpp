// What the two case-tree rules share: the jumps that land in a window, and the walk of a tree.
#pragma once

#include "kernel/case_tree.hpp"
#include "kernel/cell_hash.hpp"

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace pagoda {

void require_tree_number(std::int64_t number, std::int64_t least, const char* what);

/// One side of a split: sign × (the sum of these jumps' counts) ≥ least.
struct TreeCase {
    std::vector<std::size_t> jumps;
    int sign;
    std::int64_t least;
};

class CaseWindow {
public:
    struct Places {
        std::size_t from, over, to;
    };
    using Refute = std::function<void(const CaseTree::Leaf&, const std::vector<TreeCase>&)>;

    CaseWindow(const Board& board, const Rules& rules, const std::vector<Cell>& cells);

    /// The number of cells, for a cell outside.
    std::size_t place(const Cell& cell) const;
    /// Cell by cell, in the order of `Board::jumps_onto`.
    const std::vector<Places>& jumps() const { return jumps_; }

    /// Has `refute` rule out each leaf, under the cases in force there. The leaf's numbers are
    /// known to be in range, and no more than the cells and the cases. Returns how many
    /// there are.
    std::size_t refute_every_case(const std::vector<CaseTree::Node>& nodes,
                                  const Refute& refute) const;

private:
    TreeCase first_case(const CaseTree::Split& split) const;

    Board board_;
    Rules rules_;
    std::unordered_map<Cell, std::size_t, CellHash> places_;
    std::vector<std::size_t> first_onto_;
    std::vector<Places> jumps_;
};

/// What each jump gains by the leaf's weights on the window, plus the multipliers of the cases that
/// count it. `jumps` must begin with the window's own.
template <class Number>
std::vector<Number> leaf_gains(const std::vector<CaseWindow::Places>& jumps,
                               const CaseTree::Leaf& leaf, const std::vector<TreeCase>& cases) {
    const auto weight = [&](std::size_t place) -> long { // which is what GMP takes
        return place < leaf.weights.size() ? leaf.weights[place] : 0;
    };
    std::vector<Number> gains(jumps.size());
    std::ranges::transform(jumps, gains.begin(), [&](const CaseWindow::Places& jump) {
        return weight(jump.to) - weight(jump.over) - weight(jump.from);
    });
    for (std::size_t i = 0; i < leaf.cases.size(); ++i) {
        for (const std::size_t jump : cases[i].jumps) {
            gains[jump] += long{leaf.cases[i]} * cases[i].sign;
        }
    }
    return gains;
}

} // namespace pagoda
