#include "cli/problem_options.hpp"

#include "support/output.hpp"

#include <algorithm>

namespace pagoda {

std::vector<Option> options_for(const std::vector<Flag>& flags, FlagValues& values) {
    std::vector<Option> options;
    for (const Flag& flag : flags) {
        const auto store = [&values, name = flag.name](const std::string& text) {
            values.typed[name].push_back(text);
        };
        options.push_back({flag, store});
    }
    return options;
}

std::vector<Option> problem_options(ProblemFlags& flags, const std::vector<std::string>& without) {
    flags.may_ask_any_game = false;
    std::vector<Flag> offered = peg_flags();
    std::erase_if(offered,
                  [&](const Flag& flag) { return std::ranges::count(without, flag.name) > 0; });
    return options_for(offered, flags);
}

void print_assumptions(const Asked& asked) {
    for (const std::string& assumption : asked.assumed) {
        print_note("assumed: " + assumption);
    }
    std::ranges::for_each(asked.sketches, [](const std::string& line) { print_note(line); });
}

} // namespace pagoda
