#include "notation/hop.hpp"

#include <algorithm>

namespace pagoda::notation {

bool Geometry::is_on_board(const Values& values, std::size_t index) const {
    Cell cell;
    if (values[index].kind == Kind::cell) {
        find_cell(values, index, cell);
    }
    return !cell.empty() && list_.board.contains(cell);
}

Cell Geometry::step_of(const Values& values, std::size_t index) const {
    const Coord* const written = values.numbers(index);
    return values[index].kind == Kind::way ? list_.finder.compass_step({written[0], written[1]})
                                           : naming_.step_of(written);
}

[[gnu::noinline]] const std::vector<Jump>& Geometry::stated_path(const Hop& hop,
                                                                 const Values& values) {
    paths_.resize(1);
    Jump& path = paths_[0];
    const auto overs = static_cast<std::size_t>(hop.overs);
    path.resize(overs + (hop.to < 0 ? 1 : 2));
    for (std::size_t i = 1; i < path.size(); ++i) {
        find_cell(values, i <= overs ? hop.index(hop.over) + i - 1 : hop.index(hop.to), path[i]);
    }
    path[0] = from_;
    if (std::ranges::any_of(path, &Cell::empty)) {
        to_.clear();
        return none_;
    }
    to_ = path.back();
    if (hop.to < 0) {
        paths_ = list_.finder.completing(path);
        to_ = paths_.empty() ? to_ : paths_[0].back();
    }
    return paths_;
}

[[gnu::noinline]] const std::vector<Jump>& Geometry::path_along(const Hop& hop,
                                                                const Values& values) {
    const Board& board = list_.board;
    if (from_.empty() || !board.contains(from_) || (!board.has_levels() && board.bends())) {
        to_.clear();
        return none_;
    }
    const Cell step = step_of(values, hop.index(hop.way));
    const Cell next = plus(from_, step);
    // An offset may be to the jumped cell or to the landing.
    if (values[hop.index(hop.way)].kind == Kind::cell && !board.is_step(from_, next)) {
        return list_.finder.between(from_, to_ = next);
    }
    hop.to < 0 ? void(to_ = plus(next, step)) : find_cell(values, hop.index(hop.to), to_);
    return to_.empty() ? none_ : paths_ = {{from_, next, to_}};
}

[[gnu::flatten]] const std::vector<Jump>& Geometry::paths(const Hop& hop, const Values& values) {
    hop.from < 0 ? std::swap(from_, to_) : find_cell(values, hop.index(hop.from), from_);
    if (hop.way >= 0) {
        return path_along(hop, values);
    }
    if (hop.overs > 0) {
        return stated_path(hop, values);
    }
    find_cell(values, hop.index(hop.to), to_);
    return from_.empty() || to_.empty() ? none_ : list_.finder.between(from_, to_);
}

bool Geometry::is_jump(const Hop& hop, const Values& values) {
    const std::vector<Jump>& found = paths(hop, values);
    return !found.empty() && list_.board.is_jump(found[0], list_.rules);
}

std::string Geometry::fault(const Hop& hop) const {
    const Board& board = list_.board;
    if (hop.way >= 0 && !board.has_levels() && board.bends()) {
        return "a graph has no directions";
    }
    if (from_.empty() || to_.empty()) {
        return "it names a cell that is off the board";
    }
    if (!board.contains(from_) || !board.contains(to_)) {
        return naming_.name(board.contains(from_) ? to_ : from_) + " is off the board";
    }
    if (hop.overs > 0) {
        return "no jump passes from the one cell over the other";
    }
    return board.is_step(from_, to_) ? "the two cells are next to each other"
                                     : "no jump joins the two cells";
}

} // namespace pagoda::notation
