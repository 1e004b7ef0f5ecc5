#include "games/game.hpp"
#include "games/piles/check.hpp"
#include "games/piles/solver/search.hpp"

namespace pagoda {
namespace {

std::optional<Solution> solve_piles(const Question& question, const Control& control) {
    const auto* task = std::any_cast<piles::Task>(&question.other);
    if (task == nullptr) {
        return std::nullopt;
    }
    const piles::Start& start = task->start.value();
    const auto [firings, repeat] = piles::play_out(start, control);
    const auto fact =
        repeat > 0 ? piles::endless(start, firings, repeat) : piles::ends(start, firings);
    return Solution{piles::write_firings(start, firings, repeat), piles::outcome_notes(*fact),
                    piles::outcome_fields(*fact)};
}

} // namespace

Solver piles_solver() {
    return {10, {}, {"pagoda solve --board piles --arcs 0-1-2-3-0 --chips 0,0,2,2"}, solve_piles};
}

} // namespace pagoda
