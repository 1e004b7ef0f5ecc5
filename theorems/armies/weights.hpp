// The distance that each army board is weighed with, and the argument that they all share.
#pragma once

#include "boards/named.hpp"
#include "kernel/bound.hpp"
#include "kernel/comparison.hpp"
#include "kernel/logic.hpp"

namespace pagoda::armies {

/// The number of steps between two cells of the triangular lattice.
inline Distance six_way_distance() {
    return Distance({{{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}, {{1, 1}}, {{-1, -1}}});
}

struct WeightedBoard {
    Board board;
    Distance distance;

    FactOf<Pagoda> weight(const Cell& target) const {
        return prove_pagoda(board, {{target}, distance});
    }

    /// Against the cell of that level on the axis.
    FactOf<Total> total_against(Coord level) const {
        return total(weight(on_axis(board.dimension(), level)));
    }

    std::vector<FactOf<Total>> totals_against(Coord level) const {
        std::vector<FactOf<Total>> totals;
        for (const Cell& target : level_targets(board, level)) {
            totals.push_back(total(weight(target)));
        }
        return totals;
    }

    FactOf<Unreachable> excludes(Coord level) const {
        return unreachable(board, {}, Goal::at_level(level), totals_against(level));
    }

    FactOf<NeedsPegs> pegs_for(Coord level) const {
        return needs_pegs(board, {}, level, totals_against(level));
    }
};

inline WeightedBoard orthogonal(std::size_t dimension) {
    return {Board::orthogonal(dimension), Norm::taxicab};
}
inline WeightedBoard diagonal(std::size_t dimension) {
    return {Board::diagonal(dimension), Norm::chebyshev};
}
inline WeightedBoard skew() { return {named_board("skew"), Norm::chebyshev}; }
inline WeightedBoard six_way() { return {named_board("six-way"), six_way_distance()}; }
inline WeightedBoard triangular(Coord apex) {
    return {named_board("triangular:" + std::to_string(apex)), six_way_distance()};
}
inline WeightedBoard honeycomb() { return {Board::honeycomb(), Norm::taxicab}; }

} // namespace pagoda::armies
