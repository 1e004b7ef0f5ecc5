#include "formula/decide.hpp"
#include "formula/weights.hpp"
#include "io/region.hpp"
#include "kernel/laws/law.hpp"
#include "tests/fuzz/targets.hpp"
#include "wording/markup.hpp"
#include "wording/mathml.hpp"
#include "wording/steps.hpp"

#include <algorithm>

namespace pagoda::fuzz {
namespace {

void examine_region(const std::string& text) {
    const Board conway = Board::orthogonal(2);
    const Piecewise region = with_typed_region(conway, "input", text).region().value();
    const std::string printed = region.text(2, true);
    std::optional<Piecewise> again;
    try {
        again = with_typed_region(conway, "printed", printed).region();
    } catch (const BadInput& error) { // printing can add spaces and brackets
        const std::string cause = error.what();
        ensure(cause.find("at most") != std::string::npos, "a region does not read back: " + cause);
    }
    const std::vector<Polyhedron> parts = region.polyhedra(2);
    for (Coord i = 0; i < 25; ++i) {
        const Cell cell{(i % 5) - 2, (i / 5) - 2};
        const auto count = std::ranges::count_if(parts, [&](const Polyhedron& part) {
            return std::ranges::all_of(part, [&](const HalfSpace& side) {
                return dot(side.normal, cell) + side.offset >= 0;
            });
        });
        ensure(count == (region.holds_at(cell) ? 1 : 0), "the polyhedra are not the region");
        ensure(!again || again->holds_at(cell) == region.holds_at(cell),
               "a region changes when printed: " + printed);
    }
}

void examine_proof(const Fact& proof) {
    ensure(!text_steps(proof).empty(), "a proof says nothing");
    const std::string printed = plain_text(proof.statement().sentence());
    try {
        const Proposition again = TypedFormula::parse("printed", printed).proposition;
        const Proposition& proved = proof.as<algebra::Law>()->proposition;
        ensure(again.lets == proved.lets && again.body == proved.body,
               "a statement changes when printed: " + printed);
    } catch (const BadInput& error) { // printing can add spaces and brackets
        const std::string cause = error.what();
        ensure(cause.find("at most") != std::string::npos,
               printed + " does not read back: " + cause);
    }
}

} // namespace

void formula_target(std::string_view bytes) {
    const std::string text(bytes);
    succeeds([&] {
        const Decision decision = decide(TypedFormula::parse("input", text), 20'000);
        ensure(!decision.proof || !decision.counterexample, "a statement is both true and false");
        if (decision.proof) {
            examine_proof(*decision.proof);
        }
    });
    succeeds([&] { examine_region(text); });
    const std::string latex = latex_paragraph("$" + text + "$");
    ensure(latex.find("\\input") == std::string::npos && latex.find("^^") == std::string::npos,
           "text became a command: " + latex);
    ensure(typeset("$" + text + "$").find("<script") == std::string::npos, "text became markup");
    if (names_no_file(text)) {
        succeeds([&] { read_own_weight(text, 2); });
    }
}

} // namespace pagoda::fuzz
