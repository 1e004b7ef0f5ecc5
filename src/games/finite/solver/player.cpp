#include "games/finite/solver/player.hpp"

#include "games/finite/solver/solve.hpp"

namespace pagoda {
namespace {

/// Advice is not worth a long search. It is cut short by a count of polls, and not by the clock,
/// so that it does not depend on the machine.
class Adviser {
public:
    Adviser(const Problem& problem, const Control& control)
        : problem_(problem), brief_(control),
          polls_left_(1500 + (20 * std::ssize(problem.board.cells()))) {
        problem_.goal = {{}, {}, 1};
        brief_.jobs = 1;
        brief_.is_cancelled = [this] { return --polls_left_ < 0; };
    }
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;
    ~Adviser() = default;

    bool leaves_one_peg() const {
        return answer_finite(problem_, {{.method = states::Method::beam}}, brief_).code() ==
               ExitCode::holds;
    }

    /// One from which a single peg can be left.
    std::optional<Cell> good_vacancy() {
        for (const Cell& hole : problem_.board.cells()) {
            if (brief_.should_stop()) {
                break;
            }
            problem_.army = other_cells(problem_.board, {hole});
            if (leaves_one_peg()) {
                return hole;
            }
        }
        return std::nullopt;
    }

private:
    Problem problem_;
    Control brief_;
    std::ptrdiff_t polls_left_;
};

/// A lost game may be lost only for a start or a goal that the player did not choose.
std::optional<std::string> advice(const Problem& problem, bool has_usual_start, bool has_usual_goal,
                                  const Control& control) {
    if (has_usual_goal && !problem.goal.cells.empty() &&
        Adviser(problem, control).leaves_one_peg()) {
        return "That goal is only the default. One peg can be left on another cell: try --finish "
               "any.";
    }
    if (!has_usual_start) {
        return std::nullopt;
    }
    const bool wants_any_peg = has_usual_goal || problem.goal == Goal{{}, {}, 1};
    const auto hole = wants_any_peg ? Adviser(problem, control).good_vacancy() : std::nullopt;
    return "That start is only the default. " +
           (hole ? "One peg can be left from another hole: try --vacate " +
                       cell_name(*hole, problem.board) + " --finish any."
                 : "--vacate gives another, and `pagoda survey` tries every hole.");
}

} // namespace

Answer answer_player(const Asked& asked, const std::optional<GameSoFar>& so_far,
                     const FlagValues& options, const Control& control, bool keeps_play) {
    Question question = so_far ? Question{.problem = so_far->now(), .options = options}
                               : Question::of(asked, options);
    if (question.problem && (options.has("--fewest-left") || options.has("--most-left"))) {
        if (asked.pegs->goal && !asked.pegs->has_usual_goal) {
            throw BadInput(
                "--fewest-left and --most-left find the last position, so they take no goal");
        }
        question.problem->goal = {};
    }
    Answer found = answer(question, control, keeps_play);
    if (found.code() != ExitCode::fails || !question.problem) {
        return found;
    }
    if (so_far) {
        so_far->name_losing_jump(found.solution, control);
    }
    if (const auto note =
            advice(*question.problem, asked.pegs->has_usual_start,
                   so_far ? so_far->has_usual_goal : asked.pegs->has_usual_goal, control)) {
        found.solution.notes.push_back(*note);
    }
    return found;
}

} // namespace pagoda
