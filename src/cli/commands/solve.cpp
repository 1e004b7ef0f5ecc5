#include "cli/limit_flags.hpp"
#include "cli/solve_files.hpp"
#include "games/finite/solver/player.hpp"
#include "games/flags.hpp"
#include "games/reading_flags.hpp"
#include "games/solver/save.hpp"
#include "notation/list_writer.hpp"
#include "suite/selection.hpp"
#include "support/lists.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"

#include <unistd.h>

namespace pagoda {
namespace {

Flag files_flag() {
    return arguments_flag("FILE", "Theorem files, whose missing certificates are to be found");
}

Flags solver_flags() {
    Flags all;
    for (const Solver& solver : all_solvers()) {
        for (const Flag& flag : solver.flags) {
            all.push_back(flag.under(solver.heading));
        }
    }
    return all;
}

std::string solve_summary(const Answer& answer, const std::vector<std::string>& assumed,
                          const std::vector<std::string>& sketches, const std::string& format) {
    const std::string outcome = answer.result();
    const std::string statement = answer.verdict ? answer.verdict->sentence() : "";
    const Solution& solution = answer.solution;
    auto notes = each(solution.notes, [](const auto& note) { return printable(plain_text(note)); });
    if (format == "json") {
        Fields fields{{"result", outcome},
                      {"statement", plain_text(statement)},
                      {"notes", notes},
                      {"assumed", assumed}};
        if (answer.verdict && answer.verdict->tally) {
            fields.emplace_back("moves", answer.verdict->tally->moves);
        }
        fields.insert(fields.end(), solution.fields.begin(), solution.fields.end());
        return json_line(fields);
    }
    for (const std::string& assumption : assumed) {
        notes.push_back("assumed: " + printable(assumption));
    }
    notes.insert(notes.end(), sketches.begin(), sketches.end());
    if (!statement.empty()) {
        notes.insert(notes.begin(), printable(plain_text(statement)));
    }
    return outcome + ": " + join(notes, "\n  ") + "\n";
}

/// So that a long search does not end at a notation that cannot be written.
void expect_list(const Asked& asked, const FlagValues& options, const std::string& notation) {
    if (!asked.pegs || options.has("--minimal")) {
        throw BadInput("--notation writes a play of pegs, and the answer here is something else");
    }
    cell_namer(asked.pegs->board, notation);
}

/// Where the list of --after ends, if that is given.
std::optional<GameSoFar> game_so_far(const FlagValues& given, const Asked& asked,
                                     const Control& control) {
    if (const auto path = given.text("--after")) {
        CheckRequest request = reading_request(given);
        request.asked = asked;
        request.control = control;
        return GameSoFar(*path, request);
    }
    for (const auto& [flag, values] : given.only(reading_flags()).typed) {
        if (flag != "--notation") {
            throw BadInput(flag + " says how to read the list of --after, and there is none");
        }
    }
    return std::nullopt;
}

/// The play as people read it, in place of its certificate, if that can be done.
void put_as_list(Answer& found, const std::optional<std::string>& notation) {
    Solution& solution = found.solution;
    std::optional<WrittenList> list;
    run_within_budget([&] { list = write_move_list(*found.verdict->record, notation); });
    if (!list) {
        solution.notes.emplace_back(
            "No list of moves could be read back as this play, so it is written as a certificate.");
        return;
    }
    solution.certificate = list->text;
    if (!list->flags.empty()) {
        solution.notes.push_back("To read the list, `check` needs " + list->flags + ".");
    }
}

ExitCode run_solve_files(const FlagValues& given) {
    for (const std::string& file : given.all("FILE")) {
        if (!is_theorem_file(file)) {
            throw BadInput(in_quotes(file) + " is no theorem file, whose name ends in .toml; a " +
                           "problem is stated by flags, as in --board english");
        }
    }
    Flags allowed = search_flags();
    append(allowed, Flags{files_flag(), format_flag()});
    if (given.only(allowed).typed != given.typed) {
        throw BadInput("a theorem file states its problems and names its certificates; beside it, "
                       "give only limits, --seed and --format");
    }
    return solve_theorem_files(given.all("FILE"), start_search(given), format_of(given) == "json");
}

ExitCode run_solve(const FlagValues& given) {
    if (given.has("FILE")) {
        return run_solve_files(given);
    }
    const FlagValues options = given.only(solver_flags());
    const std::string path = output_path(given);
    const Control control = start_search(given);
    // A game so far has a start of its own, and perhaps a goal.
    const Asked asked =
        resolve({given.only(problem_flags())},
                given.has("--after") ? std::nullopt : std::optional(Expect::either));
    const std::optional<std::string> notation = given.text("--notation");
    if (notation) {
        expect_list(asked, options, *notation);
    }
    const bool is_for_reader =
        !given.has("--output") && format_of(given) == "text" && isatty(STDOUT_FILENO) == 1;
    const std::optional<GameSoFar> so_far = game_so_far(given, asked, control);
    Answer found = answer_player(asked, so_far, options, control, is_for_reader || notation);
    bool has_evidence = found.verdict.has_value();
    const bool is_play =
        has_evidence && found.verdict->record && found.verdict->proves() == Proves::reachable;
    if (is_play && !found.verdict->record->play.jumps.empty()) {
        put_as_list(found, notation);
    } else if (is_for_reader && has_evidence && (is_play || found.code() == ExitCode::fails)) {
        found.solution.notes.emplace_back("-o FILE writes the certificate.");
        has_evidence = false;
    }
    if (has_evidence) {
        save_answer(path, found, control);
    }
    const std::string summary = solve_summary(found, so_far ? so_far->assumed : asked.assumed,
                                              asked.sketches, format_of(given));
    if (path == "-" && (has_evidence || format_of(given) == "text")) {
        print_notes(summary);
    } else {
        print(summary);
    }
    return found.code();
}

} // namespace

Command solve_command() {
    Command command{
        "solve",
        70,
        "Find a certificate: that a goal can be reached, or that it cannot",
        {"pagoda solve paper.toml"},
        {{files_flag()},
         problem_flags(),
         search_flags(),
         {output_flag("Write the certificate here, not to standard output"), format_flag(),
          Flag{"--after", "FILE", "Start where this list of moves ends"}.under(finite_heading)},
         solver_flags(),
         reading_flags()},
        run_solve};
    for (const Solver& solver : all_solvers()) {
        append(command.examples, solver.examples);
    }
    for (Flag& flag : command.flag_groups.back()) {
        if (flag.name == "--notation") {
            flag.help = "Write the solution as a list of moves, with cells named so; the list of "
                        "--after is read so too, if it can be";
        } else {
            flag.heading = "To read the list of --after";
        }
    }
    return command;
}

} // namespace pagoda
