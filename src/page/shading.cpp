#include "page/shading.hpp"

#include "games/army/bound/step_distance.hpp"

#include <cmath>

namespace pagoda::page {

// The weights fall too fast for the eye, so the shade follows the exponent's rank.
std::map<Coord, double> shade_depths(const Shading& shading) {
    std::map<Coord, double> depths;
    for (const std::optional<Coord>& exponent : shading.exponents) {
        if (exponent) {
            depths[*exponent] = 0;
        }
    }
    const auto count = static_cast<double>(depths.size());
    double rank = count;
    for (auto& [exponent, depth] : depths) {
        depth = std::pow(rank-- / count, 2.5);
    }
    return depths;
}

std::optional<Shading> shading_of(const Scene& scene, const Pagoda& weight) {
    Shading shading{weight.weight.centres, {}};
    for (const Cell& cell : scene.cells()) {
        if (std::abs(shading.exponents.emplace_back(weight.exponent(cell)).value_or(0)) >
            max_shown_exponent) {
            return std::nullopt;
        }
    }
    return shading;
}

std::optional<Shading> shading_towards(const Scene& scene, const MoveRules& rules,
                                       const std::vector<Cell>& targets) {
    if (targets.empty()) {
        return std::nullopt;
    }
    try {
        const Board board = lined_board(scene.board(), rules);
        return shading_of(scene, *prove_pagoda(board, weight_for(board, targets)));
    } catch (const OutOfBudget&) {
        return std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt; // the cells are so far apart that their distance overflows
    }
}

} // namespace pagoda::page
