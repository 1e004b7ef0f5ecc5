#include "cli/command.hpp"

#include "support/flag.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {

Option Option::required() const {
    Option option = *this;
    option.is_required = true;
    return option;
}

Option flag_option(std::string names, std::string help, bool& target) {
    return {std::move(names),
            "",
            std::move(help),
            Option::Count::flag,
            [&target](const std::string&) { target = true; },
            {}};
}

Option text_option(std::string names, std::string value_name, std::string help,
                   std::optional<std::string>& target) {
    return {std::move(names),
            std::move(value_name),
            std::move(help),
            Option::Count::one,
            [&target](const std::string& text) { target = text; },
            {}};
}

Option list_option(std::string names, std::string value_name, std::string help,
                   std::vector<std::string>& target) {
    return {std::move(names),
            std::move(value_name),
            std::move(help),
            Option::Count::many,
            [&target](const std::string& text) { target.push_back(text); },
            {}};
}

Option integer_option(std::string names, std::string value_name, std::string help,
                      std::optional<std::int64_t>& target, std::int64_t least, std::int64_t most) {
    Option option{
        std::move(names), std::move(value_name), std::move(help), Option::Count::one, {}, {}};
    option.store = [&target, least, most, name = option.long_name()](const std::string& text) {
        target = parse_bounded(text, least, most, name);
    };
    return option;
}

Option word_option(std::string names, std::string help, std::vector<std::string> choices,
                   std::function<void(const std::string&)> store) {
    Option option{std::move(names),  join(choices, "|"), std::move(help), Option::Count::one, {},
                  std::move(choices)};
    option.store = [store = std::move(store),
                    flag =
                        Flag{option.long_name(), "", "", option.choices}](const std::string& text) {
        flag.expect_choice(text);
        store(text);
    };
    return option;
}

Option choice_option(std::string names, std::string help, std::vector<std::string> choices,
                     std::string& target) {
    target = choices.front();
    return word_option(std::move(names), std::move(help), std::move(choices),
                       [&target](const std::string& text) { target = text; });
}

Option format_option(std::string& target, std::vector<std::string> choices) {
    return choice_option("--format", "How to print the results", std::move(choices), target);
}

std::vector<Command> ordered_commands() {
    std::vector<Command> commands = all_commands();
    std::ranges::stable_sort(commands, {}, &Command::order);
    return commands;
}

} // namespace pagoda
