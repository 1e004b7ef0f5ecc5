#include "formula/instances.hpp"

#include "exact/size_limit.hpp"
#include "formula/inequality.hpp"
#include "kernel/laws/evaluator.hpp"
#include "support/text.hpp"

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
        const algebra::Index x = algebra::Index::variable(algebra::variable_letter(variable));
        std::optional<Conditions> cell = algebra::concatenated(cell_, {x >= value, x <= value});
        Values values;
        while (cell && values.size() < names_.size()) {
            cell = step(*cell, 0, values);
        }
        return cell ? std::optional(values) : std::nullopt;
    }

private:
    /// Gives the next variable its value of this rank, if the cell has that many.
    std::optional<Conditions> step(const Conditions& cell, Coord rank, Values& values) const {
        const char next = algebra::variable_letter(values.size());
        const auto [first, last] = algebra::range_of(cell, next);
        const Coord swing = rank % 2 == 1 ? (rank + 1) / 2 : -rank / 2;
        const Coord value = first ? *first + rank : (last ? *last - rank : swing);
        values.emplace_back(names_[values.size()], value);
        Conditions slice = algebra::substituted(cell, {{next, value}});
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

/// Gives the variables their values in turn, so a bound may be any formula in the earlier ones.
class ValueLister {
public:
    explicit ValueLister(const TypedFormula& formula) : formula_(formula) {}

    void extend(const Values& values) {
        const std::vector<std::string>& names = formula_.proposition.variables;
        if (values.size() == names.size()) {
            listed.all.push_back(values);
            return;
        }
        for (const Coord value : next_values(values)) {
            if (listed.is_whole || listed.all.size() < few) {
                extend(algebra::concatenated(values, {{names[values.size()], value}}));
            }
        }
    }

    [[noreturn]] void fail(const std::string& cause) const {
        const std::vector<Formula>& bounds = formula_.proposition.bounds;
        formula_.fail(bounds.empty() ? span_of(formula_.body())
                                     : span_of(bounds.front()).with(span_of(bounds.back())),
                      cause);
    }

    ListedValues listed;

private:
    static constexpr std::size_t few = 12;

    /// A bound that is not yet linear waits until more of the variables have their values.
    std::vector<Conditions> cells(const Values& values) const {
        Proposition part = formula_.proposition;
        part.bounds.clear();
        std::vector<Conditions> found{{}};
        for (const Formula& bound : formula_.proposition.bounds) {
            part.bounds.push_back(bound);
            try {
                const SizeLimit limit(default_formula_effort);
                algebra::Evaluator evaluator(part, prove_positive);
                for (const auto& [name, value] : values) {
                    evaluator.variables[name] = value;
                }
                found = evaluator.domain();
            } catch (const Refusal& refusal) {
                if (values.size() + 1 == part.variables.size()) {
                    formula_.fail(bound, refusal.what());
                }
                part.bounds.pop_back();
            } catch (const EffortSpent&) {
                formula_.fail(bound, "this takes too long to work out");
            }
        }
        return found;
    }

    std::set<Coord> next_values(const Values& values) {
        std::set<Coord> found;
        for (const Conditions& cell : cells(values)) {
            const auto [least, most] =
                algebra::range_of(cell, algebra::variable_letter(values.size()));
            listed.is_whole = listed.is_whole && least && most;
            const Coord first = least.value_or(most ? *most - Coord{few} : 0);
            const Coord last = most.value_or(first + Coord{few});
            Coord& count = counts_[values.size()];
            count += std::clamp(last - first + 1, Coord{0}, Coord{max_listed_values} + 1);
            if (count > Coord{max_listed_values}) {
                fail("a range has at most " + counted(max_listed_values, "case"));
            }
            for (Coord value = first; value <= last; ++value) {
                found.insert(value);
            }
        }
        return found;
    }

    const TypedFormula& formula_;
    std::map<std::size_t, Coord> counts_; ///< of the values that each variable has been given
};

} // namespace

ListedValues listed_values(const TypedFormula& formula) {
    ValueLister lister(formula);
    lister.extend({});
    if (lister.listed.all.empty()) {
        lister.fail(lister.listed.is_whole ? "no values meet these bounds"
                                           : "give each variable a first value and a last");
    }
    return lister.listed;
}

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
