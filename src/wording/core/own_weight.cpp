// Regions, weights given by formulas, and induction.
#include "kernel/induction.hpp"
#include "kernel/weight.hpp"
#include "wording/core/boards.hpp"
#include "wording/core/formula.hpp"

#include <array>

namespace pagoda {
namespace {

/// How tightly each kind binds, from "or" up to a single symbol.
int tightness(const Piecewise& formula) {
    using enum Piecewise::Kind;
    const Piecewise::Kind kind = formula.kind;
    if (kind == either || kind == both || kind == negation) {
        return kind == either ? 0 : (kind == both ? 1 : 2);
    }
    if (kind >= less) {
        return 3;
    }
    if (kind == plus || kind == minus ||
        (formula.number < 0 && (kind == number || kind == multiple))) {
        return 4;
    }
    return kind == multiple ? 5 : 6;
}

} // namespace

std::string wording::own_weight_text(const Pagoda& pagoda) {
    const auto& [factor, base, exponent] = pagoda.own.value();
    const wording::Written power =
        raised(wording::closed(base), {exponent.text(pagoda.board.dimension())});
    return "$" + (factor == 1 ? power : wording::closed(factor) * power).text + "$";
}

std::string Piecewise::text(std::size_t dimension, bool is_typed) const {
    const auto part = [&](std::size_t i, int needed) {
        const std::string inner = parts.at(i).text(dimension, is_typed);
        return tightness(parts[i]) < needed ? "(" + inner + ")" : inner;
    };
    switch (kind) {
    case Kind::number:
        return std::to_string(number);
    case Kind::coordinate:
        return dimension <= 3 && 0 <= number && number < 3 ? std::string(1, "xyz"[number])
                                                           : "x" + std::to_string(number + 1);
    case Kind::multiple:
        return (number == -1
                    ? "-"
                    : std::to_string(number) + (parts.at(0).kind == Kind::coordinate ? "" : "*")) +
               part(0, 6);
    case Kind::absolute:
        return "|" + part(0, 4) + "|";
    case Kind::negation:
        return "not " + part(0, 4);
    case Kind::max:
    case Kind::min:
        return (kind == Kind::max ? "max(" : "min(") + part(0, 4) + ", " + part(1, 4) + ")";
    case Kind::plus:
    case Kind::minus:
        return part(0, 4) + (kind == Kind::plus ? " + " : " - ") + part(1, 5);
    case Kind::both:
        return part(0, 1) + " and " + part(1, 2);
    case Kind::either:
        return part(0, 0) + " or " + part(1, parts.at(1).kind == Kind::both ? 2 : 1);
    default:
        break;
    }
    constexpr std::array typed{" < ", " <= ", " = ", " != ", " >= ", " > "};
    constexpr std::array printed{" < ", " ≤ ", " = ", " ≠ ", " ≥ ", " > "};
    const auto relation = static_cast<std::size_t>(kind) - static_cast<std::size_t>(Kind::less);
    return part(0, 4) + (is_typed ? typed : printed).at(relation) + part(1, 4);
}

namespace because {

std::string Induction::reason() const {
    const std::string first = "$" + index + " = " + std::to_string(least) + "$";
    if (factor == 0) {
        return "One premise is the case " + first + ", and the other is the claim for $" + index +
               " + 1$.";
    }
    const std::string gap = "f(" + index + ")";
    return "By induction on $" + index + "$. With $" + gap +
           "$ for the right side less the left, one premise is the case " + first +
           ", and the other says $f(" + index + " + 1) ≥ " +
           (factor == 1 ? gap : (wording::closed(factor) * wording::Written{gap}).text) + "$.";
}

std::string BothHalves::reason() const {
    return "For $" + index + " ≥ 0$, the premises are the claim for $" + index + "$ and for $-" +
           index + "$.";
}

} // namespace because
} // namespace pagoda
