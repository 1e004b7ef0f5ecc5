#include "kernel/comparison.hpp"

#include "kernel/internal/mint.hpp"
#include "kernel/logic.hpp"
#include "kernel/statements/arithmetic.hpp"

#include <algorithm>

namespace pagoda {
namespace {

FactOf<Comparison> compared(const Comparison& claim, bool holds) {
    const Term difference = claim.right - claim.left;
    if (!holds) {
        const std::optional<Q5> left = claim.value();
        throw Refusal("cannot prove: " + claim.sentence() +
                      (left ? " The left side is $" + to_string(*left) + "$." : ""));
    }
    return Mint::fact(
        claim,
        because::ClosedFormsCompare{difference.domain().empty(), claim.relation == Relation::equal},
        difference.premises());
}

// Positive terms cannot shrink below their value at the least point to zero: those that do not
// vanish there are positive everywhere.
bool is_positive(const Term& term) {
    ClosedForm corner = term.form();
    for (const auto& [name, least] : term.domain()) {
        corner = corner.substituted(name, Q5(least.value_or(0)));
    }
    return term.is_nonnegative() && corner != ClosedForm();
}

Fact has_digits(const Digits& claim) {
    const std::string& printed = claim.printed;
    const std::size_t point = printed.find('.');
    require(point != std::string::npos, "\"" + printed + "\" has no decimal point");
    require(printed.find('-') == std::string::npos, "\"" + printed + "\" has a sign");
    const std::string fraction = printed.substr(point + 1);
    const Q5 scaled = claim.number.number() * power(Integer(10), fraction.size());
    require(floor(claim.is_rounded ? scaled + ratio(1, 2) : scaled) ==
                parse_integer(printed.substr(0, point) + fraction),
            "cannot prove: " + claim.sentence() + " It is " + decimal(claim.number.number()) + ".");
    return Mint::fact(claim, claim.number.premises());
}

} // namespace

FactOf<Comparison> equal(const Term& left, const Term& right) {
    return compared({left, Relation::equal, right}, left.form() == right.form());
}

FactOf<Comparison> at_most(const Term& left, const Term& right) {
    return compared({left, Relation::at_most, right}, (right - left).is_nonnegative());
}

FactOf<Comparison> less(const Term& left, const Term& right) {
    return compared({left, Relation::less, right}, is_positive(right - left));
}

FactOf<Comparison> differ(const Term& left, const Term& right) {
    return compared({left, Relation::unequal, right}, left.number() != right.number());
}

Fact with_value(const Fact& fact, const Term& printed) {
    const Term value = Term::value_of(fact);
    if (const auto* whole = fact.as<Conjunction>()) {
        std::vector<Fact> parts = whole->parts;
        Fact& part = *std::ranges::find_if(
            parts, [](const Fact& one) { return one.statement().value().has_value(); });
        part = with_value(part, printed);
        return all_of(parts);
    }
    const FactOf<Comparison> agreement = equal(value, printed);
    if (printed.tree().kind == Formula::Kind::value && printed.premises().empty()) {
        return fact;
    }
    return Mint::fact(Valued{fact, agreement}, {agreement});
}

Fact rounds_to(const Term& number, const std::string& printed) {
    return has_digits({number, printed, true});
}

Fact truncates_to(const Term& number, const std::string& printed) {
    return has_digits({number, printed, false});
}

} // namespace pagoda
