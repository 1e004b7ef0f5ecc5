#include "cli/check_options.hpp"
#include "cli/limit_options.hpp"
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

struct CheckArguments {
    std::vector<std::string> files;
    CheckOptions reading;
    SearchOptions limits;
    bool traces = false;
    std::optional<std::string> output;
    std::string format;
};

/// A file may have many, so they are worded a batch at a time on all cores, and printed in bulk.
void print_verdicts(const CheckArguments& arguments, const std::string& file,
                    const std::vector<Verdict>& verdicts) {
    const bool is_json = arguments.format == "json";
    const bool owns_output = arguments.output != "-";
    const auto picked = arguments.reading.picked();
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
            if (arguments.traces && verdict.record) {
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

ExitCode run_check(CheckArguments& arguments) {
    if (arguments.output) {
        if (arguments.files.size() > 1) {
            throw BadInput("-o takes one file to check");
        }
        check_writable(*arguments.output);
    }
    ExitCode worst = ExitCode::holds;
    for (const std::string& file : arguments.files) {
        const std::vector<Verdict> verdicts = arguments.reading.verdicts(
            [&] { return Source::open(file); }, arguments.traces || arguments.output,
            arguments.limits.limits()); // Ctrl-C still ends the program at once
        print_verdicts(arguments, file, verdicts);
        for (const Verdict& verdict : verdicts) {
            worst = std::max(worst, verdict.code());
        }
        if (arguments.output) {
            write_native(*arguments.output, verdicts);
        }
    }
    return worst;
}

} // namespace

Command check_command() {
    const auto arguments = std::make_shared<CheckArguments>();
    Command command{
        "check",
        50,
        "Validate a certificate or a list of moves",
        {"pagoda check certificates/armies/conway/level-4.json",
         "pagoda check moves.txt --board conway --level 4",
         "pagoda check moves.txt --board english --vacate d4 --finish d4",
         "pagoda check moves.csv --board triangle:5 --trace -o certificate.json"},
        {list_option("FILE", "", "Files to check; - is standard input", arguments->files)
             .required()},
        [=] { return run_check(*arguments); }};
    command.add(arguments->reading.options());
    command.add({flag_option("--trace", "Show the board after every jump", arguments->traces),
                 text_option("-o,--output", "PATH",
                             "Write the accepted list as a native certificate", arguments->output),
                 format_option(arguments->format)});
    command.add(arguments->limits.limit_options());
    return command;
}

} // namespace pagoda
