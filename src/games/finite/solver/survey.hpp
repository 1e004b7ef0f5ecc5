// Whole families of problems from one vacancy to one survivor. Each is solved, and its result
// checked, as by `solve`.
#pragma once

#include "games/solver/answer.hpp"
#include "support/part.hpp"

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace pagoda {

struct SurveyRow {
    struct Entry {
        std::string column;
        Json json;
        std::string text;
    };

    std::vector<Entry> entries;
    bool is_decided = true;
    bool is_solvable = false;
    bool is_freely_solvable = false;
    /// Each with the name of its file, if the survey keeps them.
    std::vector<std::pair<std::string, Answer>> answers = {};
};

struct Survey {
    MoveRules rules;
    Part shard;
    std::optional<double> seconds_each; ///< the most for one problem
    std::optional<std::string> folder;  ///< in which to keep the certificates
    Control control;
    /// Is given the rows in their order, one at a time, as they are ready.
    std::function<void(const SurveyRow&)> report;

    /// A row for each vacancy and finish, up to the symmetries of the board and its moves.
    /// Returns how many were not begun when the budget ran out.
    std::size_t of_board(const Board& board) const;

    /// A row for each graph of a graph6 file, or of "-", which is read as the rows are needed.
    /// False if the budget ran out before its end.
    bool of_graphs(const std::string& path) const;
};

} // namespace pagoda
