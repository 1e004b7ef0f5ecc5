#include "cli/peg_problem.hpp"

#include "support/output.hpp"

#include <algorithm>

namespace pagoda {

Asked resolve_pegs(const FlagValues& given, std::optional<Expect> expect) {
    ProblemFlags flags{given.only(peg_flags())};
    flags.may_ask_any_game = false;
    return resolve(flags, expect);
}

void print_assumptions(const Asked& asked) {
    for (const std::string& assumption : asked.assumed) {
        print_note("assumed: " + assumption);
    }
    std::ranges::for_each(asked.sketches, [](const std::string& line) { print_note(line); });
}

} // namespace pagoda
