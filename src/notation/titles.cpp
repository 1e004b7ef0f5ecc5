#include "notation/titles.hpp"

#include "notation/bytes.hpp"

namespace pagoda::notation {

/// The first letter of "solution" or "game".
char Titles::noun(const Claim& title) const {
    return lower_case(list_.text(title.span).substr(0, 1))[0];
}

/// A line of words about an earlier solution, such as "Solution 1 took 3 s".
bool Titles::is_remark(const Claim& title, std::size_t next_move, std::size_t solutions) const {
    const std::size_t end = title.span.end();
    const std::string_view rest = rest_of_line(list_.source.text(), end);
    const Coord number = title.number.value_or(0);
    return next_move > end + rest.size() && std::ranges::any_of(rest, is_alphanumeric) &&
           (played_.contains(number) || (number > 0 && std::cmp_less_equal(number, solutions)));
}

void Titles::expect_moves(const Claims& claims, std::optional<std::size_t> next_move,
                          std::size_t solutions) {
    const Claim* open = nullptr;
    const auto refuse = [&] {
        list_.source.fail(open->span.offset,
                          list_.quoted(open->span) + " has no moves; write them out, or remove it");
    };
    for (const Claim& title : claims) {
        if (title.topic != Topic::heading || !title.number ||
            is_remark(title, next_move.value_or(std::string_view::npos), solutions)) {
            continue;
        }
        // "Game 1" may stand above "Solution 2", unless games have had moves of their own.
        if (open != nullptr && (noun(*open) == noun(title) ? open->number != title.number
                                                           : noun(*open) == played_noun_)) {
            refuse();
        }
        open = &title;
    }
    if (open == nullptr) {
        return;
    }
    if (!next_move) {
        refuse();
    }
    played_.insert(open->number.value_or(0));
    played_noun_ = noun(*open);
}

} // namespace pagoda::notation
