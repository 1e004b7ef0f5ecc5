#include "games/game.hpp"
#include "games/pebbles/check.hpp"
#include "games/pebbles/solver/search.hpp"

namespace pagoda {
namespace {

std::optional<Solution> solve_pebbles(const Question& question, const Control& control) {
    const auto* task = std::any_cast<pebbles::Task>(&question.other);
    if (task == nullptr) {
        return std::nullopt;
    }
    const pebbles::Poset& poset = task->poset.value();
    const CellSet& cells = task->cells.value();
    const auto answer = pebbles::decide(poset, cells, control);
    if (const auto* trap = std::get_if<pebbles::Trap>(&answer)) {
        return Solution{pebbles::write_trap(poset, cells, *trap)};
    }
    const auto& moves = std::get<std::vector<Cell>>(answer);
    return Solution{pebbles::write_play(poset, cells, moves), {}, {{"moves", std::ssize(moves)}}};
}

} // namespace

Solver pebbles_solver() {
    return {10,
            {},
            {"pagoda solve --board pebbles --clear \"(0,0) (1,0) (0,1) (1,1)\""},
            solve_pebbles};
}

} // namespace pagoda
