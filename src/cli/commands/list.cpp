#include "boards/named.hpp"
#include "cli/command.hpp"
#include "io/json.hpp"
#include "suite/reports.hpp"
#include "suite/selection.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "theorems/theorems.hpp"

#include <fmt/format.h>

namespace pagoda {
namespace {

std::string board_listing(bool as_json) {
    std::vector<Fields> boards;
    std::string text;
    for (const BoardFamily& family : board_families()) {
        boards.push_back({{"name", family.pattern}, {"description", family.description}});
        text += fmt::format("{:<16} {}\n", family.pattern, family.description);
    }
    return as_json ? json_line({{"boards", boards}}) : text;
}

ExitCode run_list(const FlagValues& given) {
    const bool as_json = format_of(given) == "json";
    if (given.has("--boards")) {
        if (given.has("ID")) {
            throw BadInput("give --boards or theorems, not both");
        }
        print(board_listing(as_json));
    } else {
        const std::vector<Theorem> theorems =
            given.has("ID") ? select_claims(all_theorems(), given.all("ID")) : all_theorems();
        print(as_json ? json_listing(theorems) : text_listing(theorems));
    }
    return ExitCode::holds;
}

} // namespace

Command list_command() {
    return {"list",
            30,
            "List the theorems and their claims, or the boards",
            {"pagoda list", "pagoda list half-plane", "pagoda list --boards"},
            {{arguments_flag("ID", "Only these theorems"),
              {"--boards", "", "List the built-in boards instead"},
              format_flag()}},
            run_list};
}

} // namespace pagoda
