// tests/coq/test_claims.py holds each built-in claim's statement against the kernel's own.
#include "coq/claims.hpp"

#include "coq/certificate.hpp"
#include "coq/lemmas.hpp"
#include "games/army/bound/weighing.hpp"
#include "games/flags.hpp"
#include "io/encoding.hpp"

#include <ranges>

namespace pagoda::coq {
namespace {

/// Why Coq cannot take it, as far as that shows without reading a certificate.
std::optional<std::string> obstacle_to(const Claim& claim) {
    if (claim.kind != Claim::Kind::holds) {
        return claim.kind == Claim::Kind::erratum ? "an erratum" : "a question";
    }
    if (claim.cases->empty() && !claim.library) {
        return claim.statement.empty() ? "this argument" : "a formula";
    }
    for (const Posed& posed : *claim.cases) {
        const std::optional<PartialProblem>& pegs = posed.request.asked.pegs;
        if (!pegs || !pegs->rules.value().are_jumps()) {
            return "a game that is not one of jumps";
        }
        if (posed.weight || posed.ends_stuck) {
            return posed.weight ? "a weight of your own" : "that a play ends stuck";
        }
    }
    return std::nullopt;
}

WeightCertificate weights_against(const Problem& problem) {
    std::optional<WeightCertificate> weights = refute_by_weight(problem, {});
    if (!weights) {
        throw Unsupported("this claim without a certificate");
    }
    weights->problem.army = problem.army;
    return *weights;
}

Proved every_dimension(Project& project, const Problem& first) {
    project.use("Taxicab");
    return {"forall n, (1 <= n)%nat ->\n  unreachable (orthogonal n) " +
                Setting(project, first).rules + " behind_the_line (at_level (3 * Z.of_nat n - 1))",
            "(fun n => orthogonal_unreachable n _)"};
}

Proved every_triangle(Project& project, const Problem& first) {
    const std::string lowest = number_term(first.goal.level.value());
    WeightCertificate apex = weights_against(first);
    apex.problem.goal = Goal::on_cells({{0, *first.goal.level}});
    const std::string played = Setting(project, first).rules;
    const std::string out = ruled_out_by_weight(project, apex);
    project.use("Levels");
    return {"forall l, " + lowest + " <= l ->\n  unreachable (triangular l) " + played +
                " behind_the_line (at_level l)",
            applied("apex_unreachable", {"_", lowest, out})};
}

Proved refutation(Project& project, const Posed& posed, const Evidence& evidence) {
    if (posed.bound) {
        const Source source = posed.bound->open(evidence);
        return accepted_theorem(project, source, posed.bound_verdict(source));
    }
    const Problem problem = pegs_of(posed.bound_request().asked).read();
    if (posed.extent == Posed::Extent::one) {
        return by_weight(project, weights_against(problem));
    }
    return posed.extent == Posed::Extent::every_dimension ? every_dimension(project, problem)
                                                          : every_triangle(project, problem);
}

bool is_plain(const Record& record) {
    try {
        replay(record.problem.board, {}, {}, record.play);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

/// The library's `highest_level` is of a plain play from behind the line, and a bound for all
/// rules.
Proved highest(Project& project, const Posed& posed, const Record& record,
               const Evidence& evidence) {
    const Problem asked = pegs_of(posed.request.asked).read();
    const Board& board = asked.board;
    if (posed.bound || board.region() || !is_plain(record)) {
        return conjunction(by_replay(project, {board, asked.rules, asked.goal}, record.play),
                           refutation(project, posed, evidence));
    }
    const Coord level = asked.goal.level.value();
    const Proved play = by_replay(project, {board, {}, asked.goal}, record.play);
    const Proved bound =
        by_weight_under_all_rules(project, weights_against({board, {}, Goal::at_level(level + 1)}));
    return {
        "highest_level " + Setting(project, {board}).board + " " + number_term(level),
        applied("conj", {applied("reachable_with_some", {"_ _ _ _ _", play.proof}), bound.proof})};
}

Proved posed_theorem(Project& project, const Posed& posed, const Evidence& evidence) {
    if (posed.says == Posed::Says::impossible) {
        return refutation(project, posed, evidence);
    }
    const Source source = posed.play.value().open(evidence);
    const Verdict played = posed.play_verdict(source);
    if (posed.says == Posed::Says::highest) {
        return highest(project, posed, *played.record, evidence);
    }
    if (posed.says == Posed::Says::minimal && posed.bound) {
        const Source trees = decoded(posed.bound->open(evidence));
        LowerBound bound = read_lower_bound(JsonView::parse(trees));
        bound.problem.rules = played.record->problem.rules;
        bound.play = played.record->play;
        return by_lower_bound(project, bound);
    }
    return accepted_theorem(project, source, played);
}

Proved all_at_once(const std::vector<Proved>& parts) {
    std::optional<Proved> all;
    for (Proved part : parts | std::views::reverse) {
        if (parts.size() > 1 && part.statement.starts_with("forall")) {
            part.statement = "(" + part.statement + ")";
        }
        all = all ? conjunction(part, *all) : part;
    }
    return all.value();
}

} // namespace

std::string theorem_name(const Claim& claim) {
    return obstacle_to(claim) ? "" : identifier(claim.id);
}

std::vector<std::string> add_claim(Project& project, const Claim& claim, const Evidence& evidence) {
    if (const std::optional<std::string> obstacle = obstacle_to(claim)) {
        throw Unsupported(*obstacle);
    }
    std::vector<Proved> parts;
    project.all_or_nothing([&] { // Coq may take some cases, and not the next
        parts =
            each(*claim.cases, [&](const Posed& x) { return posed_theorem(project, x, evidence); });
    });
    if (claim.library) {
        const LibraryTheorem& known = *claim.library;
        parts.push_back(
            {known.statement, project.from_library(known.file, known.name), known.definitions});
    }
    // The prefix keeps a user's name apart from those of Game.v.
    const std::string stem = claim.coq.empty() ? "file " + claim.id : claim.id;
    if (claim.ranges.empty()) {
        return {project.state(identifier(stem), all_at_once(parts))};
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        names.push_back(
            project.state(identifier(stem + " " + claim.cases->at(i).values), parts[i]));
    }
    return names;
}

bool states_all_of(const Claim& claim) {
    const auto counts_only_pegs = [](const Posed& posed) {
        return posed.figures.size() == posed.figures.count("pegs");
    };
    return (claim.library || !claim.proof) && std::ranges::all_of(*claim.cases, counts_only_pegs);
}

} // namespace pagoda::coq
