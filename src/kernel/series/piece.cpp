#include "kernel/series/piece.hpp"

#include "exact/errors.hpp"
#include "kernel/internal/polyhedra.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

/// Whether the terms fall geometrically along `ray`. A whole polynomial cannot make up for that,
/// above the line or below it.
bool falls_along(const Piece& piece, const Cell& ray) {
    const auto slope = [&](const Index& x) {
        return dot(polyhedron_of({{x}}, piece.indices)[0].normal, ray);
    };
    Q5 ratio = 1;
    for (const Factor& factor : piece.factors) {
        if (const std::optional<Q5> base = factor.base.constant(); base && factor.is_unit) {
            ratio *= power(*base, slope(factor.x));
        } else if (factor.kind != Factor::Kind::inverse_factorial &&
                   (slope(factor.x) != 0 || (!factor.base.is_integer_polynomial() &&
                                             Piece{factor.base}.mentions(piece.indices)))) {
            return false;
        }
    }
    return std::ranges::all_of(piece.scale.terms(), [&](const auto& term) {
        Q5 own = ratio;
        for (std::size_t i = 0; i < ray.size(); ++i) {
            own *= power(ClosedForm::factor_of(term.first, {piece.indices[i]}).base, ray[i]);
        }
        return own * own < 1;
    });
}

} // namespace

bool Piece::mentions(const std::string& letters) const {
    const auto in_form = [&](const ClosedForm& form) {
        return std::ranges::any_of(letters, [&](char letter) { return form.mentions({letter}); });
    };
    const auto in_factor = [&](const Factor& f) {
        return f.x.mentions(letters) || in_form(f.base);
    };
    const auto in_wall = [&](const Condition& wall) { return wall.slack.mentions(letters); };
    return in_form(scale) || std::ranges::any_of(factors, in_factor) ||
           std::ranges::any_of(conditions, in_wall);
}

Piece Piece::at(const Index::Values& values) const {
    std::map<std::string, ClosedForm> forms;
    for (const auto& [letter, value] : values) {
        forms[{letter}] = value.form();
    }
    Piece result = *this;
    result.scale = scale.substituted(forms);
    for (Factor& factor : result.factors) {
        factor.x = factor.x.at(values);
        factor.base = factor.base.substituted(forms);
    }
    result.conditions = substituted(conditions, values);
    return result;
}

Piece Piece::without(char letter) const {
    Piece result = at({{indices.at(0), Index::variable(letter)}});
    result.indices.erase(0, 1);
    return result;
}

// The indices run over a polyhedron, whose rays are those of the same walls moved to the origin.
bool Piece::converges() const {
    Polyhedron rays = polyhedron_of(conditions, indices);
    for (HalfSpace& wall : rays) {
        wall.offset = 0;
    }
    const std::optional<std::vector<Cone>> cones = cones_of(indices.size(), rays);
    return cones && std::ranges::all_of(*cones, [&](const Cone& cone) {
               return std::ranges::all_of(cone.directions,
                                          [&](const Cell& ray) { return falls_along(*this, ray); });
           });
}

Piece operator*(const Piece& x, const Piece& y) {
    require(!x.mentions(y.indices) && !y.mentions(x.indices),
            "the index of a sum occurs outside it");
    Piece result{x.scale * y.scale, concatenated(x.factors, y.factors),
                 concatenated(x.conditions, y.conditions), x.indices + y.indices};
    std::ranges::sort(result.indices);
    return result;
}

std::optional<ClosedForm> closed_form_of(const Pieces& pieces) {
    if (pieces.empty()) {
        return ClosedForm();
    }
    const bool is_closed =
        pieces.size() == 1 && pieces[0].factors.empty() && pieces[0].indices.empty();
    return is_closed ? std::optional(pieces[0].scale) : std::nullopt;
}

Cases cut(Pieces pieces, const Conditions& cell) {
    const auto open =
        std::ranges::find_if(pieces, [](const Piece& p) { return !p.conditions.empty(); });
    if (open == pieces.end()) {
        return {{cell, std::move(pieces)}};
    }
    const Condition wall = open->conditions.front();
    const auto is_wall = [&](const Condition& other) { return other == wall; };
    Pieces outside;
    for (Piece& piece : pieces) {
        if (std::erase_if(piece.conditions, is_wall) == 0) {
            outside.push_back(piece);
        }
    }
    if (const bool holds = implies(cell, wall); holds || implies(cell, wall.negated())) {
        return cut(std::move(holds ? pieces : outside), cell);
    }
    return concatenated(cut(std::move(pieces), concatenated(cell, {wall})),
                        cut(std::move(outside), concatenated(cell, {wall.negated()})));
}

} // namespace pagoda::algebra
