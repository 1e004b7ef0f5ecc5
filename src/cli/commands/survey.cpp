#include "games/finite/solver/survey.hpp"

#include "cli/limit_flags.hpp"
#include "cli/peg_problem.hpp"
#include "support/lists.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

/// No entry holds a quotation mark: neither a cell's name nor graph6 has one.
std::string table_line(const std::vector<std::string>& entries, bool is_csv) {
    std::vector<std::string> columns;
    for (const std::string& entry : entries) {
        const bool needs_quotes = entry.find(',') != std::string::npos;
        columns.push_back(!is_csv        ? fmt::format("{:<15}", entry)
                          : needs_quotes ? '"' + entry + '"'
                                         : entry);
    }
    return std::string(trim(join(columns, is_csv ? "," : " "))) + "\n";
}

std::string row_text(const SurveyRow& row, const std::string& format, bool is_first) {
    Fields fields;
    std::vector<std::string> names;
    std::vector<std::string> entries;
    for (const auto& [column, json, text] : row.entries) {
        fields.emplace_back(column, json);
        names.push_back(column);
        entries.push_back(text);
    }
    if (format == "json") {
        return json_line(fields);
    }
    return (is_first ? table_line(names, format == "csv") : "") +
           table_line(entries, format == "csv");
}

struct SurveyTotals {
    std::size_t rows = 0;
    std::size_t solvable = 0;
    std::size_t freely_solvable = 0;
    std::size_t undecided = 0;

    void add(const SurveyRow& row) {
        ++rows;
        solvable += row.is_solvable ? 1 : 0;
        freely_solvable += row.is_freely_solvable ? 1 : 0;
        undecided += row.is_decided ? 0 : 1;
    }

    std::string sentence(bool is_of_graphs) const {
        return (is_of_graphs ? fmt::format("{}: {} solvable, {} from every hole",
                                           counted(rows, "graph"), solvable, freely_solvable)
                             : fmt::format("{} up to symmetry: {} solved, {} impossible",
                                           counted(rows, "problem"), solvable,
                                           rows - solvable - undecided)) +
               (undecided > 0 ? fmt::format(", {} undecided", undecided) : "");
    }
};

void make_folder(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        throw BadInput("--keep: cannot make the folder " + path + ": " + error.message());
    }
}

ExitCode run_survey(const FlagValues& given) {
    const std::optional<std::string> graphs = given.text("--graphs");
    const std::optional<std::string> shard = given.text("--shard");
    if (graphs.has_value() == given.has("--board")) {
        throw BadInput("give either --board or --graphs");
    }
    SurveyTotals totals;
    Survey survey{MoveRules::parse(given.text("--rules").value_or("plain")),
                  shard ? Part::parse(*shard, "--shard", 1'000'000) : Part(),
                  seconds_of(given, "--time-limit-each"),
                  given.text("--keep"),
                  start_search(given),
                  {}};
    survey.report = [&](const SurveyRow& row) {
        survey.control.clear_progress();
        print(row_text(row, format_of(given), totals.rows == 0));
        totals.add(row);
    };
    if (survey.folder) {
        make_folder(*survey.folder);
    }
    bool is_whole = true;
    if (graphs) {
        is_whole = survey.of_graphs(*graphs);
    } else {
        const Asked asked = resolve_pegs(given);
        print_assumptions(asked);
        const std::size_t not_begun = survey.of_board(pegs_of(asked).board);
        totals.rows += not_begun;
        totals.undecided += not_begun;
    }
    survey.control.clear_progress();
    const bool is_decided = is_whole && totals.undecided == 0;
    const std::optional<Stop> stop = is_decided ? std::nullopt : survey.control.stopped();
    const std::string summary = totals.sentence(graphs.has_value()) +
                                (stop ? "; " + describe(*stop) : "") +
                                (is_whole ? "" : "; the rest of the file was not read");
    format_of(given) == "text" ? print(summary + "\n") : print_note(summary);
    return is_decided ? ExitCode::holds : ExitCode::undecided;
}

} // namespace

Command survey_command() {
    const auto is_offered = [](const Flag& flag) {
        return flag.name == "--board" || flag.name == "--rules";
    };
    return {"survey",
            75,
            "Settle every problem from one vacancy to one survivor, on a board or on graphs",
            {"pagoda survey --board english",
             "pagoda survey --board triangle:6 --format csv --keep triangle",
             "nauty-geng -c 7 | pagoda survey --graphs - --shard 1/4 --format json"},
            {filtered(peg_flags(), is_offered),
             {{"--graphs", "FILE", "Graphs in graph6, one to a line; - is standard input"},
              {"--shard", "I/N", "Take only part I of N of the problems or graphs"},
              {"--keep", "DIR", "Write each certificate into this folder"},
              seconds_flag("--time-limit-each", "Give up on one problem after this long"),
              format_flag({"text", "json", "csv"})},
             search_flags()},
            run_survey};
}

} // namespace pagoda
