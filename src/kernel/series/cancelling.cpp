// Pieces cancel by closed forms, by (x + 1)! = (x + 1)·x! and by yˣ⁺¹ = y·yˣ.
#include "exact/size_limit.hpp"
#include "kernel/series/piece.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

using FactorKind = Factor::Kind;

/// A cell no thicker than this is looked at slice by slice.
constexpr Coord thickest_sliced = 8;

void multiply_power(Piece& piece, const Factor& power) {
    const auto same = std::ranges::find_if(piece.factors, [&](const Factor& other) {
        return other.kind == FactorKind::power && other.base == power.base;
    });
    if (same == piece.factors.end()) {
        piece.factors.push_back(power);
    } else {
        *same = Factor::power(power.base, same->x + power.x, same->is_unit || power.is_unit);
    }
}

/// With its numbers in the scale, one power for each base, and no base that is a product.
Piece folded(const Piece& piece, const Conditions& cell) {
    Piece result{piece.scale, {}, {}, piece.indices};
    std::map<std::pair<char, char>, Q5> crossed; // the base of each product of two variables
    for (const auto& [kind, x, base, is_unit] : piece.factors) {
        const bool is_number = x.variables().empty();
        require(is_unit || (is_number ? x.constant() >= 0 : implies(cell, x >= 0)),
                "an exponent or the number under a factorial may be negative");
        if (kind != FactorKind::power && is_number) {
            SizeLimit::check_exponent(to_integer(x.constant()));
            const Q5 value = Integer(Integer::factorial(to_integer(x.constant())));
            result.scale = result.scale * (kind == FactorKind::factorial ? value : 1 / value);
        } else if (kind != FactorKind::power) {
            result.factors.push_back({kind, x});
        } else if (base.terms().size() != 1) {
            multiply_power(result, Factor::power(base, x, is_unit));
        } else {
            const auto& [monomial, coefficient] = *base.terms().begin();
            result.scale = result.scale * ClosedForm::exponential(coefficient, x.form());
            for (const auto& [name, own] : monomial) {
                multiply_power(result, Factor::power(ClosedForm::variable(name), own.degree * x,
                                                     is_unit && own.degree > 0));
                result.scale =
                    result.scale * ClosedForm({{name, {0, power(own.base, x.constant())}}}, 1);
                for (const char letter : x.variables()) {
                    crossed.try_emplace(std::minmax(name[0], letter), 1).first->second *=
                        power(own.base, x.coefficient(letter));
                }
            }
        }
    }
    for (const auto& [letters, base] : crossed) {
        if (base != 1) {
            result.factors.push_back(Factor::power(ClosedForm({{{letters.first}, {0, base}}}, 1),
                                                   Index::variable(letters.second), true));
        }
    }
    return result;
}

/// How often each factor stands in each piece. Inverse factorials count as −1 factorial.
class Exponents {
public:
    Exponents(const Pieces& pieces) : pieces_(pieces) {
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            for (const Factor& factor : pieces[i].factors) {
                if (factor.x.variables().empty()) {
                    count(closed, Factor::power(factor.base, 1), i) += factor.x.constant();
                } else {
                    lower(factor, i);
                }
            }
        }
    }

    using Rows = std::vector<std::pair<Factor, Cell>>;
    Rows closed;
    Rows open; ///< each is an unknown, about which nothing is assumed

private:
    Coord& count(Rows& rows, const Factor& factor, std::size_t piece) const {
        const auto row = std::ranges::find_if(rows, [&](const auto& other) {
            return other.first.x == factor.x && other.first.base == factor.base &&
                   other.first.kind == factor.kind;
        });
        return (row == rows.end() ? rows.emplace_back(factor, Cell(pieces_.size(), 0)) : *row)
            .second[piece];
    }

    /// To the lowest factor of any piece whose argument differs from its own by a constant.
    void lower(const Factor& factor, std::size_t piece) {
        const bool is_power = factor.kind == FactorKind::power;
        Factor lowest = factor;
        for (const Piece& one : pieces_) {
            for (const Factor& other : one.factors) {
                const Index gap = lowest.x - other.x;
                if (gap.variables().empty() && gap.constant() > 0 && other.base == factor.base &&
                    (other.kind == FactorKind::power) == is_power) {
                    lowest = other;
                }
            }
        }
        const Coord sign = factor.kind == FactorKind::inverse_factorial ? -1 : 1;
        lowest.kind = is_power ? FactorKind::power : FactorKind::factorial;
        count(open, lowest, piece) += sign;
        for (Index x = factor.x; x != lowest.x; x = x - 1) {
            SizeLimit::spend(closed.size());
            count(closed, Factor::power(is_power ? factor.base : x.form(), 1), piece) += sign;
        }
    }

    const Pieces& pieces_;
};

/// The sum of the pieces at `places`, which have the same unknowns, over a common denominator.
Piece added(const Pieces& pieces, const Exponents& exponents,
            const std::vector<std::size_t>& places) {
    Piece total{{}, {}, {}, pieces[places[0]].indices};
    for (const auto& [factor, counts] : exponents.open) {
        const Coord count = counts[places[0]];
        total.factors.insert(total.factors.end(), static_cast<std::size_t>(std::abs(count)),
                             count > 0 ? factor : Factor{FactorKind::inverse_factorial, factor.x});
    }
    Cell least(exponents.closed.size(), 0);
    for (std::size_t row = 0; row < least.size(); ++row) {
        const auto& [factor, counts] = exponents.closed[row];
        for (const std::size_t i : places) {
            least[row] = std::min(least[row], counts[i]);
        }
        if (least[row] < 0) {
            total.factors.push_back(Factor::power(factor.base, least[row], true));
        }
    }
    for (const std::size_t i : places) {
        ClosedForm product = pieces[i].scale;
        for (std::size_t row = 0; row < least.size(); ++row) {
            for (Coord left = exponents.closed[row].second[i]; left > least[row]; --left) {
                product = product * exponents.closed[row].first.base;
            }
        }
        total.scale += product;
    }
    return total;
}

/// A wall of the cell that no point of it is far from, and a letter that has slope ±1 there.
std::optional<std::pair<std::size_t, char>> thin_side(const Conditions& cell,
                                                      const std::string& indices) {
    for (const Coord thickness : {Coord{0}, thickest_sliced}) {
        for (std::size_t i = 0; i < cell.size(); ++i) {
            const Index& slack = cell[i].slack;
            for (const char letter : indices + slack.variables()) {
                if (std::abs(slack.coefficient(letter)) == 1 && implies(cell, slack <= thickness)) {
                    return std::pair(i, letter);
                }
            }
        }
    }
    return std::nullopt;
}

/// What does not cancel, under the conditions `cell` and `pins`. Pieces may cancel on each slice of
/// a thin cell; and a slice that fixes an index is a term with one sum fewer.
Pieces sifted(const Pieces& present, Conditions cell, const Conditions& pins) {
    Pieces pieces = is_empty(cell) ? Pieces() : collected(present, cell);
    const auto side = pieces.empty() ? std::nullopt : thin_side(cell, pieces[0].indices);
    for (Piece& piece : pieces) {
        piece.conditions = concatenated(cell, pins);
    }
    if (!side) {
        return pieces;
    }
    const auto [wall, letter] = *side;
    const Index slack = cell[wall].slack;
    const Index::Values solved{{letter, slack.solved_for(letter)}};
    const bool is_index = pieces[0].indices.find(letter) != std::string::npos;
    Pieces slice;
    for (const Piece& piece : pieces) {
        slice.push_back(is_index ? piece.at(solved).without(letter) : piece.at(solved));
    }
    if (!is_index) {
        slice =
            sifted(slice, substituted(cell, solved), concatenated(pins, {slack >= 0, slack <= 0}));
    }
    cell[wall] = slack >= 1;
    return concatenated(slice, sifted(pieces, cell, pins));
}

} // namespace

Pieces collected(const Pieces& pieces, const Conditions& cell) {
    Pieces plain;
    for (const Piece& piece : pieces) {
        plain.push_back(folded(piece, cell));
    }
    const Exponents exponents(plain);
    std::map<Cell, std::vector<std::size_t>> alike;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        Cell unknowns;
        for (const auto& row : exponents.open) {
            unknowns.push_back(row.second[i]);
        }
        alike[unknowns].push_back(i);
    }
    Pieces sums;
    for (const auto& [unknowns, places] : alike) {
        if (Piece sum = added(plain, exponents, places); sum.scale != ClosedForm()) {
            sums.push_back(std::move(sum));
        }
    }
    return sums;
}

// The deepest sums go first, since their slices join the others.
Pieces remainder(const Pieces& pieces, const Conditions& cell) {
    std::map<std::pair<std::size_t, std::string>, Pieces> sums;
    const auto add = [&](const Piece& p) { sums[{p.indices.size(), p.indices}].push_back(p); };
    std::ranges::for_each(pieces, add);
    Pieces left;
    while (!sums.empty()) {
        const auto deepest = sums.extract(std::prev(sums.end()));
        for (const auto& [part, present] : cut(deepest.mapped(), cell)) {
            for (const Piece& piece : sifted(present, part, {})) {
                piece.indices == deepest.key().second ? left.push_back(piece) : add(piece);
            }
        }
    }
    return left;
}

} // namespace pagoda::algebra
