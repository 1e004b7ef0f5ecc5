#include "kernel/cell.hpp"

#include "exact/errors.hpp"

#include <algorithm>

namespace pagoda {
namespace {

Cell plus_multiple(CellView x, Coord factor, CellView y) {
    require(x.size() == y.size(), "two cells differ in dimension");
    Cell result(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
        result[i] = checked_add(x[i], checked_multiply(y[i], factor));
    }
    return result;
}

} // namespace

Coord checked_add(Coord x, Coord y) {
    Coord result = 0;
    expect(!__builtin_add_overflow(x, y, &result), "a coordinate does not fit in 64 bits");
    return result;
}

Coord checked_multiply(Coord x, Coord y) {
    Coord result = 0;
    expect(!__builtin_mul_overflow(x, y, &result), "a coordinate does not fit in 64 bits");
    return result;
}

Coord divide_up(Coord dividend, Coord divisor) {
    return (dividend / divisor) + (dividend % divisor > 0 ? 1 : 0);
}

Coord modulo(Coord x, Coord modulus) { return (x % modulus) + (x % modulus < 0 ? modulus : 0); }

Cell residue(Cell cell, CellView period) {
    std::ranges::transform(cell, period, cell.begin(), modulo);
    return cell;
}

Cell plus(CellView x, CellView y) { return plus_multiple(x, 1, y); }
Cell minus(CellView x, CellView y) { return plus_multiple(x, -1, y); }

Cell scaled(CellView x, Coord factor) {
    Cell result(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
        result[i] = checked_multiply(x[i], factor);
    }
    return result;
}

Coord dot(CellView x, CellView y) {
    require(x.size() == y.size(), "two cells differ in dimension");
    Coord result = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        result = checked_add(result, checked_multiply(x[i], y[i]));
    }
    return result;
}

Cell on_axis(std::size_t dimension, Coord level) {
    Cell cell(dimension, 0);
    cell.at(dimension - 1) = level;
    return cell;
}

std::string cell_text(CellView cell) {
    std::string text;
    for (const Coord coordinate : cell) {
        text += (text.empty() ? "" : ", ") + std::to_string(coordinate);
    }
    return cell.size() == 1 ? text : "(" + text + ")";
}

std::string cells_text(const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell& cell : cells) {
        text += (text.empty() ? "" : ", ") + cell_text(cell);
    }
    return text;
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

} // namespace pagoda
