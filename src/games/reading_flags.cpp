#include "games/reading_flags.hpp"

namespace pagoda {

Flags reading_flags() {
    return {Flag::choice("--notation", "How the list names its cells", Conventions::notations()),
            Flag::choice("--base",
                         "The number of the first hole, row or column, or (0, 0) in the centre",
                         {"0", "1", "centre"}),
            Flag::choice("--axes", "Whether the column or the row comes first", {"xy", "yx"}),
            Flag::choice("--rows", "The way in which the row numbers grow", {"up", "down"}),
            {"--line", "ROW", "The list's number for the army's front row (default: 0)"},
            {"--width", "W", "Squares are numbered in rows of W, on the board or not"},
            Flag::choice("--grouping", "What a row of three or more cells means",
                         {"chain", "from-over-to", "from-to-over", "pairs", "clicks"}),
            Flag::choice("--split",
                         "Whether every blank line or other text starts a solution, or none",
                         {"always", "never"}),
            {"--strict", "",
             "Refuse an ignored line, a start of the file's own choice, and a whole play with no "
             "goal"},
            {"--solution", "N", "Take only the Nth solution of a file"}};
}

CheckRequest reading_request(const FlagValues& flags) {
    for (const Flag& flag : reading_flags()) {
        if (flags.has(flag.name)) {
            flag.expect_choice(*flags.text(flag.name));
        }
    }
    return {.conventions = {flags.text("--notation"), flags.text("--base"), flags.text("--axes"),
                            flags.text("--rows"),
                            flags.number("--line", -max_coordinate, max_coordinate),
                            flags.count("--width", max_step), flags.text("--grouping"),
                            flags.text("--split")},
            .solution = flags.count("--solution", max_coordinate),
            .is_strict = flags.has("--strict")};
}

} // namespace pagoda
