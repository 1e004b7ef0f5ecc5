// A run, written for people, for scripts and for CI servers.
#pragma once

#include "suite/runner.hpp"

namespace pagoda {

/// Either ends with a table of the theorems.
enum class Detail : std::uint8_t { failures, every_claim };

std::string text_report(const RunResult& run, Detail detail = Detail::every_claim);
/// Only the claims that failed, and the totals: for the log of a run that wrote to a file.
std::string failures_report(const RunResult& run);
std::string json_report(const RunResult& run, bool with_steps = false);
std::string junit_report(const RunResult& run);

/// Each claim with its proof, for a terminal.
std::string text_explanation(const RunResult& run);

/// The ids and titles, with nothing run.
std::string text_listing(const std::vector<Theorem>& theorems);
std::string json_listing(const std::vector<Theorem>& theorems);

/// Why the run does not bear out the theorem's title, such as "only 1 claim of it"; else empty.
std::string shortfall(const TheoremResult& theorem);
/// Its title or, since that reads as a result, its id if the run does not bear that out.
std::string heading_of(const TheoremResult& theorem);
/// Such as "2 errata".
std::string status_count(Status status, std::size_t count);

/// What to say first of a claim: its sentence, what was misprinted, or its question. In markup.
Prose lead(const ClaimResult& result);
/// What follows that, with the sentence of an erratum's or a question's fact unless the steps are
/// about to give it: a correction, what is known, a range, assumptions or an error. In markup.
std::vector<Prose> remarks(const ClaimResult& result, bool with_fact = true);

} // namespace pagoda
