// Runs the stages before the judge over a whole list, a page at a time, under one reading.
#pragma once

#include "notation/account.hpp"
#include "notation/lift.hpp"

namespace pagoda::notation {

class MoveReader {
public:
    MoveReader(const List& list, const Reading& reading);

    /// Adds the moves of the next page, with the claims before each. After the last page it adds
    /// the claims below the moves, and returns false.
    bool read();
    /// Forgets the first `played` hops, as far as it can, and returns how many of them are left.
    std::size_t release(std::size_t played);

    Values values;
    Hops hops;
    Claims claims;

private:
    const List& list_;
    Lifter lifter_;
    Lexer lexer_;
    Matcher matcher_;
    Accountant accountant_;
    Claims lifted_;
};

} // namespace pagoda::notation
