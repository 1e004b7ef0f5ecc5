#include "suite/runner.hpp"

#include "support/control.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace pagoda {
namespace {

Status status_of(const Claim& claim, const std::optional<Fact>& fact) {
    if (fact && claim.kind == Claim::Kind::holds) {
        return fact->is_proved() ? Status::proved : Status::checked;
    }
    if (fact && claim.kind == Claim::Kind::erratum) {
        return Status::erratum;
    }
    return claim.kind == Claim::Kind::cited ? Status::cited : Status::open;
}

void run_claim(ClaimResult& result, const RunSettings& settings) {
    const Claim& claim = result.claim;
    if (claim.is_deep && !settings.deep) {
        result.status = Status::skipped;
        return;
    }
    if (!claim.proof) {
        result.status = status_of(claim, {});
        return;
    }
    const auto start = Control::Clock::now();
    try {
        result.fact = (*claim.proof)(settings.evidence);
        result.status = status_of(claim, result.fact);
    } catch (const std::bad_alloc&) {
        throw; // says nothing against the claim
    } catch (const std::exception& error) {
        result.error = error.what();
    } catch (...) {
        result.error = "an unknown error";
    }
    result.seconds = std::chrono::duration<double>(Control::Clock::now() - start).count();
}

void require_corrections(TheoremResult& theorem) {
    for (ClaimResult& result : theorem.claims) {
        const auto corrects = [&](const ClaimResult& other) {
            return other.claim.id == result.claim.correction &&
                   other.claim.kind == Claim::Kind::holds;
        };
        if (result.status != Status::erratum) {
            continue;
        }
        const auto correction = std::ranges::find_if(theorem.claims, corrects);
        if (correction == theorem.claims.end()) {
            result.status = Status::failed;
            result.error = "its correction, " + result.claim.correction + ", is missing";
        } else if (result.claim.should_be.empty()) {
            result.claim.should_be = correction->sentence();
        }
    }
}

void mark_repeats(const std::vector<ClaimResult*>& results) {
    std::set<std::pair<std::string, Status>> originals;
    for (const ClaimResult* result : results) {
        if (result->claim.original.empty() && result->status != Status::failed) {
            originals.emplace(result->claim.id, result->status);
        }
    }
    for (ClaimResult* result : results) {
        result->is_repeat = originals.contains({result->claim.original, result->status});
    }
}

std::string phrase_of(const std::set<std::string>& caveats) {
    return join({caveats.begin(), caveats.end()}, "; ");
}

} // namespace

const char* status_name(Status status) {
    constexpr std::array names{"proved", "checked", "erratum", "open",
                               "cited",  "skipped", "failed"};
    return names.at(static_cast<std::size_t>(status));
}

Prose ClaimResult::sentence() const {
    return fact ? fact->statement().sentence() : Prose(claim.title);
}

std::string ClaimResult::range() const { return fact ? phrase_of(fact->caveats().ranges) : ""; }

std::string ClaimResult::assumes() const {
    return fact ? phrase_of(fact->caveats().assumptions) : "";
}

std::size_t TheoremResult::count(Status status) const {
    return static_cast<std::size_t>(std::ranges::count_if(claims, [&](const ClaimResult& result) {
        return result.status == status && !result.is_repeat;
    }));
}

std::vector<std::string> TheoremResult::summary() const {
    std::vector<std::string> headlines;
    for (const ClaimResult& result : claims) {
        if (result.status == Status::proved && !result.fact->statement().headline().empty()) {
            headlines.push_back(result.fact->statement().headline());
        }
    }
    return headlines;
}

std::size_t RunResult::count(Status status) const {
    std::size_t total = 0;
    for (const TheoremResult& theorem : theorems) {
        total += theorem.count(status);
    }
    return total;
}

std::size_t RunResult::repeats() const {
    std::ptrdiff_t total = 0;
    for (const TheoremResult& theorem : theorems) {
        total += std::ranges::count(theorem.claims, true, &ClaimResult::is_repeat);
    }
    return static_cast<std::size_t>(total);
}

ExitCode RunResult::exit_code() const {
    if (count(Status::failed) > 0) {
        return ExitCode::fails;
    }
    const bool passed = count(Status::proved) + count(Status::checked) + count(Status::erratum) > 0;
    return passed ? ExitCode::holds : ExitCode::undecided;
}

RunResult run_theorems(const std::vector<Theorem>& theorems, const RunSettings& settings) {
    RunResult run;
    for (const Theorem& theorem : theorems) {
        run.theorems.push_back({theorem.id, theorem.title, {}, theorem.is_whole});
        for (const Claim& claim : theorem.claims) {
            run.theorems.back().claims.push_back({claim, Status::failed, {}, {}});
        }
    }
    std::vector<ClaimResult*> work;
    for (TheoremResult& theorem : run.theorems) {
        for (ClaimResult& result : theorem.claims) {
            work.push_back(&result);
        }
    }
    parallel_for(work.size(), settings.jobs, [&](std::size_t i) { run_claim(*work[i], settings); });
    std::ranges::for_each(run.theorems, require_corrections);
    mark_repeats(work);
    return run;
}

} // namespace pagoda
