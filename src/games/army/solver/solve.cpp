// Armies: the weight argument answers at once if it can, and otherwise an army is searched for.
#include "games/army/bound/weighing.hpp"
#include "games/army/solver/cases/refute.hpp"
#include "games/army/solver/search/find_army.hpp"
#include "games/army/solver/solve_minimal.hpp"
#include "problem/certificate.hpp"
#include "wording/steps.hpp"

#include <algorithm>

namespace pagoda {
namespace {

Solution with_steps(std::string certificate, const Fact& proof) {
    Solution solution{std::move(certificate)};
    const std::vector<ProofStep> steps = proof_steps(proof);
    for (const ProofStep& step : steps) {
        solution.notes.push_back(std::to_string(step.number) + ". " + step.sentence);
    }
    solution.notes.back() += " " + steps.back().justification(); // or it only repeats the verdict
    return solution;
}

Solution solution_of(const WeightCertificate& certificate) {
    return with_steps(write_weight_certificate(certificate), prove_by_weight(certificate));
}

Solution solution_of(const CasesCertificate& certificate) {
    return with_steps(write_cases_certificate(certificate), prove_by_cases(certificate));
}

/// Unless a first, quick attempt finds an army.
std::optional<CasesCertificate> refute_by_cases(const Problem& problem, const Control& control) {
    return cases::may_refute(problem) && !find_army({problem, std::nullopt, 1}, control).play
               ? cases::refute(problem, control)
               : std::nullopt;
}

/// Gives `refute` half of the time that is left.
template <class Refute>
std::optional<Solution> refuted(Refute refute, const Problem& problem, const Control& control) {
    decltype(refute(problem, control)) certificate;
    try {
        certificate = refute(problem, control.for_seconds(control.seconds_left() / 2));
    } catch (const OutOfBudget&) {
        return std::nullopt; // a search may still find an army
    }
    return certificate ? std::optional(solution_of(*certificate)) : std::nullopt;
}

std::optional<Solution> solve_if_stuck(const Problem& problem) {
    try {
        return solution_of(WeightCertificate{.problem = problem, .is_stuck = true});
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

/// The same play among soldiers on every cell behind the line. They never hinder it: where one
/// blocks a landing, it stands in for the peg that would have come.
Play among_full_ranks(const Problem& problem, const Play& play) {
    Replay game(problem.board, problem.rules.jumps(), Reserves::full);
    Play kept;
    for (const Jump& jump : play.jumps) {
        if (problem.rules.stacking ||
            (game.pegs_on(jump.back()) == 0 && !game.in_reserve(jump.back()))) {
            std::ranges::copy_if(jump, std::back_inserter(kept.army),
                                 [&](const Cell& cell) { return game.in_reserve(cell); });
            game.jump(kept.jumps.emplace_back(jump));
        }
    }
    std::ranges::copy_if(problem.goal.cells, std::back_inserter(kept.army),
                         [&](const Cell& cell) { return game.in_reserve(cell); });
    return kept;
}

std::string why_army_search_ended(const ArmySearch& search, const FoundArmy& found) {
    const std::string none =
        search.army   ? "no play was found"
        : !found.play ? "no army was found"
        : search.pegs ? "no army of at most " + counted(*search.pegs, "peg") + " was found"
                      : "no smaller army was found";
    if (found.seems_exhausted) {
        return none + "; there seems to be none, but that is not proved" +
               (found.play && search.goal.level ? " (--minimal looks for a proof)" : "");
    }
    return found.stopped == Stop::out_of_effort
               ? none + " in " + counted(found.attempts, "attempt") + "; --attempts allows more"
               : none + ": " + describe(found.stopped.value());
}

Solution army_solution(const ArmySearch& search, const FoundArmy& found) {
    Solution solution{.is_partial =
                          !found.play || found.play->army.size() > search.pegs.value_or(SIZE_MAX)};
    if (found.stopped || found.seems_exhausted) {
        solution.notes.push_back(why_army_search_ended(search, found));
    }
    if (found.play) {
        solution.fields = {{"pegs", std::ssize(found.play->army)},
                           {"jumps", std::ssize(found.play->jumps)}};
        solution.certificate = write_certificate(search, *found.play);
    }
    solution.fields.emplace_back("attempts", static_cast<std::int64_t>(found.attempts));
    return solution;
}

std::optional<Solution> search_for_army(const Problem& problem, const FlagValues& options,
                                        const Control& control) {
    constexpr std::int64_t most = 1'000'000'000;
    const ArmySearch search{problem, options.count("--pegs", most),
                            options.count("--attempts", most)};
    if (problem.army && search.pegs) {
        throw BadInput("--pegs limits an army that the search chooses; --army already gives one");
    }
    FoundArmy found = find_army(search, control);
    if (found.play && problem.reserves == Reserves::full) {
        found.play = among_full_ranks(problem, *found.play);
    }
    if (found.play && found.play->jumps.empty()) {
        throw BadInput("the goal holds before any jump, so there is nothing to solve");
    }
    const bool gave_up =
        !found.play && (found.seems_exhausted || found.stopped == Stop::out_of_effort);
    if (gave_up && !problem.board.has_levels() && !problem.rules.stacking && !search.attempts) {
        return std::nullopt; // a graph is a finite game too, whose solver can prove that it is lost
    }
    const auto stuck = gave_up && problem.army ? solve_if_stuck(problem) : std::nullopt;
    return stuck ? stuck : army_solution(search, found);
}

/// On an army board, or on a graph where an army must bring pegs to targets.
bool is_about_army(const Question& question) {
    const std::optional<Problem>& problem = question.problem;
    return problem &&
           (problem->board.has_levels() || (problem->board.bends() && question.is_army_listed &&
                                            !problem->goal.left && problem->rules.are_jumps()));
}

std::optional<Solution> solve_army(const Question& question, const Control& control) {
    if (!is_about_army(question)) {
        return std::nullopt;
    }
    const Problem& problem = *question.problem;
    const FlagValues& options = question.options;
    const bool is_minimal = options.has("--minimal") || options.has("--at-least") ||
                            options.has("--resume") || options.has("--part");
    if (!problem.goal.is_set() && !is_minimal) {
        throw BadInput("give a goal: --level or --target");
    }
    if (is_minimal && problem.army) {
        throw BadInput("--minimal needs --level or one --target, and takes no --army");
    }
    if (auto refutation = refuted(refute_by_weight, problem, control)) {
        return refutation;
    }
    if (auto refutation = refuted(refute_by_cases, problem, control)) {
        return refutation;
    }
    return is_minimal ? solve_minimal(problem, options, control)
                      : search_for_army(problem, options, control);
}

} // namespace

Solver army_solver() {
    return {20,
            {{"--minimal", "", "Find the smallest army, and prove that none is smaller"},
             {"--at-least", "N", "With --minimal: stop once N pegs are proved needed"},
             {"--resume",
              "PATH",
              "With --minimal: go on from a result, an army or a folder of them; repeatable",
              {},
              true},
             {"--part", "I/N", "With --minimal: work on one of N shares of the tree"},
             {"--pegs", "N", "Search on until an army has at most N pegs"},
             {"--attempts", "N", "Make N attempts at an army, and keep the smallest"}},
            {"pagoda solve --board skew --level 6 --minimal -o smallest.json",
             "pagoda solve --board diagonal --level 8 --pegs 123 -o army.json",
             "pagoda solve --board conway --target 0,4 --target 3,4"},
            solve_army,
            army_heading};
}

} // namespace pagoda
