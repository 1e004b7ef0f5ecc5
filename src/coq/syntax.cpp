#include "coq/syntax.hpp"

#include "exact/errors.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace pagoda::coq {
namespace {

constexpr std::size_t line_width = 100;
constexpr std::size_t links_in_a_piece = 200;

/// `fun x0 x1 rest => head [x0; x1] :: rest`, for cells of this dimension.
std::string cell_link(std::size_t dimension, const std::string& first, const std::string& head) {
    std::vector<std::string> variables;
    for (std::size_t axis = 0; axis < dimension; ++axis) {
        variables.push_back("x" + std::to_string(axis));
    }
    return fmt::format("fun {}({} : Z) rest => {}{} :: rest", first, join(variables, " "), head,
                       list_term(variables));
}

/// How loosely a term binds. It needs brackets in a place that takes only tighter ones.
enum class Binds : std::uint8_t { name, application, operation };

/// A number is a condition where it is positive, and a condition is a number as 1 or 0.
std::string piecewise_term(const Piecewise& formula, bool as_condition, Binds place,
                           const std::vector<std::string>& variables) {
    using enum Piecewise::Kind;
    using enum Binds;
    struct Spelling {
        const char* pattern;
        Binds binds = operation;
        std::array<Binds, 2> places = {name, name};
    };
    static const std::map<Piecewise::Kind, Spelling> spellings{
        {multiple, {"{2} * {0}"}},
        {absolute, {"Z.abs {}", application}},
        {max, {"Z.max {} {}", application}},
        {min, {"Z.min {} {}", application}},
        {plus, {"{} + {}", operation, {operation, application}}},
        {minus, {"{} - {}", operation, {operation, application}}},
        {less, {"{} <? {}", operation, {operation, operation}}},
        {at_most, {"{} <=? {}", operation, {operation, operation}}},
        {equal, {"{} =? {}", operation, {operation, operation}}},
        {at_least, {"{} >=? {}", operation, {operation, operation}}},
        {greater, {"{} >? {}", operation, {operation, operation}}},
        {unequal, {"negb ({} =? {})"}},
        {negation, {"negb {}"}},
        {both, {"{} && {}"}},
        {either, {"{} || {}"}}};
    const auto placed = [&](Binds binds, const std::string& term) {
        return binds > place ? "(" + term + ")" : term;
    };
    const bool is_connective = formula.kind == negation || formula.kind >= both;
    if (as_condition != (is_connective || formula.kind >= less)) {
        const std::string other = piecewise_term(formula, !as_condition, name, variables);
        return as_condition ? placed(operation, "0 <? " + other)
                            : placed(application, "Z.b2z " + other);
    }
    if (formula.kind == number) {
        return placed(formula.number < 0 ? operation : name, std::to_string(formula.number));
    }
    if (formula.kind == coordinate) {
        return variables.at(static_cast<std::size_t>(formula.number));
    }
    const auto& [pattern, binds, places] = spellings.at(formula.kind);
    std::array<std::string, 2> parts;
    for (std::size_t i = 0; i < formula.parts.size(); ++i) {
        parts.at(i) = piecewise_term(formula.parts[i], is_connective, places.at(i), variables);
    }
    return placed(
        binds, fmt::format(fmt::runtime(pattern), parts[0], parts[1], number_term(formula.number)));
}

} // namespace

std::string number_term(Coord number) {
    return number < 0 ? "(" + std::to_string(number) + ")" : std::to_string(number);
}

std::string list_term(const std::vector<std::string>& items) {
    return "[" + join(items, "; ") + "]";
}

std::string cell_term(const Cell& cell) { return fmt::format("[{}]", fmt::join(cell, "; ")); }

std::string cells_term(const std::vector<Cell>& cells) { return list_term(each(cells, cell_term)); }

std::string pair_term(const Cell& coefficients, Coord number) {
    return fmt::format("({}, {})", cell_term(coefficients), number);
}

std::string applied(const std::string& function, const std::vector<std::string>& arguments) {
    return fmt::format("({} {})", function, fmt::join(arguments, " "));
}

std::string region_term(const Piecewise& condition, std::size_t dimension) {
    std::vector<std::string> variables;
    for (std::size_t axis = 0; axis < dimension; ++axis) {
        variables.push_back(dimension <= 3 ? std::string(1, "xyz"[axis])
                                           : "x" + std::to_string(axis + 1));
    }
    return fmt::format("fun c : cell => match c with {} => {} | _ => false end",
                       list_term(variables),
                       piecewise_term(condition, true, Binds::operation, variables));
}

std::string identifier(const std::string& text) {
    std::string name;
    for (const char byte : lower_case(text)) {
        if (is_letter(byte) || is_digit(byte)) {
            name += byte;
        } else if (!name.empty() && name.back() != '_') {
            name += '_';
        }
    }
    return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

std::string wrapped(const std::string& text) {
    std::string result;
    std::size_t line_start = 0;
    std::size_t last_gap = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        result += text[i];
        if (text[i] == '\n') {
            line_start = result.size();
        } else if (text[i] == ' ' && i + 1 < text.size() && !is_digit(text[i + 1]) &&
                   text[i + 1] != '-') {
            last_gap = result.size() - 1; // never inside a cell
        }
        if (result.size() - line_start > line_width && last_gap > line_start + 4) {
            result.replace(last_gap, 1, "\n    ");
            line_start = last_gap + 1;
        }
    }
    return result;
}

std::string Data::define(const std::string& body) {
    std::string name = "d" + std::to_string(++count_);
    text_ += "Definition " + name + " := " + body + ".\n";
    return name;
}

const std::string& Data::once(const std::string& body) {
    const auto [entry, is_new] = names_.try_emplace(body);
    if (is_new) {
        entry->second = define(body);
    }
    return entry->second;
}

std::string Data::coordinates(const Cell& cell) {
    std::string text;
    for (const Coord x : cell) {
        text += " " + once(std::to_string(x));
    }
    return text;
}

std::string Data::chain(const std::string& type, const std::vector<std::string>& links) {
    std::string rest = once("@nil " + type);
    for (std::size_t end = links.size(); end > 0;) {
        const std::size_t start = end - std::min(end, links_in_a_piece);
        std::string body;
        for (std::size_t i = start; i < end; ++i) {
            body += "(" + links[i] + " ";
        }
        rest = define(body + rest + std::string(end - start, ')'));
        end = start;
    }
    return rest;
}

std::string Data::numbers(const std::vector<Coord>& numbers) {
    const std::string link = once("@cons Z") + " ";
    return chain("Z", each(numbers, [&](Coord x) { return link + once(std::to_string(x)); }));
}

std::string Data::cells(const std::vector<Cell>& cells) {
    const std::string link = cells.empty() ? "" : once(cell_link(cells[0].size(), "", ""));
    return chain("cell", each(cells, [&](const Cell& at) { return link + coordinates(at); }));
}

std::string Data::moves(const std::vector<Jump>& jumps) {
    const std::string straight =
        jumps.empty() ? "" : once(cell_link(jumps[0].at(0).size(), "s ", "two_steps s "));
    const auto link = [&](const Jump& path) {
        if (path.size() == 3 && minus(path[1], path[0]) == minus(path[2], path[1])) {
            const std::string step = once(cell_term(minus(path[2], path[1])));
            return straight + " " + step + coordinates(path[2]);
        }
        return "cons (" + cells_term({path.begin(), path.end() - 1}) + ", " +
               cell_term(path.back()) + ")";
    };
    return chain("move", each(jumps, link));
}

std::string Data::hops(const std::vector<Jump>& jumps) {
    const auto link = [&](const Jump& path) {
        if (path.size() != 3) {
            throw BadInput("a jump in a split does not have three cells");
        }
        return join({once("fun a b c rest => Hop a b c :: rest"), once(cell_term(path[0])),
                     once(cell_term(path[1])), once(cell_term(path[2]))},
                    " ");
    };
    return chain("hop", each(jumps, link));
}

} // namespace pagoda::coq
