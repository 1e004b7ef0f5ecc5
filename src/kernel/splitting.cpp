// Elliott's reduction. The region is cut into pieces {base + Σ yᵢ·directionᵢ : y ∈ ℕᵏ}, by evident
// bijections only, until each piece lies inside the region and its distance is one linear form.
// Such a piece is a product of geometric series.
#include "exact/polling.hpp"
#include "kernel/internal/mint.hpp"
#include "kernel/internal/polyhedra.hpp"
#include "kernel/statements/weights.hpp"

#include <algorithm>
#include <numeric>

namespace pagoda {
namespace {

/// x ↦ (numerator.normal·x + numerator.offset) / denominator
struct Affine {
    HalfSpace numerator;
    Coord denominator = 1;
};

struct Piece {
    Cell base;
    std::vector<Cell> directions;
    /// The exponent here is the least, over the groups, of the greatest form in the group.
    std::vector<std::vector<Affine>> groups;

    Coord start(const HalfSpace& side) const {
        return checked_add(dot(side.normal, base), side.offset);
    }
    Cell slopes(const HalfSpace& side) const {
        Cell result;
        for (const Cell& direction : directions) {
            result.push_back(dot(side.normal, direction));
        }
        return result;
    }
    bool is_inside(const HalfSpace& side) const {
        return start(side) >= 0 &&
               std::ranges::all_of(slopes(side), [](Coord a) { return a >= 0; });
    }
    bool is_outside(const HalfSpace& side) const {
        return start(side) < 0 && std::ranges::all_of(slopes(side), [](Coord a) { return a <= 0; });
    }
};

HalfSpace where_at_least(const Affine& f, const Affine& g) {
    return {
        minus(scaled(f.numerator.normal, g.denominator), scaled(g.numerator.normal, f.denominator)),
        checked_add(checked_multiply(f.numerator.offset, g.denominator),
                    checked_multiply(g.numerator.offset, -f.denominator))};
}

/// Handling a piece takes about as long as counting this many residues.
constexpr std::size_t piece_cost = 30;
/// Adding σᵉ to a sum takes time in proportion to e.
constexpr std::size_t exponents_to_a_step = 16;
/// A few seconds, for a search, which has no budget of its own.
constexpr std::size_t polyhedra_budget = 100'000'000;
constexpr std::size_t cones_budget = 2'000 * piece_cost;
constexpr std::size_t most_shown_cones = 24;

struct TooManyPieces : OutOfBudget {
    using OutOfBudget::OutOfBudget;
};

class Splitter {
public:
    explicit Splitter(std::size_t budget) : budget_(budget) {}

    void add_region(const Piece& whole, std::vector<HalfSpace> sides) {
        sides_ = std::move(sides);
        add_orthants(whole, 0);
    }

    Census census;
    std::vector<Cone> first_cones; ///< of the census, for a proof to show
    /// If set, it is shown each piece, and there is no census.
    std::function<void(const Piece&)> on_piece;

private:
    void spend(std::size_t steps) {
        if (steps > budget_) {
            throw TooManyPieces("the region takes too many steps to split");
        }
        poll_limits();
        budget_ -= steps;
    }

    /// One at a time, as there may be too many to hold.
    void add_orthants(Piece piece, std::size_t axis) {
        if (axis < piece.directions.size()) { // ℤ = ℕ ⊔ (−1 − ℕ)
            spend(piece.groups[0].size());
            add_orthants(piece, axis + 1);
            piece.directions[axis] = scaled(piece.directions[axis], -1);
            piece.base = plus(piece.base, piece.directions[axis]);
            add_orthants(std::move(piece), axis + 1);
            return;
        }
        for (pending_.push_back(std::move(piece)); !pending_.empty();) {
            Piece next = std::move(pending_.back());
            pending_.pop_back();
            refine(std::move(next));
        }
    }

    void refine(Piece piece) {
        spend(piece_cost);
        if (std::ranges::any_of(sides_,
                                [&](const HalfSpace& side) { return piece.is_outside(side); })) {
            return;
        }
        if (const std::optional<HalfSpace> contest = settle_forms(piece)) {
            split(std::move(piece), *contest);
            return;
        }
        for (const HalfSpace& side : sides_) {
            if (!piece.is_inside(side)) {
                skip_outside(piece, side);
                split(std::move(piece), side);
                return;
            }
        }
        on_piece ? on_piece(piece) : record(piece);
    }

    /// Drops the forms that cannot decide the exponent; returns a comparison that is still open.
    std::optional<HalfSpace> settle_forms(Piece& piece) {
        for (std::vector<Affine>& group : piece.groups) {
            for (std::size_t i = group.size(); i-- > 0;) {
                spend(group.size());
                const auto dominates = [&](const Affine& other) {
                    return &other != &group[i] && piece.is_inside(where_at_least(other, group[i]));
                };
                if (std::ranges::any_of(group, dominates)) {
                    group.erase(group.begin() + static_cast<std::ptrdiff_t>(i));
                }
            }
            if (group.size() > 1) {
                return where_at_least(group[0], group[1]);
            }
        }
        // The groups are translates of one another, and each is left with a form that is the
        // steepest in every direction of the piece. So these forms differ by constants on it.
        for (auto& groups = piece.groups; groups.size() > 1;) {
            const HalfSpace first_is_farther = where_at_least(groups[0][0], groups[1][0]);
            groups.erase(groups.begin() + (piece.is_inside(first_is_farther) ? 0 : 1));
        }
        return std::nullopt;
    }

    /// A piece that enters the side along one direction, and is parallel to it in the others, moves
    /// up at once to its last layer outside.
    static void skip_outside(Piece& piece, const HalfSpace& side) {
        const Cell slopes = piece.slopes(side);
        const auto up = static_cast<std::size_t>(std::ranges::max_element(slopes) - slopes.begin());
        if (std::ranges::count(slopes, 0) + 1 == std::ssize(slopes) && slopes[up] > 0) {
            const Coord entry = divide_up(checked_multiply(piece.start(side), -1), slopes[up]);
            piece.base = plus(piece.base, scaled(piece.directions[up], entry - 1));
        }
    }

    void split(Piece piece, const HalfSpace& side) {
        const Cell slopes = piece.slopes(side);
        const auto up = static_cast<std::size_t>(std::ranges::max_element(slopes) - slopes.begin());
        const auto down =
            static_cast<std::size_t>(std::ranges::min_element(slopes) - slopes.begin());
        const std::size_t moved = slopes[down] < 0 ? down : up;
        Piece beyond = piece;
        beyond.base = plus(piece.base, piece.directions[moved]);
        if (slopes[up] > 0 && slopes[down] < 0) { // ℕ² = {y_up ≥ y_down} ⊔ {y_down > y_up}
            beyond.directions[up] = plus(piece.directions[up], piece.directions[down]);
            piece.directions[down] = beyond.directions[up];
        } else { // ℕ = {0} ⊔ (1 + ℕ)
            piece.directions.erase(piece.directions.begin() + static_cast<std::ptrdiff_t>(moved));
        }
        pending_.push_back(std::move(beyond));
        pending_.push_back(std::move(piece));
    }

    void record(const Piece& piece) {
        const auto& [numerator, denominator] = piece.groups[0][0];
        const Cell slopes = piece.slopes(numerator);
        Cell whole_slopes;
        for (const Coord slope : slopes) {
            if (slope <= 0) {
                throw Divergence("the sum diverges: the weight does not fall in every direction");
            }
            whole_slopes.push_back(slope / std::gcd(slope, denominator));
        }
        std::ranges::sort(whole_slopes);
        count_residues(piece.start(numerator), slopes, denominator, census[whole_slopes]);
        if (first_cones.size() < most_shown_cones) {
            first_cones.push_back({piece.base, piece.directions});
        }
    }

    /// Splits each direction by residue, so that its slope is whole and the rounding is constant.
    void count_residues(Coord start, CellView slopes, Coord denominator,
                        std::map<Coord, std::size_t>& counts) {
        if (slopes.empty()) {
            const Coord exponent = divide_up(start, denominator);
            if (++counts[exponent] == 1) {
                spend(static_cast<std::size_t>(std::abs(exponent)) / exponents_to_a_step);
            }
            return;
        }
        const Coord residues = denominator / std::gcd(slopes[0], denominator);
        spend(static_cast<std::size_t>(residues));
        for (Coord residue = 0; residue < residues; ++residue) {
            poll_limits();
            count_residues(checked_add(start, checked_multiply(residue, slopes[0])),
                           slopes.subspan(1), denominator, counts);
        }
    }

    std::size_t budget_;
    std::vector<HalfSpace> sides_;
    std::vector<Piece> pending_;
};

Piece whole_coset(const Pagoda& pagoda) {
    Piece whole{pagoda.weight.centres[0], pagoda.basis, {}};
    for (const Cell& centre : pagoda.weight.centres) {
        whole.groups.emplace_back();
        for (const LinearForm& form : pagoda.weight.distance->forms(centre.size())) {
            whole.groups.back().push_back(
                {{form.coefficients, dot(form.coefficients, scaled(centre, -1))},
                 form.denominator});
        }
    }
    return whole;
}

Piece whole_space(const HalfSpace& exponent) {
    Piece whole{Cell(exponent.normal.size(), 0), {}, {{{exponent, 1}}}};
    for (std::size_t axis = 0; axis < whole.base.size(); ++axis) {
        whole.directions.push_back(whole.base);
        whole.directions.back()[axis] = 1;
    }
    return whole;
}

Splitter split_army(const Pagoda& pagoda, std::size_t budget) {
    Splitter splitter(budget);
    const std::size_t dimension = pagoda.board.dimension();
    for (const Polyhedron& part : pagoda.board.army_polyhedra()) {
        if (pagoda.own) {
            for (const auto& [where, exponent] : pagoda.own->exponent.cases(dimension, part)) {
                splitter.add_region(whole_space(exponent), where);
            }
            continue;
        }
        for (const Coord sign : pagoda.weight.hollow ? Cell{-1, 1} : Cell{0}) {
            Polyhedron sides = part;
            if (sign != 0) { // one side of the hollow
                sides.push_back({Cell(dimension, 0), (-sign * pagoda.weight.centres[0][0]) - 1});
                sides.back().normal[0] = sign;
            }
            splitter.add_region(whole_coset(pagoda), sides);
        }
    }
    for (const auto& [slopes, counts] : splitter.census) {
        require(pagoda.own || counts.begin()->first >= 0, "a cell has a negative distance");
    }
    return splitter;
}

Q5 census_weight(const Census& census, const Q5& base) {
    Q5 total;
    for (const auto& [slopes, counts] : census) {
        Q5 part;
        Q5 weight = 1;
        Coord exponent = 0;
        for (const auto& [start, count] : counts) {
            weight *= bounded_power(base, start - exponent);
            exponent = start;
            part += weight * count;
        }
        for (const Coord slope : slopes) {
            part /= 1 - bounded_power(base, slope);
        }
        total += part;
    }
    return total;
}

// The same quotients as power series in σ.
std::vector<Integer> census_shells(const Census& census, std::size_t last) {
    std::vector<Integer> shells(last + 1);
    for (const auto& [slopes, counts] : census) {
        std::vector<Integer> part(last + 1);
        for (const auto& [start, count] : counts) {
            if (static_cast<std::size_t>(start) <= last) {
                part[static_cast<std::size_t>(start)] = count;
            }
        }
        for (const Coord slope : slopes) {
            for (auto m = static_cast<std::size_t>(slope); m <= last; ++m) {
                part[m] += part[m - static_cast<std::size_t>(slope)];
            }
        }
        std::ranges::transform(shells, part, shells.begin(), std::plus<Integer>());
    }
    return shells;
}

} // namespace

std::optional<Cell> cell_in(std::size_t dimension, const std::vector<Polyhedron>& polyhedra) {
    const Distance length(Norm::taxicab);
    std::optional<Cell> nearest;
    Splitter splitter(polyhedra_budget);
    splitter.on_piece = [&](const Piece& piece) {
        nearest = !nearest || length(piece.base) < length(*nearest) ? piece.base : *nearest;
    };
    for (const Polyhedron& sides : polyhedra) {
        splitter.add_region(whole_space({Cell(dimension, 0), 0}), sides);
    }
    return nearest;
}

std::optional<std::vector<Cone>> cones_of(std::size_t dimension, const Polyhedron& sides) {
    std::vector<Cone> cones;
    Splitter splitter(cones_budget);
    splitter.on_piece = [&](const Piece& piece) {
        cones.push_back({piece.base, piece.directions});
    };
    try {
        splitter.add_region(whole_space({Cell(dimension, 0), 0}), sides);
    } catch (const TooManyPieces&) {
        return std::nullopt;
    }
    return cones;
}

FactOf<Total> total_by_splitting(const FactOf<Pagoda>& pagoda, std::size_t budget) {
    Splitter splitter = split_army(*pagoda, budget);
    const auto census = std::make_shared<const Census>(std::move(splitter.census));
    Total statement{.pagoda = pagoda, .is_infinite = census->size() > census->count({})};
    if (const std::optional<OwnWeight>& own = pagoda->own) {
        statement.weight = own->factor * census_weight(*census, own->base);
    } else {
        statement.weight = census_weight(*census, Q5::sigma());
        statement.shells = [census](std::size_t last) { return census_shells(*census, last); };
    }
    return Mint::fact(
        statement, because::ConesAreSummed{pagoda, census, splitter.first_cones, statement.weight},
        {pagoda});
}

} // namespace pagoda
