// A command as plain data. Only main.cpp includes CLI11, which is slow to compile; the manual
// page and the shell completions are made from the same data.
#pragma once

#include "support/exit_code.hpp"
#include "support/flag.hpp"

namespace pagoda {

struct Command {
    std::string name;
    int order = 0; ///< --help puts the lowest first
    std::string summary;
    std::vector<std::string> examples;
    std::vector<Flags> flag_groups;
    /// Takes each value as typed: CLI11 would read "010" as 8 and −1 as a large number. May throw
    /// `Refusal`, `BadInput` or `OutOfBudget`, for exit code 1, 2 or 3.
    ExitCode (*run)(const FlagValues& given);

    /// In the order of --help: by their headings.
    Flags flags() const;
};

/// Generated: each file commands/NAME.cpp defines `Command NAME_command()`.
std::vector<Command> all_commands();
Command verify_command(); ///< which checks every theorem if none is named

/// The same in the order of --help.
std::vector<Command> ordered_commands();

/// An argument that may be given any number of times.
Flag arguments_flag(std::string name, std::string help);
Flags without(Flags flags, const std::vector<std::string>& names);

Flag format_flag(std::vector<std::string> choices = {"text", "json"});
std::string format_of(const FlagValues& given);

Flag output_flag(std::string help);
/// "-" unless -o is given. `BadInput` if it cannot be written.
std::string output_path(const FlagValues& given);

constexpr const char* exit_code_help =
    "Exit codes: 0 it holds, 1 it fails, 2 nothing was judged, 3 undecided.";

} // namespace pagoda
