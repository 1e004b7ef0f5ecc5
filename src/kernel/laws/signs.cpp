#include "kernel/laws/signs.hpp"

#include "kernel/distance.hpp"
#include "kernel/induction.hpp"
#include "kernel/internal/polyhedra.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

constexpr int most_cone_cuts = 32;

/// The form at base + Σ (yᵢ − aᵢ)·directionᵢ, and the domain yᵢ ≥ aᵢ. Any names and any aᵢ would
/// do; these leave a variable as it is where the cone allows.
std::pair<ClosedForm, Term::Domain> on_orthant(const ClosedForm& form, const std::string& letters,
                                               const std::map<char, std::string>& names,
                                               const Cone& cone) {
    std::map<std::string, ClosedForm> values;
    for (std::size_t axis = 0; axis < letters.size(); ++axis) {
        values[{letters[axis]}] = Q5(cone.base[axis]);
    }
    Term::Domain domain;
    for (const Cell& direction : cone.directions) {
        const std::size_t lead = pivot_of(direction);
        std::string name = names.contains(letters[lead]) ? names.at(letters[lead]) : "";
        for (char spare = 'z'; name.size() != 1 || domain.contains(name); --spare) {
            name = {spare};
        }
        const Coord least = cone.base[lead] / direction[lead];
        domain[name] = least;
        for (std::size_t axis = 0; axis < letters.size(); ++axis) {
            values[{letters[axis]}] +=
                (ClosedForm::variable(name) - Q5(least)) * Q5(direction[axis]);
        }
    }
    return {form.substituted(values), domain};
}

/// They hold every value that `letters` have in the cell. If just those take too many cones, each
/// letter is held only to its least value.
std::vector<Cone> cones_around(const Conditions& cell, const std::string& letters) {
    if (auto cones = cones_of(letters.size(), polyhedron_of(projected(cell, letters), letters))) {
        return std::move(*cones);
    }
    Conditions orthant;
    Cell corner;
    for (const char letter : letters) {
        const std::optional<Coord> least = range_of(cell, letter).first;
        orthant.push_back({least ? Index::variable(letter) : 0});
        corner.push_back(least.value_or(0));
    }
    std::optional<std::vector<Cone>> cones =
        cones_of(letters.size(), polyhedron_of(orthant, letters));
    require(cones.has_value(), "the domain has too many cases");
    for (Cone& cone : *cones) {
        cone.base = plus(cone.base, corner);
    }
    return std::move(*cones);
}

bool is_one_power(const ClosedForm& form) {
    return form.terms().size() == 1 &&
           std::ranges::all_of(form.terms().begin()->first,
                               [](const auto& factor) { return factor.second.degree == 0; });
}

bool alternates_along(const ClosedForm& form, const std::string& letters, const Cell& direction) {
    return std::ranges::any_of(form.terms(), [&](const auto& term) {
        bool alternates = false;
        for (std::size_t axis = 0; axis < letters.size(); ++axis) {
            alternates ^= ClosedForm::factor_of(term.first, {letters[axis]}).base < 0 &&
                          direction[axis] % 2 != 0;
        }
        return alternates;
    });
}

} // namespace

bool Signs::shows(Sign sign, const ClosedForm& form, const Conditions& cell) {
    const std::optional<Condition> above = where_nonnegative(form);
    const std::optional<Condition> below = where_nonnegative(form * Q5(-1));
    if (above && below) {
        return is_empty(concatenated(cell, sign == Sign::nonzero ? Conditions{*above, *below}
                                           : sign == Sign::positive
                                               ? Conditions{*below}
                                               : Conditions{above->negated()}));
    }
    if (is_one_power(form) && (sign == Sign::nonzero || form.has_positive_terms())) {
        return true;
    }
    std::string letters;
    for (const std::string& name : form.variables()) {
        letters += name;
    }
    const std::size_t known = premises.size();
    const bool holds = std::ranges::all_of(cones_around(cell, letters), [&](const Cone& cone) {
        return on_cone(sign, form, letters, cone, most_cone_cuts);
    });
    premises.erase(premises.begin() + (holds ? std::ssize(premises) : Coord(known)),
                   premises.end());
    return holds;
}

bool Signs::on_cone(Sign sign, const ClosedForm& form, const std::string& letters, const Cone& cone,
                    int cuts_left) {
    const std::vector<Cell>& rays = cone.directions;
    Cone near = cone;
    Cone far = cone;
    const auto both = [&](int left) {
        return on_cone(sign, form, letters, near, left) && on_cone(sign, form, letters, far, left);
    };
    for (std::size_t i = 0; i < rays.size(); ++i) {
        if (alternates_along(form, letters, rays[i])) { // ℕ = 2ℕ ⊔ (1 + 2ℕ)
            near.directions[i] = far.directions[i] = scaled(rays[i], 2);
            far.base = plus(cone.base, rays[i]);
            return both(cuts_left);
        }
    }
    const auto [gap, domain] = on_orthant(form, letters, names, cone);
    for (const int side : {1, -1}) {
        const bool is_strict = sign != Sign::nonnegative;
        if (const auto fact = side == 1 || sign == Sign::nonzero
                                  ? prover_(gap * Q5(side), domain, is_strict)
                                  : std::nullopt) {
            require_shown(**fact, gap * Q5(side), domain, is_strict);
            premises.push_back(*fact);
            return true;
        }
    }
    if (rays.size() == 1 && sign == Sign::nonzero && cuts_left > 0) { // ℕ = {0} ⊔ (1 + ℕ)
        near.directions.clear();
        far.base = plus(cone.base, rays[0]);
        return both(cuts_left - 1);
    }
    if (rays.size() > 1 && cuts_left > 0) { // ℕ² = {y₁ ≥ y₂} ∪ {y₂ ≥ y₁}
        near.directions[0] = far.directions[1] = plus(rays[0], rays[1]);
        return both(0);
    }
    return false;
}

} // namespace pagoda::algebra
