#include "kernel/series/summands.hpp"

#include "kernel/internal/term_mint.hpp"

#include <tuple>

namespace pagoda::algebra {
namespace {

// Bounded indices are run through; one may be left that runs to infinity.
Q5 piece_value(Piece piece) {
    if (is_empty(piece.conditions)) {
        return 0;
    }
    std::optional<Coord> first;
    for (const char letter : piece.indices) {
        std::optional<Coord> last;
        std::tie(first, last) = range_of(piece.conditions, letter);
        if (first && last) {
            std::erase(piece.indices, letter);
            Q5 total;
            for (Coord value = *first; value <= *last; ++value) {
                total += piece_value(piece.at({{letter, value}}));
            }
            return total;
        }
    }
    require(piece.indices.size() == (first ? 1 : 0), "cannot evaluate this infinite sum");
    const std::optional<ClosedForm> form =
        closed_form_of(collected({{piece.scale, piece.factors}}, piece.conditions));
    require(form.has_value(), "cannot evaluate a series without a closed form");
    return (first ? form->series(piece.indices, Q5(*first)) : *form).constant().value();
}

} // namespace

Q5 value_of(const Sum& formula) {
    if (!formula.variables().empty()) {
        throw Refusal("$" + formula.written() + "$ is not a number");
    }
    Q5 total;
    for (const Piece& piece : formula.pieces()) {
        total += piece_value(piece);
    }
    return total;
}

FactOf<Evaluation> evaluation(const Sum& formula) {
    return Mint::fact(Evaluation{formula, value_of(formula)}, formula.premises());
}

Term evaluated(const Sum& formula) {
    const FactOf<Evaluation> fact = evaluation(formula);
    const Formula name(Formula::Kind::value, {formula.shown()});
    return TermMint::resting_on(TermMint::shown(fact->number, name), fact);
}

FactOf<Tabulation> tabulated(const Tabulation& table) {
    require(table.row != table.column, "the rows and the columns have one letter");
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        for (std::size_t j = 0; j < table.rows[i].size(); ++j) {
            const Sum entry = table.entry.at(
                {{table.row.letter(), Coord(i + 1)}, {table.column.letter(), Coord(j + 1)}});
            require(value_of(entry) == table.rows[i][j],
                    "$" + entry.written() + "$ is not " + std::to_string(table.rows[i][j]));
        }
    }
    return Mint::fact(table, table.entry.premises());
}

} // namespace pagoda::algebra
