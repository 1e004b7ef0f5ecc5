// What every stage may know about a list before it is read.
#pragma once

#include "notation/glue.hpp"
#include "notation/header.hpp"
#include "notation/paths.hpp"
#include "problem/request.hpp"
#include "support/text.hpp"

namespace pagoda::notation {

constexpr const char* no_jumps = "no jumps found, so there is nothing to check";

struct List {
    const Source& source;
    const Problem& setting; ///< its board and rules
    const CheckRequest& request;
    const Conventions& flags = request.conventions;
    Board board = lined_board(setting.board, setting.rules);
    Rules rules = setting.rules.jumps();
    Header header = Header::find(source);
    /// These two only remember what they have worked out.
    mutable GlueTable glues = {};
    mutable PathFinder finder{board, rules};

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
