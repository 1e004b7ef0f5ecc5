// A sentence on its own gives a board's title beside its definition. A document defines the title
// once and then uses it alone, unless it is the title of two different boards.
#pragma once

#include "kernel/board.hpp"
#include "kernel/prose.hpp"

namespace pagoda {

class BoardTitles {
public:
    /// Returns a number that tells it from the other boards of its title.
    std::size_t add(const Board& board);
    void add(const BoardTitles& others);

    /// What each title stands for, or that it stands for no one board.
    std::vector<Prose> definitions() const;
    Prose shortened(Prose sentence) const;

private:
    struct Namesakes {
        std::vector<Board> boards; ///< all different
        std::set<std::string>
            full_names; ///< a certificate may list the same steps in another order
    };
    std::map<std::string, Namesakes> titles_; // in lower case
};

} // namespace pagoda
