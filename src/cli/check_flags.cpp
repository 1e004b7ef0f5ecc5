#include "cli/check_flags.hpp"

#include "games/army/minimum.hpp"
#include "games/reading_flags.hpp"
#include "problem/verdict_text.hpp"
#include "support/output.hpp"

namespace pagoda {

Flags check_flags() {
    Flags all = problem_flags();
    all.push_back(Flag::choice("--expect",
                               "Pose the flags' problem as `solve` does, and ask for this answer",
                               {"reachable", "impossible", "either"}));
    for (const Flag& flag : reading_flags()) {
        all.push_back(flag.under("To read a list of moves"));
    }
    return all;
}

FileChecker::FileChecker(const FlagValues& given)
    : problem_{given.only(problem_flags())}, reading_(given.only(reading_flags())) {
    if (const auto answer = given.text("--expect")) {
        expect_ = answer == "reachable"    ? Expect::reachable
                  : answer == "impossible" ? Expect::impossible
                                           : Expect::either;
    }
}

std::vector<Verdict> FileChecker::verdicts(const std::function<Source()>& open, bool keeps_play,
                                           const Control& control) {
    CheckRequest request = reading_request(reading_);
    request.keeps_play = keeps_play;
    request.control = control;
    try {
        const Polling polling = control.polling();
        const UserFile file(open());
        if (problem_.has("--board") && !on_given_board_) {
            on_given_board_ = resolve(problem_, expect_);
        }
        request.asked = on_given_board_
                            ? *on_given_board_
                            : resolve(problem_, expect_, [&] { return file.subject(); });
        std::vector<Verdict> all = file.verdicts(request);
        std::ranges::for_each(all, compare_with_minimum);
        return all;
    } catch (...) {
        return {Verdict::of_exception()};
    }
}

ExitCode note_faults(const std::string& file, const std::vector<Verdict>& verdicts) {
    ExitCode worst = ExitCode::holds;
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        if (verdicts[i].error) {
            print_notes(verdict_text(file, verdicts[i], verdicts.size() > 1 ? i + 1 : 0));
        }
        worst = std::max(worst, verdicts[i].code());
    }
    return worst;
}

} // namespace pagoda
