// The one tree of a formula, whether it was typed or built by a rule. It is only syntax: anyone can
// build one, and it claims nothing.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace pagoda {

/// `about` is ≈: one side is a decimal, and the other is within half a unit of its last place.
enum class Relation : std::uint8_t { equal, unequal, less, at_most, greater, at_least, about };

struct Formula {
    /// Each with its parts, in order.
    enum class Kind : std::uint8_t {
        number, ///< `text` is its digits, perhaps with a point
        sigma,
        phi,
        root5,
        name,     ///< `text`, such as "n", "ω" or "x1"
        call,     ///< the arguments of the function `text`
        negative, ///< the operand, as for the next three
        absolute,
        factorial,
        fibonacci,
        plus, ///< two operands, as for all down to `min`
        minus,
        times,
        over,
        power,
        binomial,
        max,
        min,
        sum,       ///< the first value of the index `text`, its last, and the body
        unbounded, ///< a limit of a sum: −∞ as the first, and ∞ as the last
        indicator, ///< a statement, which counts 1 where it holds and 0 elsewhere
        // These are only shown, as is a product whose `text` is a space, which has no dot.
        symbol,    ///< `text` as it stands, such as "ℤ" or "…"
        subscript, ///< a letter, and what stands below it
        list,      ///< any number of items, in the bracket that `text` opens, or in none
        joined,    ///< two operands with the sign `text` between them, such as "∈"
        sum_over,  ///< what stands below the sign, and the body
        at,        ///< the body, and the value that is put for `text`
        value,     ///< its meaning, which its part spells if it has one
        // The rest are statements.
        comparison, ///< two sides, by `relation`
        both,
        either,
        negation
    };

    Formula(Kind kind, std::vector<Formula> parts = {}, std::string text = {})
        : kind(kind), text(std::move(text)),
          parts_(std::make_shared<const std::vector<Formula>>(std::move(parts))) {}
    Formula(const Formula& left, Relation by, const Formula& right)
        : Formula(Kind::comparison, {left, right}) {
        relation = by;
    }

    const std::vector<Formula>& parts() const { return *parts_; }
    const Formula& operator[](std::size_t i) const { return parts_->at(i); }
    bool is(auto... kinds) const {
        const std::array all{kinds...};
        return std::ranges::find(all, kind) != all.end();
    }
    bool is_statement() const { return kind >= Kind::comparison; }
    /// With what a rule made of this node, from which its working is worded.
    Formula meaning(std::any value) && {
        meaning_ = std::make_shared<const std::any>(std::move(value));
        return std::move(*this);
    }
    template <class Value> const Value* means() const {
        return std::any_cast<Value>(meaning_.get());
    }
    /// Wherever the two were typed.
    bool operator==(const Formula& other) const {
        return kind == other.kind && text == other.text && relation == other.relation &&
               parts() == other.parts();
    }

    Kind kind;
    std::string text;
    Relation relation = Relation::equal;
    std::size_t from = 0; ///< the bytes of the text in which it was typed
    std::size_t to = 0;

private:
    std::shared_ptr<const std::vector<Formula>> parts_;
    std::shared_ptr<const std::any> meaning_;
};

/// `head`, a name or a call whose arguments are names, stands for `body`.
struct Let {
    Formula head;
    Formula body;
    bool operator==(const Let&) const = default;
};

/// `body` holds for all integers `variables` that meet `bounds`, which are comparisons.
struct Proposition {
    std::vector<Let> lets; ///< each may use those before it
    std::vector<std::string> variables;
    std::vector<Formula> bounds;
    Formula body;
    bool operator==(const Proposition&) const = default;
};

} // namespace pagoda
