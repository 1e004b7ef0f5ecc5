#include "cli/command.hpp"
#include "suite/tables/layout.hpp"
#include "support/output.hpp"

namespace pagoda {
namespace {

constexpr std::int64_t default_table_rows = 7;
constexpr std::int64_t max_table_rows = 100'000;

ExitCode run_table(const FlagValues& given) {
    const auto write = given.text("TABLE") == "fnk" ? write_fnk_table : write_eulerian_table;
    write(given.count("--rows", max_table_rows).value_or(default_table_rows), format_of(given),
          print);
    return ExitCode::holds;
}

} // namespace

Command table_command() {
    return {"table",
            65,
            "Print the exact table of f(n, k) or of the numbers b(n, m)",
            {"pagoda table fnk --rows 12", "pagoda table eulerian --rows 30 --format csv",
             "pagoda table fnk --format latex > table.tex"},
            {{Flag::choice("TABLE", "Which table", {"fnk", "eulerian"}).required(),
              {"--rows", "N", "The rows n = 1 to N (default 7)"},
              format_flag({"text", "json", "csv", "latex"})}},
            run_table};
}

} // namespace pagoda
