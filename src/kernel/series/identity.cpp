#include "kernel/series/identity.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/series/summands.hpp"

namespace pagoda::algebra {
namespace {

Sum defect(const Identity& claim) { return (claim.left - claim.right).within(claim.domain); }

FactOf<Identity> concluded(const Identity& claim, const Sum& zero, const Zero& known,
                           const TermsAgree& why) {
    const Sum rest = (claim.left - claim.right - zero).within(claim.domain);
    try {
        require_termwise_zero(rest);
    } catch (const Refusal& refusal) {
        throw Refusal("cannot prove: " + claim.sentence() + " Reason: " + refusal.what() + ".");
    }
    std::vector<Fact> premises = rest.premises();
    premises.insert(premises.end(), known.premises().begin(), known.premises().end());
    return Mint::fact(claim, why, premises);
}

} // namespace

Zero::Zero(const FactOf<Identity>& known, const Index::Values& values)
    : formula_(defect(*known).at(values)), premises_{known} {}

Zero::Zero(Sum formula, const Zero& x, const Zero& y)
    : formula_(std::move(formula)), premises_(x.premises_), steps_(x.steps_) {
    steps_.insert(steps_.end(), y.steps_.begin(), y.steps_.end());
    premises_.insert(premises_.end(), y.premises_.begin(), y.premises_.end());
}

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
    return concluded(claim, known.formula(), known, {claim.left - claim.right, known.steps()});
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
                              const std::vector<EarlierCase>& earlier, const Zero& known) {
    require_well_founded(claim.domain, measure, earlier);
    Sum zero = known.formula();
    for (const auto& [factor, values] : earlier) {
        zero = zero + factor * defect(claim).at(values);
    }
    return concluded(claim, zero, known,
                     {claim.left - claim.right, known.steps(), measure, earlier});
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
