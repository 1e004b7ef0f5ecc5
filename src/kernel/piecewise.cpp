#include "kernel/piecewise.hpp"

#include "exact/errors.hpp"
#include "kernel/internal/polyhedra.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using Operation = Piecewise::Kind;
using Cases = std::vector<Piecewise::Case>;

constexpr std::size_t max_cases = 20'000;

HalfSpace multiplied(const HalfSpace& f, Coord factor) {
    return {scaled(f.normal, factor), checked_multiply(f.offset, factor)};
}

HalfSpace sum_of(const HalfSpace& f, const HalfSpace& g) {
    return {plus(f.normal, g.normal), checked_add(f.offset, g.offset)};
}

/// Where f > 0, which for whole numbers is f − 1 ≥ 0.
HalfSpace positive(const HalfSpace& f) { return {f.normal, checked_add(f.offset, -1)}; }

/// Adds the case, unless `side` plainly leaves nothing of `where`.
void add_case(Cases& cases, Polyhedron where, const HalfSpace& side, const HalfSpace& value) {
    const Cell opposite = scaled(side.normal, -1);
    const auto excludes = [&](const HalfSpace& other) {
        return other.normal == opposite && checked_add(other.offset, side.offset) < 0;
    };
    const auto implies = [&](const HalfSpace& other) {
        return other.normal == side.normal && other.offset <= side.offset;
    };
    const bool is_constant = side.normal == opposite;
    if (is_constant ? side.offset < 0 : std::ranges::any_of(where, excludes)) {
        return;
    }
    if (!is_constant && std::ranges::none_of(where, implies)) {
        where.push_back(side);
    }
    cases.push_back({std::move(where), value});
}

/// `inside` where `side` ≥ 0, and `outside` elsewhere.
Cases either_side(const Polyhedron& where, const HalfSpace& side, const HalfSpace& inside,
                  const HalfSpace& outside) {
    Cases cases;
    add_case(cases, where, side, inside);
    add_case(cases, where, positive(multiplied(side, -1)), outside);
    return cases;
}

/// The operation on two linear functions. Only an operation of one part ignores `g`.
Cases combined(const Piecewise& formula, const Polyhedron& where, const HalfSpace& f,
               const HalfSpace& g) {
    const HalfSpace no{Cell(f.normal.size(), 0), 0};
    const HalfSpace yes{no.normal, 1};
    const HalfSpace lead = sum_of(f, multiplied(g, -1));
    switch (formula.kind) {
    case Operation::multiple:
        return {{where, multiplied(f, formula.number)}};
    case Operation::absolute:
        return either_side(where, f, f, multiplied(f, -1));
    case Operation::negation:
        return either_side(where, positive(f), no, yes);
    case Operation::plus:
        return {{where, sum_of(f, g)}};
    case Operation::minus:
        return {{where, lead}};
    case Operation::max:
        return either_side(where, lead, f, g);
    case Operation::min:
        return either_side(where, lead, g, f);
    case Operation::less:
        return either_side(where, lead, no, yes);
    case Operation::at_most:
        return either_side(where, positive(lead), no, yes);
    case Operation::at_least:
        return either_side(where, lead, yes, no);
    case Operation::greater:
        return either_side(where, positive(lead), yes, no);
    default:
        break;
    }
    const bool wants_equal = formula.kind == Operation::equal;
    Cases cases;
    add_case(cases, where, positive(lead), wants_equal ? no : yes);
    add_case(cases, where, positive(multiplied(lead, -1)), wants_equal ? no : yes);
    Cases level;
    add_case(level, where, lead, no);
    for (const Piecewise::Case& half : level) {
        add_case(cases, half.where, multiplied(lead, -1), wants_equal ? yes : no);
    }
    return cases;
}

void append(Cases& all, Cases more) {
    std::ranges::move(more, std::back_inserter(all));
    if (all.size() > max_cases) {
        throw OutOfBudget("the formula has too many cases");
    }
}

/// With the value 1 where the condition holds, and 0 elsewhere.
Cases truth_cases(const Piecewise& condition, std::size_t dimension, const Polyhedron& within) {
    const HalfSpace no{Cell(dimension, 0), 0};
    Cases all;
    for (const auto& [where, value] : condition.cases(dimension, within)) {
        append(all, either_side(where, positive(value), {no.normal, 1}, no));
    }
    return all;
}

} // namespace

Endpoints endpoints_of(const Polyhedron& walls) {
    std::optional<Coord> first;
    std::optional<Coord> last;
    for (const auto& [normal, offset] : walls) {
        const Coord lack = checked_multiply(offset, -1);
        if (normal[0] > 0) {
            first = std::max(first, {divide_up(lack, normal[0])});
        } else if (normal[0] < 0) {
            const Coord most = -divide_up(lack, checked_multiply(normal[0], -1));
            last = std::min(last.value_or(most), most);
        }
    }
    return {first, last};
}

Piecewise Piecewise::of(Kind kind, Piecewise left, Piecewise right) {
    Piecewise formula{kind, 0, {}};
    formula.parts.push_back(std::move(left));
    formula.parts.push_back(std::move(right));
    return formula;
}

Coord Piecewise::at(CellView cell) const {
    if (kind == Kind::number || kind == Kind::coordinate) {
        require(kind == Kind::number || (0 <= number && number < std::ssize(cell)),
                "there is no such axis");
        return kind == Kind::number ? number : cell[static_cast<std::size_t>(number)];
    }
    if (kind == Kind::both || kind == Kind::either) {
        const bool is_settled = parts.at(0).holds_at(cell) == (kind == Kind::either);
        return (is_settled ? kind == Kind::either : parts.at(1).holds_at(cell)) ? 1 : 0;
    }
    // With no axes left, a linear function is its value, and just one case remains.
    const HalfSpace first{{}, parts.at(0).at(cell)};
    const HalfSpace second{{}, kind < Kind::plus ? 0 : parts.at(1).at(cell)};
    return combined(*this, {}, first, second).at(0).value.offset;
}

Piecewise Piecewise::shifted(CellView offset) const {
    if (kind == Kind::coordinate) {
        return of(Kind::plus, *this, constant(at(offset)));
    }
    Piecewise moved{kind, number, {}};
    for (const Piecewise& part : parts) {
        moved.parts.push_back(part.shifted(offset));
    }
    return moved;
}

Cases Piecewise::cases(std::size_t dimension, const Polyhedron& within) const {
    HalfSpace linear{Cell(dimension, 0), kind == Kind::number ? number : 0};
    if (kind == Kind::coordinate) {
        linear.normal.at(static_cast<std::size_t>(number)) = 1;
    }
    if (kind == Kind::number || kind == Kind::coordinate) {
        return {{within, linear}};
    }
    const bool is_connective = kind == Kind::both || kind == Kind::either;
    Cases all;
    for (const auto& [outer, f] : is_connective ? truth_cases(parts.at(0), dimension, within)
                                                : parts.at(0).cases(dimension, within)) {
        if (is_connective) {
            const bool is_settled = (f.offset == 1) == (kind == Kind::either);
            append(all,
                   is_settled ? Cases{{outer, f}} : truth_cases(parts.at(1), dimension, outer));
        } else {
            for (const auto& [inner, g] :
                 kind < Kind::plus ? Cases{{outer, f}} : parts.at(1).cases(dimension, outer)) {
                append(all, combined(*this, inner, f, g));
            }
        }
    }
    return all;
}

std::vector<Polyhedron> Piecewise::polyhedra(std::size_t dimension,
                                             const Polyhedron& within) const {
    std::vector<Polyhedron> found;
    for (const auto& [where, value] : truth_cases(*this, dimension, within)) {
        if (value.offset == 1) {
            found.push_back(where);
        }
    }
    return found;
}

std::optional<Cell> Piecewise::example(std::size_t dimension, const Polyhedron& within) const {
    return cell_in(dimension, polyhedra(dimension, within));
}

} // namespace pagoda
