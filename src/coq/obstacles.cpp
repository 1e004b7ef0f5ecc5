#include "coq/lemmas.hpp"

#include <algorithm>

namespace pagoda::coq {
namespace {

/// The cells that no play changes, since no jump through them ever finds its pegs and its hole.
std::vector<Cell> fixed_cells(const Problem& problem) {
    const std::set<Cell> start(problem.army.value().begin(), problem.army.value().end());
    const std::set<Jump> jumps = peg_moves(problem.board, problem.rules);
    std::set<Cell> fixed(problem.board.cells().begin(), problem.board.cells().end());
    const auto may_hold = [&](const Cell& cell, bool peg) {
        return !fixed.contains(cell) || start.contains(cell) == peg;
    };
    for (std::size_t before = 0; before != fixed.size();) {
        before = fixed.size();
        for (const Jump& jump : jumps) {
            if (may_hold(jump[0], true) && may_hold(jump[1], true) && may_hold(jump[2], false)) {
                std::ranges::for_each(jump, [&](const Cell& cell) { fixed.erase(cell); });
            }
        }
    }
    return {fixed.begin(), fixed.end()};
}

/// A certificate weighs holes too; Finite.v takes what a peg weighs more than a hole.
std::string obstacle_term(const Obstacle& obstacle, std::size_t cells) {
    if (obstacle.type == Obstacle::Type::parity) {
        throw Unsupported("a refutation by parity");
    }
    const auto weight = [&](int value, std::size_t cell) {
        const auto found = obstacle.weights.find(value);
        return found == obstacle.weights.end() ? Integer(0) : found->second.at(cell);
    };
    std::vector<std::string> values;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        values.push_back(Integer(weight(1, cell) - weight(0, cell)).get_str());
    }
    return obstacle.type == Obstacle::Type::pagoda
               ? "PagodaFunction " + list_term(values)
               : "Invariant (" + obstacle.modulus.get_str() + ") " + list_term(values);
}

} // namespace

Proved by_obstacles(Project& project, const GameCertificate& certificate) {
    if (!certificate.problem.pegs) {
        throw Unsupported("a sliding puzzle or a game file");
    }
    const Problem& problem = *certificate.problem.pegs;
    const Setting setting(project, problem);
    const auto* obstacles = std::get_if<GameCertificate::Obstacles>(&certificate.proof);
    if (obstacles == nullptr) {
        throw Unsupported("a refutation by a closed set or by exhaustion");
    }
    if (problem.rules.long_jumps || problem.rules.stacking) {
        throw Unsupported("an invariant or a pagoda function under long or stacking jumps");
    }
    const std::vector<std::string> terms = each(*obstacles, [&](const Obstacle& obstacle) {
        return obstacle_term(obstacle, problem.board.cells().size());
    });
    const Goal& goal = problem.goal;
    const auto [theorem, blanks] = !goal.left           ? std::pair("cannot_occupy", "_")
                                   : goal.cells.empty() ? std::pair("cannot_leave_one", "")
                                                        : std::pair("cannot_leave", "_ _");
    Data data;
    return project.checked(
        "Finite", "~ " + setting.wins(problem.army.value(), goal), data,
        applied(theorem,
                {setting.hops, "_", setting.cells, setting.start(problem.army.value()),
                 data.cells(fixed_cells(problem)), setting.listing, blanks, list_term(terms)}));
}

} // namespace pagoda::coq
