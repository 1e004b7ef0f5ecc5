// The cells that a claim or a flag names, which can be read only once the list's notation is known.
#pragma once

#include "notation/claim.hpp"
#include "notation/lex.hpp"

namespace pagoda::notation {

class ClaimReader {
public:
    ClaimReader(const List& list, const Spelling& spelling, const Naming& naming);

    /// Gives a claim its exact topic: "start: d4" is a vacancy, and "goal: 4" may be a level.
    void settle(Claim& claim) const;
    /// In the list's notation, or else in the board's. `FileError` if it is in neither.
    void each_cell(const Claim& claim, const std::function<void(const Cell&, Span)>& visit) const;
    /// The same, which must all be on the board; or the pegs of a picture.
    std::vector<Cell> cells(const Claim& claim) const;
    /// What a flag names: in the list's notation if it looks like it, else in the board's.
    Cell flag_cell(const std::string& text) const;
    Coord number(const Claim& claim) const;
    const Naming& naming() const { return tries_[0].second; }

private:
    std::optional<std::pair<Values, const Naming*>> values_in(const Claim& claim) const;
    [[noreturn]] void refuse(const Claim& claim, const std::string& wanted) const;

    const List& list_;
    std::vector<std::pair<Spelling, Naming>> tries_;
};

} // namespace pagoda::notation
