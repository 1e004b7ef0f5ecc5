// A typed list (typed_list.hpp) as rows of whole numbers, for the games that have no `Board`.
#pragma once

#include "kernel/cell.hpp"
#include "support/argument.hpp"
#include "support/source.hpp"

namespace pagoda {

struct TypedRow {
    std::size_t offset = 0;
    std::vector<Coord> numbers;
    std::vector<std::string> links; ///< between the numbers; none unless it is a chain
};

struct TypedRows {
    /// Reads the file that `argument` names or, if it is no path, the argument itself. Links
    /// other than `links` are refused; if there are any, no number is negative.
    static TypedRows load(const std::string& flag, const Argument& argument,
                          const std::vector<std::string>& links = {});

    /// Every number, whatever its row.
    std::vector<Coord> numbers() const;
    /// One cell for each row, or for each number if the dimension is 1. None may be repeated.
    std::vector<Cell> cells(std::size_t dimension) const;

    struct Link {
        Coord from;
        std::string symbol; ///< empty for a plain row of two numbers
        Coord to;
    };
    std::vector<Link> linked_pairs() const;

    Source source;
    std::vector<TypedRow> rows; ///< at least one
};

} // namespace pagoda
