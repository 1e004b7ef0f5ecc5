#include "games/army/bound/step_distance.hpp"

#include "support/lists.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace pagoda {
namespace {

constexpr std::size_t max_candidate_faces = 300'000;
/// So few take no time to speak of.
constexpr std::size_t quick_faces = 100;
constexpr Coord max_planar_period = 1000;

/// The corners of the convex hull of sorted points in the plane, by Andrew's monotone chain.
std::vector<Cell> planar_corners(std::vector<Cell> points) {
    std::vector<Cell> corners;
    for (int side = 0; side < 2; ++side, std::ranges::reverse(points)) {
        const std::size_t kept = corners.size() + 1;
        for (const Cell& point : points) {
            while (corners.size() > kept) {
                const Cell u = minus(corners.back(), corners[corners.size() - 2]);
                const Cell v = minus(point, corners.back());
                if (u[0] * v[1] > u[1] * v[0]) {
                    break;
                }
                corners.pop_back();
            }
            corners.push_back(point);
        }
        corners.pop_back();
    }
    return corners;
}

/// The form that is 1 on each of the points, if they are independent.
std::optional<LinearForm> form_through(const std::vector<Cell>& points) {
    const std::size_t size = points.size();
    std::vector<std::vector<Rational>> rows;
    for (const Cell& point : points) {
        std::ranges::transform(point, std::back_inserter(rows.emplace_back()), to_integer<Coord>);
        rows.back().emplace_back(1);
    }
    for (std::size_t column = 0; column < size; ++column) {
        const auto pivot =
            std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(column), rows.end(),
                         [&](const auto& row) { return row[column] != 0; });
        if (pivot == rows.end()) {
            return std::nullopt;
        }
        rows[column].swap(*pivot);
        for (std::size_t row = 0; row < size; ++row) {
            const Rational factor = rows[row][column] / rows[column][column];
            for (std::size_t i = column; row != column && i <= size; ++i) {
                rows[row][i] -= factor * rows[column][i];
            }
        }
    }
    Integer denominator = 1;
    for (std::size_t i = 0; i < size; ++i) {
        rows[i][size] /= rows[i][i];
        denominator = lcm(denominator, rows[i][size].get_den());
    }
    LinearForm form{{}, to_int64(denominator)};
    for (const auto& row : rows) {
        form.coefficients.push_back(to_int64(floor(Rational(row[size] * denominator))));
    }
    return form;
}

/// The faces of the convex hull of points that span their space, each as the form that is 1 on it.
std::set<std::pair<Cell, Coord>> hull_faces(const std::vector<Cell>& points,
                                            const Control& control) {
    std::set<std::pair<Cell, Coord>> faces;
    std::vector<char> is_chosen(points[0].size(), 1);
    is_chosen.resize(points.size());
    std::size_t tried = 0;
    do {
        if (++tried > max_candidate_faces) {
            throw OutOfBudget("there are too many steps to find a distance for them");
        }
        if (tried > quick_faces) {
            control.check();
        }
        std::vector<Cell> chosen;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (is_chosen[i] != 0) {
                chosen.push_back(points[i]);
            }
        }
        const std::optional<LinearForm> form = form_through(chosen);
        if (form && std::ranges::all_of(points, [&](const Cell& point) {
                return dot(form->coefficients, point) <= form->denominator;
            })) {
            faces.emplace(form->coefficients, form->denominator);
        }
    } while (std::ranges::prev_permutation(is_chosen).found);
    return faces;
}

/// After how many cells of the lattice the rounding of a form repeats. A planar sum takes time
/// in proportion to its square.
Coord longest_period(const std::vector<LinearForm>& forms, const std::vector<Cell>& basis) {
    Coord longest = 1;
    for (const LinearForm& form : forms) {
        Coord common = form.denominator;
        for (const Cell& vector : basis) {
            common = std::gcd(common, dot(form.coefficients, vector));
        }
        longest = std::max(longest, form.denominator / common);
    }
    return longest;
}

/// The sides of the least box, along `axes`, that holds the steps and their opposites.
std::vector<LinearForm> bounding_box(const std::vector<Cell>& steps,
                                     const std::vector<std::size_t>& axes) {
    std::vector<LinearForm> sides;
    for (const std::size_t axis : axes) {
        Coord reach = 1;
        for (const Cell& step : steps) {
            reach = std::max(reach, std::abs(step[axis]));
        }
        for (const Coord sign : {-1, 1}) {
            sides.push_back({Cell(steps[0].size(), 0), reach});
            sides.back().coefficients[axis] = sign;
        }
    }
    return sides;
}

} // namespace

Distance step_distance(const std::vector<Cell>& steps, const Control& control) {
    // The steps may span less than the whole space; the pivots of a basis are coordinates on the
    // span.
    const std::vector<Cell> basis = lattice_basis(steps);
    const std::vector<std::size_t> axes = each(basis, pivot_of);
    std::set<Cell> projected;
    for (const Cell& step : steps) {
        const Cell point = each(axes, [&](std::size_t axis) { return step[axis]; });
        projected.insert({point, scaled(point, -1)});
    }
    const std::vector<Cell> points(projected.begin(), projected.end());
    const auto faces = hull_faces(axes.size() == 2 ? planar_corners(points) : points, control);
    std::vector<LinearForm> forms;
    for (const auto& [coefficients, denominator] : faces) {
        forms.push_back({Cell(steps[0].size(), 0), denominator});
        for (std::size_t i = 0; i < axes.size(); ++i) {
            forms.back().coefficients[axes[i]] = coefficients[i];
        }
    }
    if (axes.size() == 2 && longest_period(forms, basis) > max_planar_period) {
        const std::vector<LinearForm> box = bounding_box(steps, axes);
        forms = longest_period(box, basis) < longest_period(forms, basis) ? box : forms;
    }
    return Distance(std::move(forms));
}

Weight weight_for(const Board& board, std::vector<Cell> centres, const Control& control) {
    if (!board.has_levels()) {
        return {std::move(centres), std::nullopt};
    }
    if (board.kind() == Board::Kind::lattice) {
        return {std::move(centres), step_distance(board.steps(), control)};
    }
    return {std::move(centres),
            board.kind() == Board::Kind::diagonal ? Norm::chebyshev : Norm::taxicab};
}

} // namespace pagoda
