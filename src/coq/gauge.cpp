#include "coq/gauge.hpp"

#include "coq/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace pagoda::coq {
namespace {

constexpr Coord max_radius = 5'000;
constexpr unsigned long max_listed_cells = 5'000'000;

Coord chebyshev(const Cell& cell) { return Distance(Norm::chebyshev)(cell); }

using RationalForm = std::vector<Rational>;

/// The form times its common denominator, and that as a modulus if the form need only be whole.
std::string congruence(const RationalForm& form, bool must_vanish) {
    Integer denominator = 1;
    for (const Rational& coefficient : form) {
        denominator = lcm(denominator, coefficient.get_den());
    }
    const Cell coefficients =
        each(form, [&](const Rational& x) { return to_int64(floor(Rational(x * denominator))); });
    const bool says_nothing = must_vanish ? chebyshev(coefficients) == 0 : denominator == 1;
    return says_nothing ? "" : pair_term(coefficients, must_vanish ? 0 : to_int64(denominator));
}

/// An offset is a sum of steps if, taking off each vector of the basis in turn to clear its pivot,
/// every multiple is whole and nothing is left. Those multiples and the rest are linear forms.
std::vector<std::string> congruences(const Board& board) {
    const std::size_t dimension = board.dimension();
    std::vector<RationalForm> rest(dimension, RationalForm(dimension));
    for (std::size_t axis = 0; axis < dimension; ++axis) {
        rest[axis][axis] = 1;
    }
    std::vector<std::string> conditions;
    for (const Cell& vector : lattice_basis(board.steps())) {
        const std::size_t pivot = pivot_of(vector);
        RationalForm multiple = rest[pivot];
        for (std::size_t i = 0; i < dimension; ++i) {
            multiple[i] /= Integer(vector[pivot]);
            for (std::size_t axis = 0; axis < dimension; ++axis) {
                rest[axis][i] -= multiple[i] * Integer(vector[axis]);
            }
        }
        conditions.push_back(congruence(multiple, false));
    }
    for (const RationalForm& form : rest) {
        conditions.push_back(congruence(form, true));
    }
    std::erase(conditions, "");
    return conditions;
}

} // namespace

Gauge::Gauge(const Board& board, const Weight& weight)
    : board_(board), centres_(weight.centres), distance_(weight.distance.value_or(Norm::taxicab)) {
    if (weight.hollow) {
        throw Unsupported("a hollow weight");
    }
    if (!weight.distance || centres_.empty()) {
        throw BadInput("a weight on a lattice needs a centre and a distance");
    }
    if (board.kind() == Board::Kind::lattice) {
        for (const Cell& step : board.steps()) {
            stride_ = std::max(stride_, chebyshev(step));
        }
    }
    for (const Cell& centre : centres_) {
        spread_ = std::max(spread_, chebyshev(minus(centre, centres_[0])));
    }
}

std::string Gauge::term() const {
    std::vector<std::string> forms;
    if (distance_.norm() != Norm::chebyshev || stride_ > 1) { // else every gauge has it already
        for (const LinearForm& form : distance_.forms(board_.dimension())) {
            forms.push_back(pair_term(form.coefficients, form.denominator));
        }
    }
    return fmt::format(
        "{{| centre := {}; other_centres := {}; forms := {}; stride := {}; congruences := {} |}}",
        cell_term(centres_[0]), cells_term({centres_.begin() + 1, centres_.end()}),
        list_term(forms), number_term(stride_), list_term(congruences(board_)));
}

Coord Gauge::farthest(const std::vector<Cell>& cells) const {
    Coord most = 0;
    for (const Cell& cell : cells) {
        Coord nearest = std::numeric_limits<Coord>::max();
        for (const Cell& centre : centres_) {
            const Cell offset = minus(cell, centre);
            nearest = std::min(nearest,
                               std::max(distance_(offset), divide_up(chebyshev(offset), stride_)));
        }
        most = std::max(most, nearest);
    }
    return most;
}

Integer Gauge::volume(Coord radius) const {
    return power(Integer((2 * ((Integer(stride_) * radius) + spread_)) + 1), board_.dimension());
}

Coord Gauge::radius(Coord least, const Q5& slack) const {
    Q5 weight = power(Q5::sigma(), std::min(least, max_radius));
    for (Coord radius = least; radius <= max_radius; ++radius, weight *= Q5::sigma()) {
        const Integer cells = volume(radius);
        if (4 * volume(radius + 1) <= 5 * cells && weight * 8 * cells < slack) {
            return radius;
        }
    }
    throw Unsupported("a weight that must be summed beyond the distance " +
                      std::to_string(max_radius));
}

std::string Gauge::terms_within(Coord radius) const {
    if (volume(radius) > max_listed_cells) {
        throw Unsupported("this weight: it would have to list " + volume(radius).get_str() +
                          " cells, and the limit is " + std::to_string(max_listed_cells));
    }
    return term() + " " + number_term(radius);
}

} // namespace pagoda::coq
