#include "cli/command.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <utility>

namespace pagoda {
namespace {

/// One line of roff that is only text, even if it starts with a full stop.
std::string roff_line(const std::string& text) {
    std::string line = "\\&";
    for (const char letter : text) {
        line += letter == '-' ? "\\-" : (letter == '\\' ? "\\e" : std::string(1, letter));
    }
    return line + "\n";
}

std::string manual_section(const Command& command) {
    std::string text =
        ".SS " + roff_line("pagoda " + command.name) + roff_line(command.summary + ".");
    std::string heading;
    for (const Flag& flag : command.flags()) {
        if (std::exchange(heading, flag.heading) != flag.heading) {
            text += ".PP\n.I " + roff_line(heading);
        }
        text += ".TP\n.B " + roff_line(join(split(flag.name, ','), ", ") + " " + flag.value_name) +
                roff_line(flag.help);
    }
    text += ".PP\nExamples:\n.RS\n.EX\n";
    for (const std::string& example : command.examples) {
        text += roff_line(example);
    }
    return text + ".EE\n.RE\n";
}

ExitCode print_manual(const FlagValues& /*given*/) {
    std::string text = ".\\\" -*- coding: UTF-8 -*-\n.TH PAGODA 1\n.SH NAME\n"
                       "pagoda \\- check proofs and solutions of peg-jumping games, exactly\n"
                       ".SH SYNOPSIS\n.B pagoda\n.I command\n[\\fIoptions\\fR]\n.SH COMMANDS\n";
    for (const Command& command : ordered_commands()) {
        text += manual_section(command);
    }
    print(text + ".SH EXIT STATUS\n" + roff_line(exit_code_help) +
          ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns off colour and progress lines.\n");
    return ExitCode::holds;
}

} // namespace

Command manual_command() {
    return {"manual", 200, "Print the manual page", {"pagoda manual | man -l -"}, {}, print_manual};
}

} // namespace pagoda
