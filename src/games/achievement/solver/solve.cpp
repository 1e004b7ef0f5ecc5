#include "games/achievement/check.hpp"
#include "games/achievement/solver/search.hpp"
#include "games/achievement/solver/strategy.hpp"
#include "games/game.hpp"

namespace pagoda {
namespace {

std::optional<Solution> solve_achievement(const Question& question, const Control& control) {
    const auto* task = std::any_cast<achievement::Task>(&question.other);
    if (task == nullptr) {
        return std::nullopt;
    }
    const achievement::Creature& creature = task->creature.value();
    if (achievement::span_of(creature) > achievement::max_search_span) {
        throw BadInput("the search takes creatures that span at most " +
                       counted(achievement::max_search_span, "step"));
    }
    try {
        const auto answer = achievement::decide(creature, control);
        if (const auto* paving = std::get_if<achievement::Paving>(&answer)) {
            return Solution{
                achievement::write_paving(creature, *paving), {}, {{"period", paving->period}}};
        }
        const auto& strategy = std::get<achievement::Strategy>(answer);
        return Solution{
            achievement::write_strategy(creature, strategy), {}, {{"nodes", std::ssize(strategy)}}};
    } catch (const OutOfBudget& shortage) {
        return Solution{
            .notes = {"Neither a strategy nor a paving was found for " + creature.name() + ".",
                      shortage.what()}};
    }
}

} // namespace

Solver achievement_solver() {
    return {10,
            {},
            {"pagoda solve --board achievement --creature \"(0,0) (1,0) (2,0) (2,1)\""},
            solve_achievement};
}

} // namespace pagoda
