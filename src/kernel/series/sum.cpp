#include "kernel/series/sum.hpp"

#include <algorithm>

namespace pagoda::algebra {
namespace {

using Built = Formula::Kind;

/// How many integers lie within both the limits and ±`reach`.
Sum side_length(const Limits& side, const Index& reach) {
    const Index first = side.first.value_or(0 - reach);
    const Index last = side.last.value_or(reach);
    const auto from = [&](const Index& low) {
        const auto to = [&](const Index& high) { return (high >= low) * (high - low + 1); };
        return (last <= reach) * to(last) + (last >= reach + 1) * to(reach);
    };
    return (first + reach >= 0) * from(first) + (first + reach <= -1) * from(0 - reach);
}

} // namespace

Sum::Sum(std::vector<Piece> pieces, Formula tree, const std::vector<Sum>& sources)
    : pieces_(std::make_shared<const std::vector<Piece>>(std::move(pieces))),
      tree_(std::move(tree)) {
    for (const Sum& part : sources) {
        premises_ = concatenated(std::move(premises_), part.premises_);
    }
}

Sum Sum::shown_as(Formula tree) const {
    Sum result = *this;
    result.tree_ = std::move(tree).meaning(*this);
    return result;
}

Sum::Sum(const Index& x) : Sum({{Q5(1), {Factor::power(x.form(), 1)}}}, leaf(x)) {}

Sum::Sum(const Condition& condition)
    : Sum({{Q5(1), {}, {condition}}}, {Built::indicator, {leaf(condition)}}) {}

Sum Sum::sigma_to(const Index& exponent) {
    return {{Piece{Q5(1), {Factor::power(Q5::sigma(), exponent)}}},
            {Built::power, {Built::sigma, leaf(exponent)}}};
}

Sum Sum::power(const Index& base, const Index& exponent) {
    return {{Piece{Q5(1), {Factor::power(base.form(), exponent)}}},
            {Built::power, {leaf(base), leaf(exponent)}}};
}

Sum Sum::factorial(const Index& x) {
    return {{Piece{Q5(1), {{Factor::Kind::factorial, x}}}}, {Built::factorial, {leaf(x)}}};
}

Sum Sum::over_factorial(const Index& x) const {
    const Piece inverse{Q5(1), {{Factor::Kind::inverse_factorial, x}}, {x >= 0}};
    return times({{inverse}, tree_}).shown_as({Built::over, {tree_, factorial(x).tree_}});
}

// These cells have every coordinate within ±distance, so they are a product of intervals.
Sum Sum::cells_within(const Box& box, const Index& distance) {
    const Index free_axes = box.dimension - std::ssize(box.sides);
    Sum count = (distance >= 0) * (free_axes >= 0) * power(2 * distance + 1, free_axes);
    for (const Limits& side : box.sides) {
        count = count * side_length(side, distance);
    }
    require(count.variables().find('x') == std::string::npos,
            "the letter $x$ is kept for the cell");
    return count.shown_as({Built::call, {{leaf(box), Relation::at_most, leaf(distance)}}, "#"});
}

Sum Sum::cells_at(const Box& box, const Index& distance) {
    return (cells_within(box, distance) - cells_within(box, distance - 1))
        .shown_as({Built::call, {{leaf(box), Relation::equal, leaf(distance)}}, "#"});
}

Sum Sum::weight(const Box& box, const Index& index) {
    require(cells_within(box, 0).variables().find(index.letter()) == std::string::npos,
            "the box changes with the distance");
    return (cells_at(box, index) * sigma_to(index))
        .summed(index, 0)
        .shown_as({Built::sum_over, {leaf(box), Built::sigma}});
}

Sum Sum::plus(const Sum& other) const {
    return {concatenated(pieces(), other.pieces()),
            {Built::plus, {tree_, other.tree_}},
            {*this, other}};
}

Sum Sum::minus(const Sum& other) const {
    return plus(other.times({{Piece{Q5(-1)}}, tree_}))
        .shown_as({Built::minus, {tree_, other.tree_}});
}

Sum Sum::times(const Sum& other) const {
    std::vector<Piece> products;
    for (const Piece& left : pieces()) {
        for (const Piece& right : other.pieces()) {
            products.push_back(left * right);
        }
    }
    return {std::move(products), {Built::times, {tree_, other.tree_}}, {*this, other}};
}

Sum Sum::summed(const Index& index, const std::optional<Index>& first,
                const std::optional<Index>& last) const {
    const std::string name(1, index.letter());
    require(!first.value_or(0).mentions(name) && !last.value_or(0).mentions(name),
            "the limits of a sum mention its index");
    std::vector<Piece> sums =
        times(index >= first.value_or(index)).times(index <= last.value_or(index)).pieces();
    for (Piece& piece : sums) {
        require(piece.indices.find(name) == std::string::npos, "two sums have the same index");
        piece.indices += name;
        std::ranges::sort(piece.indices);
        require(piece.converges(), "the sum over $" + name + "$ may diverge");
    }
    const auto end = [](const std::optional<Index>& x) { return x ? leaf(*x) : Built::unbounded; };
    return Sum(std::move(sums), tree_, {*this})
        .shown_as({Built::sum, {end(first), end(last), tree_}, name});
}

Sum Sum::at(const Index::Values& values) const {
    std::vector<Piece> replaced;
    for (const Piece& piece : pieces()) {
        for (const auto& [letter, value] : values) {
            require(!Index::variable(letter).mentions(piece.indices) &&
                        !value.mentions(piece.indices),
                    "a substitution touches the index of a sum");
        }
        replaced.push_back(piece.at(values));
    }
    return {std::move(replaced), {Built::at, {tree_, leaf(values)}}, {*this}};
}

Sum Sum::within(const Conditions& domain) const {
    Sum result = *this;
    for (const Condition& condition : domain) {
        result = condition * result;
    }
    return result;
}

std::string Sum::variables() const {
    std::string found;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const auto is_free_in = [&](const Piece& piece) {
            return piece.indices.find(letter) == std::string::npos && piece.mentions({letter});
        };
        found.append(std::ranges::any_of(pieces(), is_free_in) ? 1 : 0, letter);
    }
    return found;
}

} // namespace pagoda::algebra
