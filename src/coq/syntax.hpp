// Numbers, cells, lists and regions as Coq reads them.
#pragma once

#include "kernel/piecewise.hpp"
#include "support/lists.hpp"

#include <map>
#include <string>
#include <vector>

namespace pagoda::coq {

/// In brackets if it is negative, so that it can be an argument.
std::string number_term(Coord number);
std::string list_term(const std::vector<std::string>& items);
std::string cell_term(const Cell& cell);
std::string cells_term(const std::vector<Cell>& cells);
/// Such as `([1; 0], -2)`: a half-space, a linear form or a congruence.
std::string pair_term(const Cell& coefficients, Coord number);
/// `(function argument ...)`.
std::string applied(const std::string& function, const std::vector<std::string>& arguments);
/// The same formula as a `region`, so that a reader can compare the two.
std::string region_term(const Piecewise& condition, std::size_t dimension);

/// Lower-case letters and digits, with one underscore for each run of anything else.
std::string identifier(const std::string& text);

/// Breaks the lines that are too long, at a space.
std::string wrapped(const std::string& text);

/// The definitions that hold a certificate. Reading them is most of Coq's work, and it reads a
/// name faster than a numeral, and a chain of applications faster than a list in brackets. So each
/// number is named, and lists are chains, cut into pieces that keep Coq's stack shallow.
///
/// Each function returns a name.
class Data {
public:
    std::string define(const std::string& body);
    std::string numbers(const std::vector<Coord>& numbers);
    std::string cells(const std::vector<Cell>& cells);
    std::string moves(const std::vector<Jump>& jumps);
    std::string hops(const std::vector<Jump>& jumps);

    const std::string& text() const { return text_; }

private:
    const std::string& once(const std::string& body);
    std::string coordinates(const Cell& cell);
    /// Each link is a function that lacks only the rest of the list.
    std::string chain(const std::string& type, const std::vector<std::string>& links);

    std::string text_;
    std::size_t count_ = 0;
    std::map<std::string, std::string> names_;
};

} // namespace pagoda::coq
