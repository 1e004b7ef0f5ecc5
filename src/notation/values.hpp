// A list as the lexer leaves it: values, each with the glue before it.
#pragma once

#include "notation/glue.hpp"

namespace pagoda::notation {

enum class Kind : std::uint8_t {
    cell,
    way,    ///< a direction: (right, up) on the page
    number, ///< a whole number that is no cell
    other,  ///< a time, a date, a fraction, a letter that names nothing
    end,    ///< of the text, so that the last glue has a value too
    glue    ///< no value at all
};

struct Value {
    std::size_t offset;
    const Glue* glue;
    std::uint32_t length;
    std::uint32_t likeness; ///< of the glue
    /// How many values before it in a row have had like glue: its column in a table.
    std::uint32_t repeats;
    std::uint16_t low; ///< the least depth of brackets in the glue
    Kind kind;

    Span span() const { return {offset, length}; }
};

/// The values that are still needed. They keep their indices when earlier ones are dropped.
class Values {
public:
    explicit Values(std::size_t dimension) : stride_(std::max<std::size_t>(dimension, 2)) {}

    std::size_t end() const { return end_; }
    const Value& operator[](std::size_t index) const { return values_[index - first_]; }
    Value& operator[](std::size_t index) { return values_[index - first_]; }
    /// The coordinates of a cell as they are written, a direction, or a number.
    const Coord* numbers(std::size_t index) const { return &numbers_[(index - first_) * stride_]; }
    Coord* numbers(std::size_t index) { return &numbers_[(index - first_) * stride_]; }

    /// There is always room for a value at `end()`, which `keep` then adds.
    Value& next() { return (*this)[end_]; }
    Coord* next_numbers() { return numbers(end_); }
    void keep() {
        if (++end_ - first_ == room_) {
            room_ *= 2;
            values_.resize(room_);
            numbers_.resize(room_ * stride_);
        }
    }

    /// Keeps at most so many, and one that ends them.
    void cut_at(std::size_t count) {
        end_ = std::min(end_, count + 1);
        values_[end_ - 1].kind = Kind::end;
    }

    void drop_before(std::size_t index) {
        if (index > first_) {
            std::copy_n(&values_[index - first_], end_ - index, values_.data());
            std::copy_n(numbers(index), (end_ - index) * stride_, numbers_.data());
            first_ = index;
        }
    }

private:
    std::size_t stride_;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::size_t room_ = 8;
    std::vector<Value> values_ = std::vector<Value>(room_);
    std::vector<Coord> numbers_ = std::vector<Coord>(room_ * stride_);
};

} // namespace pagoda::notation
