// An army board is drawn level by level. Beyond two dimensions, each slice along the first and
// the last axis is a panel.
#include "page/layout.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <utility>

namespace pagoda::page {
namespace {

constexpr std::size_t most_cells_in_window = 8000;
constexpr std::size_t most_slices_with_axes = 24;

enum class Lattice : std::uint8_t { square, triangular, honeycomb };

Lattice lattice_of(const Board& board) {
    if (board.kind() == Board::Kind::honeycomb) {
        return Lattice::honeycomb;
    }
    return is_staggered(board) ? Lattice::triangular : Lattice::square;
}

/// In half steps from the left, since the rows of the triangular lattice are staggered.
Coord half_column(const Cell& cell, Lattice lattice) {
    return cell.size() == 1 ? 0 : (2 * cell[0]) + (lattice == Lattice::triangular ? cell[1] : 0);
}

/// The coordinates that a slice holds fixed.
Cell slice_of(const Cell& cell) {
    return cell.size() > 2 ? Cell(cell.begin() + 1, cell.end() - 1) : Cell();
}

std::string signed_text(Coord number) {
    return (number < 0 ? "−" : "") + std::to_string(std::abs(number));
}

std::string slice_caption(const Cell& slice) {
    return slice.empty() ? "" : "(·, " + join(each(slice, signed_text), ", ") + ", ·)";
}

/// The place of each value on an axis. Gaps wider than `widest` are closed up.
std::map<Coord, double> axis_places(const std::set<Coord>& values, Coord widest) {
    std::map<Coord, double> places;
    Coord before = *values.begin();
    double place = 0;
    for (const Coord value : values) {
        place += static_cast<double>(std::min(value - std::exchange(before, value), widest));
        places[value] = place;
    }
    return places;
}

/// All of the board in a rectangle around `cells`, or only `cells` if that would be too much.
std::set<Cell> window_around(const Board& board, const std::vector<Cell>& cells, Coord margin) {
    const Lattice lattice = lattice_of(board);
    const auto column = [&](const Cell& cell) { return half_column(cell, lattice); };
    const auto level = [](const Cell& cell) { return cell.back(); };
    const Coord sideways = board.dimension() == 1 ? 0 : 2 * margin;
    const Coord left = column(std::ranges::min(cells, {}, column)) - sideways;
    const Coord right = column(std::ranges::max(cells, {}, column)) + sideways;
    const Coord bottom = level(std::ranges::min(cells, {}, level)) - margin;
    const Coord top = level(std::ranges::max(cells, {}, level)) + margin;
    std::map<Cell, Cell> slices;
    for (const Cell& cell : cells) {
        slices.try_emplace(slice_of(cell), cell);
    }
    const double volume = static_cast<double>(right - left + 2) / 2 *
                          static_cast<double>(top - bottom + 1) *
                          static_cast<double>(slices.size());
    if (volume > most_cells_in_window) {
        return {cells.begin(), cells.end()};
    }
    std::set<Cell> window;
    for (auto& [slice, cell] : slices) {
        for (Coord y = bottom; y <= top; ++y) {
            const Coord stagger = lattice == Lattice::triangular ? y : 0;
            for (Coord x = divide_up(left - stagger, 2); (2 * x) + stagger <= right; ++x) {
                cell.front() = x;
                cell.back() = y;
                if (board.contains(cell)) {
                    window.insert(cell);
                }
            }
        }
    }
    return window;
}

class ArmyPlacer {
public:
    ArmyPlacer(const Board& board, const std::set<Cell>& window)
        : board_(board), lattice_(lattice_of(board)) {
        std::set<Coord> columns;
        std::set<Coord> levels;
        for (const Cell& cell : window) {
            columns.insert(half_column(cell, lattice_));
            levels.insert(cell.back());
        }
        columns_ = axis_places(columns, 6);
        levels_ = axis_places(levels, 3);
    }

    Point point(const Cell& cell) const {
        const double x = columns_.at(half_column(cell, lattice_)) / 2;
        if (lattice_ == Lattice::honeycomb) {
            return {(1.5 * x) + ((cell[0] + cell[1]) % 2 == 0 ? 0.25 : -0.25), height(cell[1])};
        }
        return {x, height(cell.back())};
    }

    void add_links(Panel& panel) const {
        for (const auto& [cell, from] : panel.points) {
            for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
                Cell other = cell;
                other.front() += across;
                other.back() += up;
                const auto to = panel.points.find(other);
                if (to != panel.points.end() &&
                    (board_.is_step(cell, other) || board_.is_step(other, cell))) {
                    panel.links.push_back({from, to->second});
                }
            }
        }
    }

    void add_front(Panel& panel) const {
        const auto ahead = levels_.upper_bound(0);
        const double half_row = lattice_ == Lattice::square ? 0.5 : row_height / 2;
        panel.front = ahead == levels_.begin() ? height(ahead->first) + half_row
                                               : height(std::prev(ahead)->first) - half_row;
    }

    void add_region(Panel& panel) const {
        for (const auto& [cell, point] : panel.points) {
            if (board_.in_army(cell)) {
                panel.region.push_back(point);
            }
        }
    }

    void add_axes(Panel& panel) const {
        const double left = lattice_ == Lattice::honeycomb ? -1.15 : -0.9;
        for (const auto& [level, place] : levels_) {
            panel.labels.push_back(
                {.at = {left, height(level)}, .text = signed_text(level), .is_row = true});
        }
        if (lattice_ == Lattice::triangular || board_.dimension() == 1) {
            return;
        }
        const double spacing = lattice_ == Lattice::honeycomb ? 0.75 : 0.5;
        for (const auto& [column, place] : columns_) {
            if (std::abs(column / 2) < 1000) {
                panel.labels.push_back({{place * spacing, 0.9}, signed_text(column / 2)});
            }
        }
    }

private:
    double height(Coord level) const {
        return -levels_.at(level) * (lattice_ == Lattice::square ? 1 : row_height);
    }

    Board board_;
    Lattice lattice_;
    std::map<Coord, double> columns_;
    std::map<Coord, double> levels_;
};

} // namespace

std::vector<Cell> region_near(const Board& board, const Cell& centre, Coord depth, Coord farthest) {
    std::vector<Cell> cells;
    for (Coord radius = 0, last = farthest; radius <= last; ++radius) {
        const Coord sideways = board.dimension() == 1 ? 0 : radius;
        for (Coord across = -sideways; across <= sideways; ++across) {
            for (Coord up = -radius; up <= radius;
                 up += std::abs(across) == radius ? 1 : 2 * radius) {
                Cell cell = centre;
                cell.front() += across;
                cell.back() += up;
                if (board.contains(cell) && board.in_army(cell)) {
                    last = cells.empty() ? radius + depth : last;
                    cells.push_back(cell);
                }
            }
        }
    }
    return cells;
}

bool is_staggered(const Board& board) {
    const std::vector<Cell> six_ways{{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}};
    return board.dimension() == 2 && board.steps() == six_ways;
}

Layout army_layout(const Board& board, const std::vector<Cell>& cells, Coord margin) {
    const std::set<Cell> window = window_around(board, cells, margin);
    const ArmyPlacer placer(board, window);
    std::map<Cell, Panel> slices;
    for (const Cell& cell : window) {
        slices[slice_of(cell)].points.emplace(cell, placer.point(cell));
    }
    constexpr std::array tiles{Tile::square, Tile::hexagon, Tile::disc};
    Layout layout{tiles.at(static_cast<std::size_t>(lattice_of(board))), {}};
    for (auto& [slice, panel] : slices) {
        panel.caption = slice_caption(slice);
        if (board.region()) {
            placer.add_region(panel);
        } else {
            placer.add_front(panel);
        }
        // In a larger drawing these would be too small to see.
        if (window.size() <= most_cells_in_window && slices.size() <= most_slices_with_axes) {
            placer.add_links(panel);
            placer.add_axes(panel);
        }
        layout.panels.push_back(std::move(panel));
    }
    return layout;
}

} // namespace pagoda::page
