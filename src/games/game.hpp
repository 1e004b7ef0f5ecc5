// What a game's folder supplies. games/NAME/check.cpp defines `GameChecks NAME_checks()`, and
// games/NAME/solver/solve.cpp defines `Solver NAME_solver()`; the build finds both.
#pragma once

#include "games/certificate_parts.hpp"
#include "problem/request.hpp"
#include "support/flag.hpp"

namespace pagoda {

struct GameChecks {
    /// Throws `Refusal` to reject, `BadInput` if unreadable, `OutOfBudget` if undecided.
    using Check = std::function<Verdict(const JsonView& root, const CheckRequest& request)>;

    std::map<std::string, Check> kinds; ///< by the "kind" of a native certificate

    // The rest is for a game that states its problems in its own way.
    std::string board = {};          ///< its name for --board
    std::size_t most_dimensions = 0; ///< that may follow that name
    Flags flags = {};
    /// What those flags ask, for `Asked::other`. A whole problem may leave out no part.
    std::function<std::any(const GameBoard&, const FlagValues&, bool is_whole)> resolve = {};
};

std::vector<GameChecks> all_game_checks();

/// What `solve` is asked: a whole problem, of pegs or of another game.
struct Question {
    static Question of(const Asked& whole, FlagValues options = {});

    /// What a file must show in order to answer it, either way.
    Asked asked() const;

    std::optional<Problem> problem = {};
    bool is_army_listed = false; ///< see `PartialProblem`
    std::any other = {};         ///< see `Asked`
    std::string board = {};      ///< the name of that other game
    FlagValues options = {};     ///< the solvers' own flags
};

/// What a solver hands in. Whether it is a solution or a refutation is for the checker to say.
struct Solution {
    std::string certificate = {};        ///< empty if nothing was found
    std::vector<std::string> notes = {}; ///< lines for people, in markup
    Fields fields = {};                  ///< members of the JSON result
    bool is_partial = false;             ///< only the best found so far
    /// What the search found, as a clause. It is told if the checker runs out before it agrees.
    std::string finding = {};
    bool adds_verdict = false; ///< whose notes and fields then follow these
};

struct Solver {
    /// Solvers are tried from the lowest, until one answers.
    int order = 0;
    /// How to search. A solver is passed over if another's flags are given.
    Flags flags;
    std::vector<std::string> examples;
    /// Nothing, if the question is not of its kind.
    std::function<std::optional<Solution>(const Question&, const Control&)> solve;
    std::string heading = {}; ///< of its flags in --help
};

std::vector<Solver> all_solvers();

} // namespace pagoda
