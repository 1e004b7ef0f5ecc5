#include "suite/every_value.hpp"

#include "formula/decide.hpp"
#include "games/army/bound/weighing.hpp"
#include "support/text.hpp"

namespace pagoda {
namespace {

/// `bound` covers each value at which `applies` holds, and the claim's level is at least `lowest`.
struct FamilyBound {
    Posed bound;
    std::string applies;
    std::string lowest;
};

/// The level that the goal is, or that the target of a planar board is on, as a formula.
std::optional<std::string> level_of(const ProblemKeys& problem, bool is_planar) {
    const auto& texts = problem.texts();
    if (texts.contains("level")) {
        return texts.at("level")[0].bracketed();
    }
    if (!is_planar || !texts.contains("target") || texts.at("target").size() != 1) {
        return std::nullopt;
    }
    const Template& target = texts.at("target")[0];
    const std::string& before = target.texts[target.texts.size() - (target.holes.empty() ? 1 : 2)];
    const bool ends_in_hole = !target.holes.empty() && trim(before).ends_with(',') &&
                              target.texts.back().find_first_not_of(" )") == std::string::npos;
    return ends_in_hole ? std::optional("(" + target.typed.back() + ")") : std::nullopt;
}

std::optional<FamilyBound> family_bound(const ProblemKeys& problem, const Problem& first) {
    for (const auto& [key, texts] : problem.texts()) {
        const bool may_vary = key == "board" || key == "level" || key == "target";
        if (!may_vary && (key != "rules" || !texts[0].holes.empty())) {
            return std::nullopt;
        }
    }
    const Template& board = problem.texts().at("board")[0];
    if (board.holes.empty() && first.board.has_levels() && climbs(first.board)) {
        const Coord level = lowest_excluded_level(first.board);
        return FamilyBound{Posed::impossible({first.board, first.rules, Goal::at_level(level)}), "",
                           std::to_string(level)};
    }
    if (board.holes.size() != 1 || !board.texts[1].empty()) {
        return std::nullopt;
    }
    const std::string size = "(" + board.typed[0] + ")";
    if (board.texts[0] == "orthogonal:") {
        return FamilyBound{Posed::in_every_dimension(first.rules), size + " >= 1 and ",
                           "3" + size + " - 1"};
    }
    if (board.texts[0] == "triangular:") {
        return FamilyBound{Posed::on_every_triangle(first.rules),
                           size + " >= " + std::to_string(Posed::lowest_lost_apex) + " and ", size};
    }
    return std::nullopt;
}

/// True if it is posed. Otherwise a value that the bound does not cover may be put first.
bool pose_by_bound(Claim& claim, const Keys& keys, const ProblemKeys& problem, const Scope& scope,
                   std::vector<Values>& values) {
    const Problem first = pegs_of(problem.at(values.at(0)).request.asked).read();
    const std::optional<FamilyBound> family = family_bound(problem, first);
    const std::optional<std::string> level =
        family ? level_of(problem, first.board.dimension() == 2 &&
                                       family->bound.extent != Posed::Extent::every_dimension)
               : std::nullopt;
    if (!level) {
        return false;
    }
    const auto decided = [&](const std::string& relation) {
        return decide(scope.formula(keys.origin("for"),
                                    family->applies + *level + relation + family->lowest));
    };
    const Decision covered = decided(" >= ");
    if (!covered.proof) {
        if (covered.counterexample) {
            values.push_back(covered.counterexample->values);
        }
        return false;
    }
    claim.cases = std::make_shared<std::vector<Posed>>(1, family->bound);
    if (!decided(" = ").proof) { // where it is just that bound, the inequality says nothing
        claim.proof = [fact = *covered.proof] { return fact; };
    }
    return true;
}

} // namespace

void pose_for_every_value(Claim& claim, const Keys& keys, const ProblemKeys& problem,
                          const Scope& scope, std::vector<Values> first_values) {
    const auto refuse = [&] {
        keys.fail("for", R"(no rule proves this for every value; give each variable a range, as )"
                         R"(in for = "n = 1..20", and each case is checked)");
    };
    if (keys.has("certificate")) {
        refuse();
    }
    if (pose_by_bound(claim, keys, problem, scope, first_values)) {
        return;
    }
    for (const Values& values : first_values) {
        try {
            const Posed posed = problem.at(values);
            claim.cases = std::make_shared<std::vector<Posed>>(1, posed);
            posed.established(Evidence());
        } catch (const Refusal&) {
            return;
        } catch (const BadInput&) {
            continue; // the board is past its limit, which says nothing of the claim
        } catch (const OutOfBudget&) {
            continue;
        }
    }
    refuse();
}

} // namespace pagoda
