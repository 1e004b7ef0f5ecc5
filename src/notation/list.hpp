// What every stage may know about a list before it is read.
#pragma once

#include "io/symbols.hpp"
#include "kernel/board.hpp"
#include "problem/conventions.hpp"
#include "support/control.hpp"
#include "support/source.hpp"
#include "support/text.hpp"

namespace pagoda::notation {

struct List {
    const Source& source;
    Board board; ///< with the lines that the rules add
    Rules rules;
    const Conventions& flags;
    Symbols symbols;
    const Control& control;

    std::string_view text(Span span) const {
        return source.text().substr(span.offset, span.length);
    }
    /// On one line, for a message.
    std::string quoted(Span span) const {
        std::vector<std::string> lines = split(text(span).substr(0, 1000), '\n');
        std::ranges::for_each(lines, [](std::string& line) { line = std::string(trim(line)); });
        return in_quotes(trim(join(lines, " ")));
    }
};

} // namespace pagoda::notation
