// Runs claims. A status comes from the fact that a claim produced, never from the claim's word.
#pragma once

#include "suite/theorem.hpp"
#include "support/exit_code.hpp"

#include <array>

namespace pagoda {

enum class Status : std::uint8_t { proved, checked, erratum, open, cited, skipped, failed };
inline constexpr std::array all_statuses{Status::proved, Status::checked, Status::erratum,
                                         Status::open,   Status::cited,   Status::skipped,
                                         Status::failed};
const char* status_name(Status status);

struct ClaimResult {
    Claim claim;
    Status status = Status::failed;
    std::optional<Fact> fact;
    std::string error;
    double seconds = 0;
    bool is_repeat = false; ///< it came out as the claim that it repeats did, in the same run

    /// The fact's sentence, or what the claim says if there is no fact.
    Prose sentence() const;
    /// Whether the title is only a label, and not what is printed or asked.
    bool has_label() const {
        return !claim.statement.empty() || (fact && claim.kind == Claim::Kind::holds);
    }
    /// The fact's caveats of each kind as one phrase; empty if there are none.
    Prose range() const;
    std::string assumes() const;
};

struct TheoremResult {
    std::string id;
    std::string title;
    std::vector<ClaimResult> claims;
    bool is_whole = true;
    bool is_users = false;
    Illustration illustration = Illustration::weights;

    std::size_t count(Status status) const; ///< without the repeats
    /// The headlines of its proved facts, such as "conway: highest level: 4".
    std::vector<std::string> summary() const;
};

struct RunResult {
    std::vector<TheoremResult> theorems;

    std::size_t count(Status status) const; ///< without the repeats
    std::size_t repeats() const;
    ExitCode exit_code() const;
};

struct RunSettings {
    Evidence evidence;
    unsigned jobs = 1;
    bool deep = false;
};

/// `BadInput`, with nothing run, if a theorem file names a certificate that is not there.
RunResult run_theorems(const std::vector<Theorem>& theorems, const RunSettings& settings);

} // namespace pagoda
