// What a file is asked to show, and how that meets what the file says of itself. What was asked
// never gives way to the file.
#pragma once

#include "problem/conventions.hpp"
#include "problem/partial_problem.hpp"
#include "support/control.hpp"

#include <any>

namespace pagoda {

/// The answer that is wanted.
enum class Expect : std::uint8_t { reachable, impossible, either };

/// A problem of any game, or none, and the answer that is wanted.
struct Asked {
    static Asked of(const Problem& problem, std::optional<Expect> expect = {});

    /// `BadInput` for a file that is about the board `stated`, which is not the one asked about.
    [[noreturn]] void refuse_board(const std::string& stated) const;
    /// Refuses an answer of the kind that was not asked for.
    void require_answer(bool is_refutation) const;

    /// The problem of a game without pegs, if one is asked; `stated` is as for `refuse_board`.
    template <class Own> const Own* other_as(const std::string& stated) const {
        if (pegs || (other.has_value() && other.type() != typeid(Own))) {
            refuse_board(stated);
        }
        return std::any_cast<Own>(&other);
    }

    std::string board = {}; ///< as the user named it
    std::optional<PartialProblem> pegs = {};
    std::any other = {}; ///< in a type of that game's own
    std::optional<Expect> expect = {};
    Symbols symbols = {}; ///< of every picture
    /// How the pictures and board files were taken. Tell the user.
    std::vector<std::string> assumed = {};
    std::vector<std::string> sketches = {}; ///< lines that show each picture as it was read
};

struct CheckRequest {
    Asked asked = {};
    Conventions conventions = {};             ///< how to read a list that is not native
    std::optional<std::size_t> solution = {}; ///< the only one to judge, from 1
    bool is_strict = false;                   ///< see `Verdict::hold_strictly`
    Control control = {};
    /// The limits do not cut a replay short, so that a play that a search found is never lost.
    bool finishes_play = false;
    bool keeps_play = false; ///< fill in `Verdict::record`, at a cost in memory
};

/// The rules that were asked for, or else `stated`. `BadInput` if those in the file are looser.
MoveRules rules_to_play(const std::optional<MoveRules>& stated, const Asked& asked);

/// The problem that a play must solve: both goals, and the start that was asked for, if any. The
/// names are those of the file, if it has its own.
Problem problem_to_solve(const Problem& stated, const Asked& asked,
                         const std::optional<CellNames>& names = {});

/// The problem that a refutation must rule out: its own, under rules at least as loose as those
/// asked for. Refuses if another start or goal was asked about.
Problem problem_to_refute(const Problem& stated, const Asked& asked);

} // namespace pagoda
