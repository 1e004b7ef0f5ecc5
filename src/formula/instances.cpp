#include "formula/instances.hpp"

#include "exact/size_limit.hpp"
#include "kernel/series/piece.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using algebra::Conditions;
using Ranked = std::vector<std::pair<Coord, Values>>;

constexpr Coord farthest_step = 1'000'000'000'000;

/// The points of one cell. A variable's rank counts its steps from its least value, or from its
/// greatest, or from 0 in both directions; the rank of a point is the sum.
class CellWalk {
public:
    CellWalk(const std::vector<std::string>& names, Conditions cell)
        : names_(names), cell_(std::move(cell)) {}

    void add_rank(Coord rank, std::size_t most, Ranked& found) const {
        const std::function<void(const Conditions&, const Values&, Coord)> extend =
            [&](const Conditions& cell, const Values& values, Coord left) {
                if (values.size() == names_.size()) {
                    found.insert(found.end(), left == 0 ? 1 : 0, {rank, values});
                    return;
                }
                const bool is_last = values.size() + 1 == names_.size();
                for (Coord own = is_last ? left : 0; own <= left && found.size() < most; ++own) {
                    Values longer = values;
                    if (const auto slice = step(cell, own, longer)) {
                        extend(*slice, longer, left - own);
                    }
                }
            };
        extend(cell_, {}, rank);
    }

    /// The point at which one variable is `value`, and the others are as small as they can be.
    std::optional<Values> point_with(std::size_t variable, Coord value) const {
        const algebra::Index x = algebra::Index::variable(letter(variable));
        std::optional<Conditions> cell = algebra::concatenated(cell_, {x >= value, x <= value});
        Values values;
        while (cell && values.size() < names_.size()) {
            cell = step(*cell, 0, values);
        }
        return cell ? std::optional(values) : std::nullopt;
    }

private:
    static char letter(std::size_t variable) { return static_cast<char>('a' + variable); }

    /// Gives the next variable its value of this rank, if the cell has that many.
    std::optional<Conditions> step(const Conditions& cell, Coord rank, Values& values) const {
        const char next = letter(values.size());
        const auto [first, last] = algebra::range_of(cell, next);
        const Coord swing = rank % 2 == 1 ? (rank + 1) / 2 : -rank / 2;
        const Coord value = first ? *first + rank : (last ? *last - rank : swing);
        values.emplace_back(names_[values.size()], value);
        Conditions slice = algebra::Piece{{}, {}, cell}.at({{next, value}}).conditions;
        return algebra::is_empty(slice) ? std::nullopt : std::optional(std::move(slice));
    }

    const std::vector<std::string>& names_;
    Conditions cell_;
};

void add_mentioned(const Formula& formula, std::set<Coord>& sizes) {
    const Integer size =
        formula.kind == Formula::Kind::number ? floor(parse_decimal(formula.text)) : 0;
    if (size > 1 && size < to_integer(farthest_step)) {
        sizes.insert({to_int64(size) - 1, to_int64(size), to_int64(size) + 1});
    }
    for (const Formula& part : formula.parts()) {
        add_mentioned(part, sizes);
    }
}

} // namespace

std::vector<Values> instances(const Proposition& proposition,
                              const std::vector<Conditions>& domain) {
    std::set<Coord> sizes;
    add_mentioned(proposition.body, sizes);
    for (Coord size = 32; size < farthest_step; size *= 2) {
        sizes.insert(size);
    }
    Ranked near;
    std::vector<Values> far;
    for (const Conditions& cell : domain) {
        const CellWalk walk(proposition.variables, cell);
        const std::size_t most = near.size() + dense_instances;
        // A few ranks in a row with no point end a finite cell.
        for (Coord rank = 0, last = 0; near.size() < most && rank <= last + 16; ++rank) {
            const std::size_t before = near.size();
            walk.add_rank(rank, most, near);
            last = near.size() > before ? rank : last;
        }
        for (const Coord size : sizes) {
            for (std::size_t i = 0; i < 2 * proposition.variables.size(); ++i) {
                if (const auto point = walk.point_with(i / 2, i % 2 == 0 ? size : -size)) {
                    far.push_back(*point);
                }
            }
        }
    }
    std::ranges::stable_sort(near, {}, &Ranked::value_type::first);
    std::vector<Values> all;
    for (std::size_t i = 0; i < std::min(near.size(), dense_instances); ++i) {
        all.push_back(near[i].second);
    }
    return algebra::concatenated(all, far);
}

} // namespace pagoda
