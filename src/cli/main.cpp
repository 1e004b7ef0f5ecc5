// Parses the command line, runs one command, and turns every ending into an exit code.
#include "cli/command.hpp"
#include "problem/verdict_text.hpp"
#include "support/lists.hpp"
#include "support/output.hpp"
#include "support/shown_error.hpp"
#include "support/signals.hpp"
#include "support/text.hpp"

#include <CLI/CLI.hpp>
#include <gmp.h>
#include <unistd.h>

#include <algorithm>

namespace pagoda {
namespace {

/// Ends a word that CLI11 must not take apart. No argument of a program can hold it.
constexpr char word_guard = '\0';

void add_flag(CLI::App& parser, const Flag& flag, FlagValues& given) {
    const auto store = [&given, flag](const CLI::results_t& values) {
        for (std::string value : values) {
            std::erase(value, word_guard);
            flag.expect_choice(value);
            given.typed[flag.long_name()].push_back(value);
        }
        return true;
    };
    // Versions of CLI11 spell their own heading differently.
    const std::string group =
        flag.heading.empty() ? parser.get_help_ptr()->get_group() : flag.heading;
    if (!flag.takes_value()) {
        parser.add_flag_callback(
                  flag.name, [store] { store({""}); }, flag.help)
            ->disable_flag_override()
            ->group(group);
        return;
    }
    CLI::Option* const added = parser.add_option(flag.name, CLI::callback_t(store), flag.help);
    added->type_name(flag.value_name)->required(flag.is_required)->group(group);
    if (flag.is_repeatable) {
        added->expected(1, flag.is_argument() ? -1 : 1)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
            ->allow_extra_args(flag.is_argument());
    }
}

void add_command(CLI::App& app, const Command& command, FlagValues& given) {
    CLI::App* const parser = app.add_subcommand(command.name, command.summary);
    parser->footer("Examples:\n  " + join(command.examples, "\n  ") + "\n\n" + exit_code_help);
    for (const Flag& flag : command.flags()) {
        add_flag(*parser, flag, given);
    }
}

/// A hint for the first word that is neither a command nor one of its flags.
std::string usage_hint(const std::vector<Command>& commands,
                       const std::vector<std::string>& words) {
    const auto command = std::ranges::find(commands, words.at(0), &Command::name);
    if (command == commands.end()) {
        return suggestion(words[0], each(commands, &Command::name));
    }
    const std::vector<std::string> known = each(command->flags(), &Flag::long_name);
    for (const std::string& word : words) {
        const std::string flag = word.substr(0, word.find('='));
        if (flag.starts_with("--") && std::ranges::count(known, flag) == 0) {
            return suggestion(flag, known);
        }
    }
    return "";
}

/// CLI11 would give a flag whose value is missing the next word, whatever that is.
void expect_values(const Flags& flags, const std::vector<std::string>& words) {
    const auto flag_named = [&](const std::string& word) {
        return std::ranges::find_if(flags, [&](const Flag& flag) {
            return !flag.is_argument() &&
                   std::ranges::count(split(flag.name, ','), word.substr(0, word.find('='))) > 0;
        });
    };
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        const auto flag = flag_named(*word);
        if (flag == flags.end() || !flag->takes_value()) {
            continue;
        }
        const std::size_t sign = word->find('=');
        if (sign == std::string::npos
                ? word + 1 != words.end() && flag_named(*++word) != flags.end()
                : sign + 1 == word->size()) {
            throw BadInput(flag->long_name() + " needs a value; see --help");
        }
    }
}

/// CLI11 takes them backwards. It would take a formula such as "-s < 0" for a flag, "[a]" for a
/// list, and "++", "%%" and "{}" for marks of its own.
std::vector<std::string> for_parser(std::vector<std::string> words) {
    const bool has_formula = !words.empty() && words[0] == "prove";
    for (std::string& word : words) {
        if (has_formula && word.starts_with('-') && !word.starts_with("--") && word != "-h" &&
            word != "-") {
            word.insert(0, " ");
        } else if (!word.empty() && is_one_of(word[0], "[+%{")) {
            word += word_guard;
        }
    }
    return {words.rbegin(), words.rend()};
}

ExitCode run_program(const std::vector<std::string>& words) {
    const std::vector<Command> commands = ordered_commands();
    FlagValues given;
    CLI::App app("Checks proofs and solutions of peg-jumping games, exactly.", "pagoda");
    app.set_version_flag("--version", "pagoda " PAGODA_VERSION);
    app.require_subcommand(0, 1);
    for (const Command& command : commands) {
        add_command(app, command, given);
        if (!words.empty() && words[0] == command.name) {
            expect_values(command.flags(), words);
        }
    }
    app.footer(
        std::string("Examples:\n  pagoda verify-all\n  pagoda explain half-plane/unreachable\n"
                    "  pagoda check moves.txt --board english\n"
                    "  pagoda solve --board conway --level 4\n\n") +
        exit_code_help);
    try {
        app.parse(for_parser(words));
    } catch (const CLI::CallForVersion&) {
        print(app.version() + "\n");
        return ExitCode::holds;
    } catch (const CLI::Success&) {
        print(app.help());
        return ExitCode::holds;
    } catch (const CLI::ParseError& error) {
        const std::string hint = usage_hint(commands, words);
        throw BadInput(error.what() + (hint.empty() ? "; see --help" : hint));
    }
    for (const Command& command : commands) {
        if (app.got_subcommand(command.name)) {
            return command.run(given);
        }
    }
    print_notes(app.help());
    return ExitCode::not_judged;
}

// GMP cannot unwind from a failed allocation, and by default it aborts.
void* allocated_or_exit(void* memory) {
    if (memory == nullptr) {
        std::fputs("pagoda: out of memory\n", stderr);
        _exit(static_cast<int>(ExitCode::undecided));
    }
    return memory;
}

void make_failures_reportable() {
    mp_set_memory_functions([](std::size_t size) { return allocated_or_exit(std::malloc(size)); },
                            [](void* old, std::size_t, std::size_t size) {
                                return allocated_or_exit(std::realloc(old, size));
                            },
                            nullptr);
    report_fatal_signals();
}

int complain(const std::string& message, ExitCode code) {
    print_note("pagoda: " + message);
    return static_cast<int>(code);
}

} // namespace
} // namespace pagoda

int main(int argc, char** argv) {
    using namespace pagoda;
    try {
        make_failures_reportable();
        return static_cast<int>(run_program({argv + 1, argv + argc}));
    } catch (const ShownError& error) {
        const int code = complain(error.what(), ExitCode::not_judged);
        std::ranges::for_each(error.excerpt,
                              [](const std::string& line) { print_note("  " + line); });
        return code;
    } catch (const ClosedPipe&) {
        return static_cast<int>(ExitCode::not_judged);
    } catch (const OutOfBudget& shortage) {
        return complain(std::string("undecided: ") + shortage.what(), ExitCode::undecided);
    } catch (const std::exception&) {
        const Verdict failure = Verdict::of_exception();
        return complain(message_of(failure), failure.code());
    } catch (...) {
        return complain("internal error", ExitCode::not_judged);
    }
}
