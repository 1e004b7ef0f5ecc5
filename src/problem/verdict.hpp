// What `check` answers. The only way to a yes is through a fact of the kernel.
#pragma once

#include "io/json.hpp"
#include "problem/problem.hpp"
#include "support/exit_code.hpp"
#include "support/source.hpp"

#include <functional>

namespace pagoda {

/// A list of jumps as it was read, in the board's own coordinates.
struct Record {
    Problem problem;
    Play play;                         ///< the start, and the jumps that were legal
    Jump bad_jump = {};                ///< the one after those, if it was refused; else empty
    std::optional<Cell> bad_cell = {}; ///< the cell at fault, if one is; it may be off the board
};

/// A refusal of one item in a file.
struct MisplacedItem : Refusal {
    MisplacedItem(const std::string& message, Place place, std::size_t move)
        : Refusal(message), place(place), move(move) {}

    Place place;
    std::size_t move; ///< from 1; 0 if the item is not a move
};

enum class Proves : std::uint8_t { reachable, impossible, lower_bound };

class Verdict {
public:
    struct Error {
        std::string message;
        Place place = {};
        std::size_t jump = 0;                         ///< from 1; 0 if no jump is at fault
        std::optional<IllegalPlay::Fault> fault = {}; ///< if a play was refused
        Cell cell = {};                               ///< where, if a cell is at fault
    };

    static Verdict accepted(const Fact& fact, Proves proves);
    static Verdict rejected(Error error) { return {ExitCode::fails, std::move(error)}; }
    static Verdict unreadable(Error error) { return {ExitCode::not_judged, std::move(error)}; }
    /// For the exception being handled. A fault of our own leaves just this file unjudged.
    static Verdict of_exception();

    ExitCode code() const { return code_; }
    bool is_accepted() const { return fact_.has_value(); }
    bool is_refutation() const { return is_accepted() && proves_ == Proves::impossible; }
    /// These two are for an accepted verdict.
    const Fact& fact() const { return fact_.value(); }
    Proves proves() const { return proves_; }
    /// What was proved, in markup, with cells named as the user names them.
    std::string sentence() const;
    void set_setting(std::shared_ptr<const Problem> judged);
    void set_setting(const Problem& judged) { set_setting(std::make_shared<Problem>(judged)); }
    /// For --strict: a play is not judged if it has no goal, ignored lines or a chosen start.
    void hold_strictly(bool needs_goal = true);

    std::optional<Error> error;
    std::shared_ptr<const Problem> problem; ///< if it is about pegs
    std::string board;
    std::string region; ///< as it would be typed; empty for an army behind the line
    std::vector<std::string> rules;
    std::optional<Tally> tally;
    bool has_goal = false; ///< a play was held to a goal
    /// The goal was asked for, but the file alone chose a start that is no single vacancy.
    bool has_chosen_start = false;
    std::string start; ///< of a rejected play on a finite board, in words
    std::vector<std::string> assumed;
    std::vector<std::string> sketches; ///< as in `Asked`, for text output
    std::vector<std::size_t>
        ignored;                    ///< lines that hold something like a cell, and were not played
    std::vector<std::string> notes; ///< further lines of text output
    Fields fields;                  ///< further members of JSON output
    std::vector<std::string> excerpt;     ///< the line at fault, and the board at that moment
    std::vector<std::string> hints;       ///< flags under which a failing list would pass
    std::shared_ptr<const Record> record; ///< for a list of jumps, if `keeps_play`

private:
    Verdict(ExitCode code, std::optional<Error> error) : error(std::move(error)), code_(code) {}

    ExitCode code_;
    std::optional<Fact> fact_;
    Proves proves_ = Proves::reachable;
};

} // namespace pagoda
