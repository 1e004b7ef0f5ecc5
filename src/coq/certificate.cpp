#include "coq/certificate.hpp"

#include "coq/lemmas.hpp"
#include "io/encoding.hpp"
#include "io/native.hpp"
#include "problem/certificate.hpp"
#include "support/text.hpp"

namespace pagoda::coq {
namespace {

/// Under `rules`, if those are given, in place of its own.
Proved native_theorem(Project& project, const JsonView& root,
                      const std::optional<MoveRules>& rules) {
    const std::string kind = read_kind(root);
    const auto with_rules = [&](auto certificate) {
        certificate.problem.rules = rules.value_or(certificate.problem.rules);
        return certificate;
    };
    if (kind == "jumps") {
        const Problem problem = read_claim(root);
        return by_replay(project, problem, read_play(root, problem.board));
    }
    if (kind == "weight") {
        return by_weight(project, with_rules(read_weight_certificate(root)));
    }
    if (kind == "cases") {
        return by_cases(project, with_rules(read_cases_certificate(root)));
    }
    if (kind == lower_bound_kind_name) {
        return by_lower_bound(project, with_rules(read_lower_bound(root)));
    }
    if (kind == "game") {
        const GameCertificate certificate = read_game_certificate(root);
        if (certificate.problem.pegs &&
            std::holds_alternative<GameCertificate::Moves>(certificate.proof)) {
            const Problem& problem = *certificate.problem.pegs;
            const auto path = [&](const JsonView& move) {
                return read_path(move, problem.board.dimension());
            };
            return by_replay(project, problem,
                             {problem.army.value(), each(root.at("moves").items(), path)});
        }
        return by_obstacles(project, certificate);
    }
    throw Unsupported("a certificate of the kind " + in_quotes(kind));
}

} // namespace

Proved certificate_theorem(Project& project, const Source& source) {
    const Source text = decoded(source);
    return native_theorem(project, JsonView::parse(text), std::nullopt);
}

Proved accepted_theorem(Project& project, const Source& source, const Verdict& verdict) {
    if (verdict.record && verdict.fact().as<SmallestArmy>() == nullptr) {
        return by_replay(project, verdict.record->problem, verdict.record->play);
    }
    const Source text = decoded(source);
    const JsonView root = JsonView::parse(text);
    const Proved proved = native_theorem(
        project, root, verdict.problem ? std::optional(verdict.problem->rules) : std::nullopt);
    const bool is_of_every_army = verdict.fact().as<Unreachable>() != nullptr && !root.find("army");
    return is_of_every_army ? for_given_army(project, *verdict.problem, proved) : proved;
}

} // namespace pagoda::coq
