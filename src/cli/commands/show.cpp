#include "cli/check_flags.hpp"
#include "cli/page_flags.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/write_file.hpp"

#include <algorithm>
#include <filesystem>

namespace pagoda {
namespace {

/// A file that cannot be read gets a page too, which says so.
std::string drawn(const std::string& file, const std::vector<Verdict>& verdicts,
                  const Picture& picture, std::optional<std::size_t> after) {
    if (std::ranges::none_of(verdicts, [&](const Verdict& each) {
            return each.record || (each.error && !picture.is_still());
        })) {
        throw BadInput(in_quotes(file) + " has no list of jumps to show");
    }
    if (picture.is_still() && verdicts.size() > 1) {
        throw BadInput("a still diagram shows one solution, and the file holds " +
                       std::to_string(verdicts.size()) + "; pick one with --solution");
    }
    return replay_page(file == "-" ? "Standard input" : file, verdicts, picture, after);
}

ExitCode run_show(const FlagValues& given) {
    const std::string path = page_path(given);
    const std::string file = given.text("FILE").value();
    const auto after = given.number("--after", 0, max_coordinate);
    std::error_code ignored;
    if (path != "-" && std::filesystem::equivalent(file, path, ignored)) {
        throw BadInput("the page would replace " + in_quotes(file) + " itself");
    }
    const Picture picture = picture_of(given);
    if (after && !picture.is_still()) {
        throw BadInput("--after is for a still diagram: give -o NAME.svg or -o NAME.tex");
    }
    const std::vector<Verdict> verdicts =
        FileChecker(given).verdicts([&] { return Source::open(file); }, true);
    const ExitCode code = note_faults(file, verdicts);
    std::string page;
    try {
        page = drawn(file, verdicts, picture, after);
    } catch (const BadInput& refusal) {
        // What an earlier run wrote could be taken for the answer.
        throw BadInput(refusal.what() +
                       (would_replace(path) ? "; " + in_quotes(path) + " is left as it was" : ""));
    }
    write_file(path, page);
    return code;
}

} // namespace

Command show_command() {
    return {"show",
            90,
            "Write a page that replays a list of moves, or a diagram of it",
            {"pagoda show certificates/armies/conway/level-4.json -o replay.html",
             "pagoda show moves.txt --board english --vacate d4 -o replay.html",
             "pagoda show certificates/armies/hexagonal/level-4.json --weights -o army.svg",
             "pagoda show certificates/armies/conway/level-4.json -o army.tex"},
            {{Flag{"FILE", "", "Any list that `check` reads; - is standard input"}.required()},
             page_flags(),
             {{"--after", "N", "In a still diagram, the position after N jumps"}},
             check_flags()},
            run_show};
}

} // namespace pagoda
