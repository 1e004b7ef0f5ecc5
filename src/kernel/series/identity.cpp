#include "kernel/series/identity.hpp"

#include "kernel/internal/mint.hpp"

namespace pagoda::algebra {
namespace {

Sum defect(const Identity& claim) { return (claim.left - claim.right).within(claim.domain); }

/// Refuses unless the pieces with the same indices add up to zero at every integer point.
void require_termwise_zero(const Sum& formula) {
    const Pieces left = remainder(formula.pieces(), {});
    if (left.empty()) {
        return;
    }
    std::string place;
    for (const Condition& wall : left[0].conditions) {
        place += (place.empty() ? " where $" : ", $") + wall.written() + "$";
    }
    throw Refusal("the terms do not cancel" + place +
                  (left[0].indices.empty() ? "" : " in the sum over $" + left[0].indices + "$"));
}

/// Returns the facts that the calculation rests on.
std::vector<Fact> checked(const Calculation& calculation, const TermsAgree& proof) {
    const Identity& claim = proof.claim;
    std::vector<Fact> premises;
    Sum before = claim.left;
    for (const auto& [formula, known, earlier] : calculation.lines) {
        if (!earlier.empty()) {
            require(proof.measure.has_value(), "only an induction may use earlier cases");
            require_well_founded(claim.domain, *proof.measure, earlier);
        }
        Sum rest = before - formula - known.formula();
        for (const auto& [factor, values] : earlier) {
            rest = rest - factor * defect(claim).at(values);
        }
        require_termwise_zero(rest.within(calculation.where).within(claim.domain));
        premises = concatenated(std::move(premises), rest.premises());
        for (const Instance& instance : known.instances()) {
            premises.push_back(instance.known);
        }
        before = formula;
    }
    return premises;
}

FactOf<Identity> concluded(TermsAgree proof) {
    const Identity& claim = proof.claim;
    std::vector<Fact> premises = (claim.left - claim.right).premises();
    Sum uncovered = 1;
    for (Calculation& one : proof.cases) {
        if (one.lines.empty() || one.lines.back().formula.pieces() != claim.right.pieces()) {
            one.lines.push_back({claim.right});
        }
        try {
            premises = concatenated(std::move(premises), checked(one, proof));
        } catch (const Refusal& refusal) {
            throw Refusal("cannot prove: " + claim.sentence() + " Reason: " + refusal.what() + ".");
        }
        uncovered = uncovered - Sum(1).within(one.where);
    }
    require(remainder(uncovered.pieces(), claim.domain).empty(),
            "the cases leave a gap in the domain, or overlap");
    return Mint::fact(claim, proof, premises);
}

} // namespace

Zero::Zero(const FactOf<Identity>& known, const Index::Values& values)
    : formula_(defect(*known).at(values)), instances_{{known, values}} {}

Zero::Zero(Sum formula, const Zero& x, const Zero& y)
    : formula_(std::move(formula)), instances_(concatenated(x.instances_, y.instances_)),
      steps_(concatenated(x.steps_, y.steps_)) {}

Zero Zero::single(const Index& index, const Index& value, const Sum& body) {
    return {body.summed(index, value, value) - body.at({{index.letter(), value}}),
            Rearrangement{index, value, true}};
}

Zero Zero::reindexed(const Index& index, const Sum& body, const Index& next, const Index& value) {
    const Coord slope = value.coefficient(next.letter());
    require(slope == 1 || slope == -1, "the new index does not reach each term once");
    for (const Piece& piece : body.pieces()) {
        require(next.letter() == index.letter() || !piece.mentions({next.letter()}),
                "the new index is already in use");
    }
    return {body.summed(index) - body.at({{index.letter(), value}}).summed(next),
            Rearrangement{index, value, false}};
}

FactOf<Identity> by_terms(const Identity& claim, const Zero& known) {
    return by_cases(claim, {{.lines = {{claim.right, known}}}});
}

FactOf<Identity> by_cases(const Identity& claim, std::vector<Calculation> cases) {
    return concluded({claim, std::move(cases)});
}

void require_well_founded(const Conditions& domain, const Index& measure,
                          const std::vector<EarlierCase>& earlier) {
    const std::string name = "$" + measure.written() + "$";
    require(implies(domain, measure >= 0), "the induction on " + name + " has no start");
    for (const EarlierCase& one : earlier) {
        require(implies({}, measure.at(one.values) <= measure - 1),
                "an earlier case does not lower " + name);
    }
}

// At a counterexample of least measure every earlier case is zero, and so the defect is too.
FactOf<Identity> by_induction(const Identity& claim, const Index& measure,
                              std::vector<Calculation> cases) {
    return concluded({claim, std::move(cases), measure});
}

FactOf<NeverNegative> never_negative(const FactOf<Identity>& known) {
    const Sum right = known->right.within(known->domain);
    for (const Piece& piece : right.pieces()) {
        require(piece.scale.constant().value() > 0, "a term is subtracted");
        for (const Factor& factor : piece.factors) {
            const std::optional<Condition> sign = where_nonnegative(factor.base);
            require(implies(piece.conditions, sign.value()), "a factor may be negative");
        }
    }
    return Mint::fact(NeverNegative{known->left, known->domain}, {known});
}

} // namespace pagoda::algebra
