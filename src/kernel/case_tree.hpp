// The case-tree rule: a lower bound on the size of every army that reaches a level.
//
// Count how often a play makes each jump that lands in a finite window. No cell of the window
// gives up more pegs than it gets, and each jump costs a peg. A tree splits the possible counts
// into cases, and each leaf adds up inequalities to show that its case needs many jumps. Nothing
// is assumed outside the window, so the bound holds on the infinite board.
#pragma once

#include "kernel/replay.hpp"

#include <variant>

namespace pagoda {

/// Bounds the size of every number in a tree, which keeps the rule's sums inside 128 bits.
constexpr std::int64_t max_tree_number = 1'000'000'000'000;
/// Bounds the window's cells times the jumps that can land on one, which are held in memory.
constexpr std::size_t max_window_jumps = 20'000'000;

struct CaseTree {
    /// These jumps are made `at_most` times in all (the first case), or more often (the second).
    struct Split {
        std::vector<Jump> jumps;
        std::int64_t at_most = 0;
    };
    /// The multipliers of the inequalities. Those left off the end of either list are 0.
    struct Leaf {
        std::vector<std::int64_t> weights; ///< for the cells of the window
        std::vector<std::int64_t> cases;   ///< for the splits above the leaf, from the root down
        /// For the weight outside the window. Only the rules of split_weights.hpp have such a
        /// weight.
        std::int64_t tail = 0;
    };
    using Node = std::variant<Split, Leaf>;

    Cell target;
    std::vector<Cell> window;
    /// A split is followed by the nodes of its first case, then by those of its second.
    std::vector<Node> nodes;
};

/// Takes one tree for each of the `level_targets`.
FactOf<NeedsPegs> needs_pegs_by_cases(const Board& board, const Rules& rules, Coord level,
                                      std::int64_t pegs, const std::vector<CaseTree>& trees);

/// The same for the tree's own target, from any region.
FactOf<NeedsPegs> target_needs_pegs(const Board& board, const Rules& rules, std::int64_t pegs,
                                    const CaseTree& tree);

/// The smallest army that reaches the level has from `least` to `most` pegs.
struct SmallestArmy {
    NeedsPegs least;
    std::size_t most;

    Prose sentence() const;
    std::optional<Q5> value() const;
    bool is_exact() const { return least.pegs == most; }
};

FactOf<SmallestArmy> smallest_army(const FactOf<NeedsPegs>& bound, const FactOf<Reaches>& army);

} // namespace pagoda
