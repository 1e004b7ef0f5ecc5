#include "games/solver/answer.hpp"

#include "games/check.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"
#include "wording/core/boards.hpp"

#include <algorithm>

namespace pagoda {
namespace {

Solution first_solution(const Question& question, const Control& control) {
    const auto given = each(question.options.typed, [](const auto& entry) { return entry.first; });
    std::vector<Solver> solvers = all_solvers();
    std::ranges::stable_sort(solvers, {}, &Solver::order);
    for (const Solver& solver : solvers) {
        const auto is_own = [&](const std::string& flag) {
            return std::ranges::count(solver.flags, flag, &Flag::name) > 0;
        };
        if (std::ranges::all_of(given, is_own)) {
            if (auto solution = solver.solve(question, control)) {
                return std::move(*solution);
            }
        }
    }
    throw BadInput((given.empty() ? "this goal" : join(given, " with ")) + " cannot be used on " +
                   (question.problem ? question.problem->board.name() : question.board));
}

/// A solver's word is never enough.
Verdict confirmed(const Question& question, const Solution& solution, const Control& control,
                  bool keeps_play) {
    const CheckRequest request{.asked = question.asked(),
                               .control = control,
                               .finishes_play = true,
                               .keeps_play = keeps_play};
    Verdict verdict =
        check_source(Source::of_view("the result", solution.certificate), request).at(0);
    if (verdict.code() == ExitCode::undecided && !solution.finding.empty()) {
        throw OutOfBudget("the search found that " + solution.finding +
                          ", but the checker did not confirm it: " + verdict.error->message);
    }
    if (!verdict.is_accepted()) {
        throw OutOfBudget("the checker did not confirm what the search found: " +
                          verdict.error->message);
    }
    return verdict;
}

} // namespace

ExitCode Answer::code() const {
    if (!verdict || solution.is_partial) {
        return ExitCode::undecided;
    }
    return verdict->is_refutation() ? ExitCode::fails : ExitCode::holds;
}

std::string Answer::result() const {
    return code() == ExitCode::holds   ? "solved"
           : code() == ExitCode::fails ? "impossible"
                                       : "undecided";
}

Question Question::of(const Asked& whole, FlagValues options) {
    return {whole.pegs ? std::optional(whole.pegs->read()) : std::nullopt,
            whole.pegs && whole.pegs->is_army_listed, whole.other, whole.board, std::move(options)};
}

Asked Question::asked() const {
    return problem ? Asked::of(*problem, Expect::either)
                   : Asked{.board = board, .other = other, .expect = Expect::either};
}

Answer answer(const Question& question, const Control& control, bool keeps_play) {
    return answer_by([&] { return first_solution(question, control); }, question, control,
                     keeps_play);
}

Answer answer_by(const std::function<Solution()>& search, const Question& question,
                 const Control& control, bool keeps_play) {
    std::string trouble;
    try {
        Answer found{search(), question};
        control.clear_progress();
        if (question.problem) {
            append(found.solution.notes, wording::name_warnings(question.problem->board));
        }
        if (!found.solution.certificate.empty()) {
            found.verdict = confirmed(question, found.solution, control, keeps_play);
        }
        if (Solution& solution = found.solution; solution.adds_verdict) {
            append(solution.notes, found.verdict.value().notes);
            append(solution.fields, found.verdict.value().fields);
        }
        return found;
    } catch (const OutOfBudget& shortage) {
        trouble = shortage.what();
    } catch (const std::bad_alloc&) {
        trouble = describe(Stop::out_of_memory);
    } catch (const Refusal& refusal) { // exit 1 would say "impossible"
        trouble = std::string("the search went wrong: ") + refusal.what();
    }
    control.clear_progress();
    return {{.notes = {trouble}}, question};
}

} // namespace pagoda
