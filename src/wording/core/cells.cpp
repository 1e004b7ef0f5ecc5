#include "wording/core/cells.hpp"

#include "wording/core/sentence.hpp"

namespace pagoda {

bool is_lettered(const Board& board) { return !board.has_levels() && board.dimension() == 2; }

std::string column_letters(Coord column) {
    std::string letters;
    for (Coord rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('a' + ((rest - 1) % 26)));
    }
    return letters;
}

std::string cell_name(const Cell& cell, const Board& board) {
    if (is_lettered(board) && cell.size() == 2 && cell[0] >= 0 && cell[1] >= 0) {
        return column_letters(cell[0]) + std::to_string(cell[1] + 1);
    }
    return cell_text(cell);
}

CellNamer board_names(const Board& board) {
    return [board](const Cell& cell) { return cell_name(cell, board); };
}

std::string wording::cell_list(const std::vector<Cell>& cells, const CellNamer& name) {
    constexpr std::size_t most_named = 60;
    return cells.size() > most_named ? "the " + counted(cells.size(), "given cell")
                                     : separated(each(cells, name), ", ");
}

std::string wording::move_name(const Jump& path, bool is_merge, const CellNamer& name) {
    const std::string first = name(path.front());
    const std::string last = name(path.back());
    const std::string between = listed(each(std::span(path).subspan(1, path.size() - 2), name));
    return is_merge ? "merging " + first + " and " + last + " on " + between
                    : "the jump from " + first + " over " + between + " to " + last;
}

std::string wording::position(const std::set<Cell>& pegs, const Board& board,
                              const CellNamer& name) {
    const std::size_t holes = board.cells().size() - pegs.size();
    if (pegs.empty() || holes == 0) {
        return pegs.empty() ? "an empty board" : "a full board";
    }
    const bool names_pegs = pegs.size() <= holes;
    std::vector<Cell> named;
    for (const Cell& cell : board.cells()) {
        if (named.size() < std::min(pegs.size(), holes) && pegs.contains(cell) == names_pegs) {
            named.push_back(cell);
        }
    }
    return names_pegs ? cell_list(named, name) + " alone" : "all but " + cell_list(named, name);
}

} // namespace pagoda
