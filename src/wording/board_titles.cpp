#include "wording/board_titles.hpp"

#include "support/text.hpp"
#include "wording/core/boards.hpp"
#include "wording/core/verbatim.hpp"

#include <algorithm>

namespace pagoda {
namespace {

/// Only a plain word goes without quotation marks. Anything else might read as part of the
/// sentence, or look like the name of a built-in board.
std::string title_alone(const Board& board) {
    const bool is_word = std::ranges::all_of(board.title(), [](char byte) {
        return is_letter(byte) || is_digit(byte) || is_one_of(byte, "-_");
    });
    return is_word ? board.title() : wording::quoted_title(board);
}

} // namespace

std::size_t BoardTitles::add(const Board& board) {
    if (board.title().empty()) {
        return 0;
    }
    const Board plain = board.without_region();
    auto& [boards, full_names] = titles_[lower_case(plain.title())];
    full_names.insert(wording::full_name(plain));
    const auto number = static_cast<std::size_t>(std::ranges::find(boards, plain) - boards.begin());
    if (number == boards.size()) {
        boards.push_back(plain);
    }
    return number;
}

void BoardTitles::add(const BoardTitles& others) {
    for (const auto& [title, namesakes] : others.titles_) {
        std::ranges::for_each(namesakes.boards, [&](const Board& board) { add(board); });
        titles_[title].full_names.insert(namesakes.full_names.begin(), namesakes.full_names.end());
    }
}

std::vector<Prose> BoardTitles::definitions() const {
    return each(titles_, [](const auto& entry) {
        const std::vector<Board>& boards = entry.second.boards;
        return boards.size() == 1
                   ? wording::prose("{} is {}.", title_alone(boards[0]), boards[0].name())
                   : wording::prose("More than one board is called {}, so from here on no claim "
                                    "uses that name alone.",
                                    wording::quoted_title(boards[0]));
    });
}

Prose BoardTitles::shortened(Prose sentence) const {
    for (const auto& [title, namesakes] : titles_) {
        if (namesakes.boards.size() > 1) {
            continue;
        }
        for (const std::string& full_name : namesakes.full_names) {
            sentence.assign(
                wording::with_replaced(sentence, full_name, title_alone(namesakes.boards.front())));
        }
    }
    return sentence;
}

} // namespace pagoda
