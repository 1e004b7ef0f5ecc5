#include "games/flags.hpp"
#include "games/reading_flags.hpp"
#include "tests/fuzz/targets.hpp"

namespace pagoda::fuzz {
namespace {

/// Takes `name=value` where the command line would take `--name value`.
void take_words(const std::vector<std::string>& words, const std::vector<Flag>& known,
                FlagValues& values) {
    values.folder.reset(); // no file is opened
    for (const std::string& word : words) {
        const std::string name = word.substr(0, word.find('='));
        if (std::ranges::count(known, "--" + name, &Flag::name) > 0) {
            values.typed["--" + name].push_back(
                word.substr(std::min(name.size() + 1, word.size())));
        }
    }
}

} // namespace

void move_list_target(std::string_view bytes) {
    const auto [words, text] = split_heading(bytes);
    const Source source = Source::of_view("input", text);
    ProblemFlags problem;
    FlagValues reading;
    take_words(words, peg_flags(), problem);
    take_words(words, reading_flags(), reading);
    problem.typed.erase("--region"); // the target for formulas has those
    CheckRequest request;
    if (succeeds([&] {
            request = reading_request(reading);
            request.asked = resolve(problem, {}, [&] { return UserFile(source).subject(); });
        })) {
        examined_verdicts(source, request);
    }
}

} // namespace pagoda::fuzz
