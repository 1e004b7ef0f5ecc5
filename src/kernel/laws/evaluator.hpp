// What a formula's tree means: its value as a sum of pieces, case by case. Each operation is shown
// to be defined throughout its cell before it is done, so nothing is cancelled that could vanish.
#pragma once

#include "kernel/formula.hpp"
#include "kernel/laws/signs.hpp"
#include "kernel/series/piece.hpp"

namespace pagoda::algebra {

/// A part that has no value, such as 1/0, or that is past a limit.
struct Meaningless : Refusal {
    Meaningless(Formula part, const std::string& cause, bool is_too_large = false)
        : Refusal(cause), part(std::move(part)), is_too_large(is_too_large) {}

    Formula part;
    bool is_too_large;
};

Pieces constant(const ClosedForm& form);
/// x + factor·y, throughout `cell`.
Pieces combined(const Pieces& x, const Q5& factor, const Pieces& y, const Conditions& cell);

/// Variables, and the indices of the sums that are being worked out, have the letters up to this
/// one. A sum that is kept takes the last letter of the alphabet that its piece has free.
constexpr char last_open_letter = 'm';

/// The index runs from `origin` + `first` to `origin` + `last`. An end that is not set is infinite.
struct SumRange {
    ClosedForm origin;
    std::optional<Index> first;
    std::optional<Index> last;
};

class Evaluator {
public:
    /// The variables are called a, b, … in the pieces.
    Evaluator(const Proposition& proposition, Prover prover);

    /// The cases are disjoint and cover `cell`. A statement is 1 where it holds, and 0 elsewhere.
    Cases cases(const Formula& formula, const Conditions& cell);
    /// Those in which the bounds hold.
    std::vector<Conditions> domain();

    /// Applies `operation` in each case.
    template <class Operation> static Cases each(const Cases& all, const Operation& operation) {
        Cases results;
        for (const auto& [cell, pieces] : all) {
            results = concatenated(std::move(results), operation(cell, pieces));
        }
        return results;
    }

    std::map<std::string, Index> variables; ///< what each stands for at present
    Signs signs;

private:
    /// The indices and parameters in view, and how many of the lets are.
    struct Scope {
        std::map<std::string, Pieces> locals;
        std::size_t lets;
        char free_letter; ///< for the next index
    };

    Cases value(const Formula& formula, const Scope& scope, const Conditions& cell);
    Cases applied(const Formula& formula, const Scope& scope, const Conditions& cell,
                  const std::vector<Pieces>& operands);
    Cases named(const Formula& name, const Scope& scope, const Conditions& cell,
                const std::vector<Pieces>& arguments);
    Cases larger(const Pieces& x, const Pieces& y, const Conditions& cell);
    Pieces reciprocal(const Formula& part, const Pieces& x, const Conditions& cell);
    Pieces raised(const Formula& part, const Pieces& base, const Pieces& exponent,
                  const Conditions& cell);

    // These are in summation.cpp.
    Cases sum(const Formula& sum, const Scope& scope, const Conditions& cell,
              const SumRange& range);
    Cases written_out(const Formula& sum, Scope scope, Cases total, const ClosedForm& first,
                      Coord count);
    Cases closed_sum(const Formula& sum, Scope scope, const Conditions& cell,
                     const SumRange& limits);
    std::optional<Pieces> antidifference(const Piece& piece, char index, const Conditions& cell,
                                         bool is_infinite);
    std::optional<Pieces> summed_out(Piece piece, char index, const Conditions& cell);
    Pieces summed_where_possible(const Piece& piece, const Conditions& cell);

    const Proposition& proposition_;
};

} // namespace pagoda::algebra
