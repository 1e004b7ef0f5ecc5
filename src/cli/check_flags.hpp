// The flags that say how a user's file is to be read and judged.
#pragma once

#include "cli/command.hpp"
#include "games/check.hpp"
#include "games/flags.hpp"

namespace pagoda {

Flags check_flags();

class FileChecker {
public:
    explicit FileChecker(const FlagValues& given);

    /// The verdicts on a file. Bad input is a verdict too, also in the flags.
    std::vector<Verdict> verdicts(const std::function<Source()>& open, bool keeps_play,
                                  const Control& control = {});

private:
    ProblemFlags problem_;
    FlagValues reading_;
    std::optional<Expect> expect_;
    std::optional<Asked> on_given_board_; ///< which is the same for every file
};

/// Words each verdict that is not an acceptance for standard error, and returns the worst code.
ExitCode note_faults(const std::string& file, const std::vector<Verdict>& verdicts);

} // namespace pagoda
