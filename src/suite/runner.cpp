#include "suite/runner.hpp"

#include "kernel/logic.hpp"
#include "support/control.hpp"
#include "support/text.hpp"
#include "wording/core/sentence.hpp"
#include "wording/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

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

/// A case of a claim or, after those, its proof.
struct ClaimPart {
    const Claim* claim;
    std::size_t index;
    std::optional<Fact> fact = {};
    std::string error = {};
    double seconds = 0;

    void run(const Evidence& evidence) {
        const auto start = Control::Clock::now();
        const std::vector<Posed>& cases = *claim->cases;
        try {
            fact = index < cases.size() ? cases[index].established(evidence)
                                        : claim->proof.value()(evidence);
        } catch (const std::bad_alloc&) {
            throw; // says nothing against the claim
        } catch (const std::exception& fault) {
            error = plain_text(fault.what());
        } catch (...) {
            error = "an unknown error";
        }
        if (!fact && index < cases.size() && !cases[index].values.empty()) {
            error = "for " + cases[index].values + ": " + error;
        }
        seconds = std::chrono::duration<double>(Control::Clock::now() - start).count();
    }
};

std::size_t count_parts(const Claim& claim, const RunSettings& settings) {
    return claim.is_deep && !settings.deep ? 0 : claim.cases->size() + (claim.proof ? 1 : 0);
}

void conclude(ClaimResult& result, std::span<const ClaimPart> parts, const RunSettings& settings) {
    const Claim& claim = result.claim;
    std::vector<Fact> facts;
    for (const ClaimPart& part : parts) {
        result.seconds += part.seconds;
        if (part.fact) {
            facts.push_back(*part.fact);
        } else if (result.error.empty()) {
            result.error = part.error;
        }
    }
    if (const std::size_t failed = parts.size() - facts.size(); failed > 0) {
        if (!claim.ranges.empty()) {
            result.error += fmt::format(" (Cases that fail: {} of {}.)", failed, parts.size());
        }
        return;
    }
    if (!claim.ranges.empty()) {
        result.fact = for_each_case(claim.statement, claim.ranges, facts);
    } else if (!facts.empty()) {
        result.fact = facts.size() == 1 ? facts[0] : all_of(facts);
    }
    result.status =
        claim.is_deep && !settings.deep ? Status::skipped : status_of(claim, result.fact);
}

void require_corrections(TheoremResult& theorem) {
    for (ClaimResult& result : theorem.claims) {
        const auto corrects = [&](const ClaimResult& other) {
            return other.claim.id == result.claim.correction &&
                   other.claim.kind == Claim::Kind::holds;
        };
        if (result.status != Status::erratum || result.claim.correction.empty()) {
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

} // namespace

const char* status_name(Status status) {
    constexpr std::array names{"proved", "checked", "erratum", "open",
                               "cited",  "skipped", "failed"};
    return names.at(static_cast<std::size_t>(status));
}

void ClaimResult::confirm(bool is_all_of_it) {
    in_coq = is_all_of_it ? InCoq::all : InCoq::part;
    if (is_all_of_it && claim.library) {
        status = Status::proved;
    }
}

std::vector<std::string> ClaimResult::proved_by() const {
    std::vector<std::string> checkers;
    if (status == Status::proved && !rests_on_coq()) {
        checkers.emplace_back("kernel");
    }
    if (status == Status::proved && in_coq == InCoq::all) {
        checkers.emplace_back("coq");
    }
    return checkers;
}

Prose ClaimResult::sentence() const { return fact ? fact->statement().sentence() : claim.said(); }

Prose ClaimResult::range() const {
    return fact && !rests_on_coq()
               ? wording::separated(wording::each_math(fact->caveats().ranges), "; ")
               : Prose();
}

std::string ClaimResult::assumes() const {
    const std::set<std::string> all =
        fact && !rests_on_coq() ? fact->caveats().assumptions : std::set<std::string>();
    return join({all.begin(), all.end()}, "; ");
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

std::size_t RunResult::count_if(const std::function<bool(const ClaimResult&)>& counts) const {
    return static_cast<std::size_t>(std::ranges::count_if(claims(), counts));
}

std::size_t RunResult::count(Status status) const {
    return count_if([&](const ClaimResult& one) { return one.status == status && !one.is_repeat; });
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
        run.theorems.push_back({theorem.id,
                                theorem.title,
                                {},
                                theorem.is_whole,
                                theorem.is_users,
                                theorem.illustration});
        for (const Claim& claim : theorem.claims) {
            std::ranges::for_each(*claim.cases, &Posed::expect_files);
            run.theorems.back().claims.push_back({claim, Status::failed, {}, {}});
        }
    }
    std::vector<ClaimResult*> results;
    std::vector<ClaimPart> parts;
    for (TheoremResult& theorem : run.theorems) {
        for (ClaimResult& result : theorem.claims) {
            results.push_back(&result);
            for (std::size_t i = 0; i < count_parts(result.claim, settings); ++i) {
                parts.push_back({&result.claim, i});
            }
        }
    }
    parallel_for(parts.size(), settings.jobs,
                 [&](std::size_t i) { parts[i].run(settings.evidence); });
    std::span<const ClaimPart> rest = parts;
    for (ClaimResult* result : results) {
        const std::size_t count = count_parts(result->claim, settings);
        conclude(*result, rest.first(count), settings);
        rest = rest.subspan(count);
    }
    if (settings.coq) {
        settings.coq(filtered(results, [](const ClaimResult* result) {
            return result->status == Status::proved || result->status == Status::checked;
        }));
        run.has_run_coq = true;
    }
    std::ranges::for_each(run.theorems, require_corrections);
    mark_repeats(results);
    return run;
}

} // namespace pagoda
