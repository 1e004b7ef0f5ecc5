// Reads a list as `check` does, for the tables of these tests.
#pragma once

#include "boards/named.hpp"
#include "notation/move_list.hpp"
#include "support/bytes.hpp"
#include "support/text.hpp"

#include <boost/test/unit_test.hpp>

#include <initializer_list>
#include <string>

namespace pagoda::notation {

inline std::vector<Verdict> verdicts_on(const std::string& board, const std::string& text) {
    const CheckRequest request{
        .asked = {.board = board,
                  .pegs = PartialProblem{.board = named_board(board), .rules = MoveRules()}},
        .keeps_play = true};
    try {
        return check_move_list(Source::of_view("list", text), {}, request);
    } catch (...) {
        return {Verdict::of_exception()};
    }
}

/// The ends of each jump, in the list's own names, and what else the verdicts say:
/// "d2>d4 f3>d3 | d2>d4 rejected at 5", "d2>d4 goal ignored 1", "unreadable at 2".
inline std::string transcript(const std::string& board, const std::string& text) {
    std::vector<std::string> solutions;
    for (const Verdict& verdict : verdicts_on(board, text)) {
        std::vector<std::string> words;
        for (const Jump& path : verdict.record ? verdict.record->play.jumps : std::vector<Jump>()) {
            words.push_back(verdict.record->problem.name(path.front()) + ">" +
                            verdict.record->problem.name(path.back()));
            std::erase(words.back(), ' ');
        }
        if (verdict.error) {
            words.push_back((verdict.record ? "rejected at " : "unreadable at ") +
                            std::to_string(verdict.error->place.line));
        } else if (verdict.has_goal) {
            words.emplace_back("goal");
        }
        for (const std::size_t line : verdict.ignored) {
            words.push_back("ignored " + std::to_string(line));
        }
        solutions.push_back(join(words, " "));
    }
    return join(solutions, " | ");
}

/// A `wanted` that ends in "at" allows any line.
inline void expect(const std::string& board, const std::string& wanted,
                   std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        const std::string found = transcript(board, text);
        const std::optional<Verdict::Error> error = verdicts_on(board, text).back().error;
        BOOST_CHECK_MESSAGE(wanted.ends_with(" at") ? found.starts_with(wanted) : found == wanted,
                            "\n" << text << "\n    gave " << found
                                 << (error ? ": " + error->message : "") << "\n    not  "
                                 << wanted);
    }
}

/// The message for each of these lists must name the `cause`.
inline void expect_refusal(const std::string& board, const std::string& cause,
                           std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        const Verdict verdict = verdicts_on(board, text).back();
        const std::string message = verdict.error ? verdict.error->message : "no error";
        BOOST_CHECK_MESSAGE(!verdict.record && has_part(message, cause),
                            "\n" << text << "\n    gave " << message << "\n    not  " << cause);
    }
}

} // namespace pagoda::notation
