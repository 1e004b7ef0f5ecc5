#include "cli/command.hpp"

#include "support/lists.hpp"
#include "support/write_file.hpp"

namespace pagoda {

Flags Command::flags() const {
    Flags all;
    for (const Flags& group : flag_groups) {
        append(all, group);
    }
    std::ranges::stable_sort(all, {}, &Flag::heading);
    return all;
}

std::vector<Command> ordered_commands() {
    std::vector<Command> commands = all_commands();
    std::ranges::stable_sort(commands, {}, &Command::order);
    return commands;
}

Flag arguments_flag(std::string name, std::string help) {
    return {std::move(name), "", std::move(help), {}, true};
}

Flags without(Flags flags, const std::vector<std::string>& names) {
    std::erase_if(flags, [&](const Flag& flag) { return std::ranges::count(names, flag.name); });
    return flags;
}

Flag format_flag(std::vector<std::string> choices) {
    return Flag::choice("--format", "How to print the results", std::move(choices));
}

std::string format_of(const FlagValues& given) { return given.text("--format").value_or("text"); }

Flag output_flag(std::string help) { return {"-o,--output", "PATH", std::move(help)}; }

std::string output_path(const FlagValues& given) {
    const std::string path = given.text("--output").value_or("-");
    check_writable(path);
    return path;
}

} // namespace pagoda
