#include "cli/check_flags.hpp"
#include "cli/limit_flags.hpp"
#include "games/reading_flags.hpp"
#include "problem/certificate.hpp"
#include "problem/verdict_text.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/write_file.hpp"

#include <algorithm>
#include <utility>

namespace pagoda {
namespace {

constexpr std::size_t output_bytes = std::size_t{1} << 16U;
constexpr std::size_t batch_size = 4096;

/// A file may have many, so they are worded a batch at a time on all cores, and printed in bulk.
void print_verdicts(const FlagValues& given, const std::string& file,
                    const std::vector<Verdict>& verdicts) {
    const bool is_json = format_of(given) == "json";
    const bool owns_output = given.text("--output") != "-";
    const bool traces = given.has("--trace");
    const std::size_t picked = reading_request(given).solution.value_or(0);
    std::string results;
    const auto write = [&](bool is_result, const std::string& text) {
        if (!is_result || results.size() > output_bytes) {
            print(std::exchange(results, {}));
        }
        is_result ? void(results += text) : print_notes(text);
    };
    for (std::size_t first = 0; first < verdicts.size(); first += batch_size) {
        std::vector<std::string> texts(std::min(batch_size, verdicts.size() - first));
        parallel_for(texts.size(), available_cores(), [&](std::size_t i) {
            const std::size_t number = verdicts.size() > 1 ? first + i + 1 : picked;
            texts[i] = (is_json ? verdict_json : verdict_text)(file, verdicts[first + i], number);
        });
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const Verdict& verdict = verdicts[first + i];
            if (traces && verdict.record) {
                trace(*verdict.record,
                      [&](const std::string& text) { write(owns_output && !is_json, text); });
            }
            write(owns_output && (is_json || verdict.code() != ExitCode::not_judged), texts[i]);
        }
    }
    print(results);
}

void write_native(const std::string& path, const std::vector<Verdict>& verdicts) {
    if (verdicts.size() > 1) {
        throw BadInput("-o writes one certificate, and the file holds " +
                       counted(verdicts.size(), "solution") + "; pick one with --solution");
    }
    if (!verdicts.at(0).is_accepted()) {
        print_note("pagoda: " + path + " was not written, as the list was not accepted");
        return;
    }
    const auto& record = verdicts[0].record;
    if (!record) {
        throw BadInput("-o writes lists of jumps, and this is another kind of certificate");
    }
    write_file(path, write_certificate(record->problem, record->play));
}

ExitCode run_check(const FlagValues& given) {
    const bool writes = given.has("--output");
    if (writes && given.all("FILE").size() > 1) {
        throw BadInput("-o takes one file to check");
    }
    const std::string path = output_path(given);
    FileChecker checker(given);
    ExitCode worst = ExitCode::holds;
    for (const std::string& file : given.all("FILE")) {
        const std::vector<Verdict> verdicts =
            checker.verdicts([&] { return Source::open(file); }, writes || given.has("--trace"),
                             start_limits(given)); // Ctrl-C still ends the program at once
        print_verdicts(given, file, verdicts);
        for (const Verdict& verdict : verdicts) {
            worst = std::max(worst, verdict.code());
        }
        if (writes) {
            write_native(path, verdicts);
        }
    }
    return worst;
}

} // namespace

Command check_command() {
    return {"check",
            50,
            "Validate a certificate or a list of moves",
            {"pagoda check certificates/armies/conway/level-4.json",
             "pagoda check moves.txt --board conway --level 4",
             "pagoda check moves.txt --board english --vacate d4 --finish d4",
             "pagoda check moves.csv --board triangle:5 --trace -o certificate.json"},
            {{arguments_flag("FILE", "Files to check; - is standard input").required()},
             check_flags(),
             {{"--trace", "", "Show the board after every jump"},
              output_flag("Write the accepted list as a native certificate"),
              format_flag()},
             limit_flags()},
            run_check};
}

} // namespace pagoda
