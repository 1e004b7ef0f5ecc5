#include "support/flag.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace pagoda {

Flag Flag::choice(std::string name, std::string help, std::vector<std::string> choices) {
    return {std::move(name), join(choices, "|"), std::move(help), std::move(choices)};
}

Flag Flag::under(std::string title) const {
    Flag flag = *this;
    flag.heading = std::move(title);
    return flag;
}

Flag Flag::required() const {
    Flag flag = *this;
    flag.is_required = true;
    return flag;
}

void Flag::expect_choice(const std::string& text) const {
    if (!choices.empty() && std::ranges::count(choices, text) == 0) {
        throw BadInput(name + " must be one of " + join(choices, ", ") + ", not " +
                       in_quotes(text) + suggestion(text, choices));
    }
}

FlagValues FlagValues::only(const Flags& flags) const {
    FlagValues some{{}, folder};
    for (const Flag& flag : flags) {
        if (const auto found = typed.find(flag.long_name()); found != typed.end()) {
            some.typed.insert(*found);
        }
    }
    return some;
}

std::vector<std::string> FlagValues::all(const std::string& name) const {
    return has(name) ? typed.at(name) : std::vector<std::string>();
}

std::optional<std::string> FlagValues::text(const std::string& name) const {
    return has(name) ? std::optional(typed.at(name).back()) : std::nullopt;
}

std::optional<Argument> FlagValues::argument(const std::string& name) const {
    return has(name) ? std::optional(Argument(*text(name), folder)) : std::nullopt;
}

std::optional<std::int64_t> FlagValues::number(const std::string& name, std::int64_t least,
                                               std::int64_t most) const {
    return has(name) ? std::optional(parse_bounded(*text(name), least, most, name)) : std::nullopt;
}

} // namespace pagoda
