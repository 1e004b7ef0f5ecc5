#include "page/shading.hpp"

#include "games/army/bound/step_distance.hpp"

#include <cmath>

namespace pagoda::page {

// The weights fall too fast for the eye, so the shade follows the exponent's rank.
std::vector<Shell> shells_of(const Scene& scene, const Shading& shading) {
    std::map<Coord, std::vector<Cell>> cells;
    for (const Cell& cell : scene.cells()) {
        if (const auto exponent = shading.exponents[scene.number(cell)]) {
            cells[*exponent].push_back(cell);
        }
    }
    const auto count = static_cast<double>(cells.size());
    double rank = count;
    return each(cells, [&](const auto& entry) {
        return Shell{std::pow(rank-- / count, 2.5), entry.second};
    });
}

std::optional<Shading> shading_of(const Scene& scene, const Pagoda& weight) {
    const Shading shading{weight.weight.centres, each(scene.cells(), [&](const Cell& cell) {
                              return weight.exponent(cell);
                          })};
    const auto is_large = [](auto power) {
        return std::abs(power.value_or(0)) > max_shown_exponent;
    };
    return std::ranges::any_of(shading.exponents, is_large) ? std::nullopt : std::optional(shading);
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
