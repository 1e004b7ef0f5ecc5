// The pagoda rule for a weight that is given by a formula.
#include "kernel/internal/mint.hpp"
#include "kernel/weight.hpp"

#include <algorithm>

namespace pagoda {
namespace {

constexpr Coord max_losing_rise = 200;
constexpr std::size_t max_jump_shapes = 2'000;

/// If the exponent is p higher on the jumped cell than on the landing, and q higher on the start,
/// the jump gains just when bᵖ + b^q < 1. These are the least such pairs.
std::vector<std::pair<Coord, Coord>> gaining_rises(const Q5& base) {
    std::vector<std::pair<Coord, Coord>> rises;
    Coord p = 1;
    Coord q = 1;
    const auto gains = [&] { return power(base, p) + power(base, q) < 1; };
    for (; !gains(); ++q) {
        if (q == max_losing_rise) {
            throw OutOfBudget("the base of the weight is too close to 1");
        }
    }
    for (rises.emplace_back(p, q); --q > 0; rises.emplace_back(p, q)) {
        while (!gains()) {
            ++p;
        }
    }
    return rises;
}

/// A jump over one peg that gains, of these whose cells are `from` and `over` away from the
/// landing.
std::optional<Jump> gaining_jump(const Board& board, const OwnWeight& weight, const Cell& from,
                                 const Cell& over, std::pair<Coord, Coord> rises) {
    using enum Piecewise::Kind;
    const auto rises_by = [&](const Cell& offset, Coord least) {
        return Piecewise::of(at_least,
                             Piecewise::of(minus, weight.exponent.shifted(offset), weight.exponent),
                             Piecewise::constant(least));
    };
    Polyhedron landings;
    for (const auto& [normal, offset] : board.walls()) {
        landings.push_back(
            {normal, checked_add(offset, std::ranges::min(
                                             {Coord{0}, dot(normal, from), dot(normal, over)}))});
    }
    const Piecewise gains =
        Piecewise::of(both, rises_by(over, rises.first), rises_by(from, rises.second));
    const std::optional<Cell> to = gains.example(board.dimension(), landings);
    return to ? std::optional(Jump{pagoda::plus(*to, from), pagoda::plus(*to, over), *to})
              : std::nullopt;
}

[[noreturn]] void refuse_gain(const Board& board, const Rules& rules, const OwnWeight& weight,
                              const Jump& jump) {
    if (!board.is_jump(jump, rules)) {
        throw OutOfBudget("a formula is checked on the square grid that holds the honeycomb, and "
                          "this one gains there");
    }
    throw GainingJump("the weight is no pagoda: the jump from " + cell_text(jump[0]) + " over " +
                          cell_text(jump[1]) + " to " + cell_text(jump[2]) + " gains " +
                          to_string(weight.at(jump[2]) - weight.at(jump[1]) - weight.at(jump[0])),
                      jump);
}

} // namespace

// A long jump lifts all that its last two steps do, and no weight is negative; so it gains no more.
FactOf<Pagoda> prove_pagoda(const Board& board, const Rules& rules, const OwnWeight& weight) {
    require(weight.factor > 0 && weight.base > 0 && weight.base < 1,
            "the factor must be positive, and the base between 0 and 1");
    const std::vector<Cell>& steps = board.steps();
    if (board.jump_shapes(rules) > max_jump_shapes) {
        throw OutOfBudget("the board has too many kinds of jump to check a formula");
    }
    const auto rises = gaining_rises(weight.base);
    for (const Cell& last : steps) {
        const Cell over = scaled(last, -1);
        for (const Cell& first : board.may_turn(rules) ? steps : std::vector<Cell>{last}) {
            for (std::size_t i = 0; first != over && i < rises.size(); ++i) {
                if (const auto jump =
                        gaining_jump(board, weight, minus(over, first), over, rises[i])) {
                    refuse_gain(board, rules, weight, *jump);
                }
            }
        }
    }
    return Mint::fact(Pagoda{board, {}, weight, rules});
}

} // namespace pagoda
