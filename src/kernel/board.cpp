#include "kernel/board.hpp"

#include "exact/errors.hpp"

#include <algorithm>
#include <cctype>

namespace pagoda {
namespace {

constexpr std::size_t max_listed_diagonal_dimension = 10;

template <class Item> void sort_once_each(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

std::vector<Cell> six_way_steps() { return {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}; }

/// Whether the name, whatever its capitals and blanks, belongs to a standard board but not this.
bool is_impostor(const Board& board) {
    std::string name;
    for (const char letter : board.name()) {
        name += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    std::erase(name, ' ');
    const std::set<std::string> stems{"conway", "orthogonal", "diagonal",  "hexagonal",
                                      "skew",   "six-way",    "triangular"};
    if (!stems.contains(name.substr(0, name.find(':')))) {
        return false;
    }
    const Coord apex = board.walls().empty() ? 0 : board.walls().back().offset;
    return std::ranges::none_of(
        std::array{Board::orthogonal(board.dimension()), Board::diagonal(board.dimension()),
                   Board::skew(), Board::six_way(), Board::triangular(apex)},
        [&](const Board& standard) { return standard == board && standard.name() == name; });
}

} // namespace

bool Rules::within(const Rules& other) const {
    return (!long_jumps || other.long_jumps) && (!sideways || other.sideways) &&
           (!stacking || other.stacking);
}

Board::Board(Data data) {
    sort_once_each(data.steps);
    sort_once_each(data.edges);
    sort_once_each(data.lines);
    data_ = std::make_shared<const Data>(std::move(data));
}

std::size_t Board::Data::rank(CellView cell) const {
    // The search ends on the last cell at the latest, and a finite board has one.
    const auto found =
        std::partition_point(ranked.begin(), ranked.end() - 1, [&](const Cell& other) {
            return std::ranges::lexicographical_compare(other, cell);
        });
    return std::ranges::equal(*found, cell) ? static_cast<std::size_t>(found - ranked.begin())
                                            : ranked.size();
}

Board::Data Board::army_data(Kind kind, std::string name, std::size_t dimension) {
    expect(1 <= dimension && dimension <= max_dimension,
           "a board has 1 to " + std::to_string(max_dimension) + " dimensions");
    Data data;
    data.kind = kind;
    data.name = std::move(name);
    data.dimension = dimension;
    return data;
}

Board Board::orthogonal(std::size_t dimension) {
    Data data =
        army_data(Kind::orthogonal,
                  dimension == 2 ? "conway" : "orthogonal:" + std::to_string(dimension), dimension);
    for (std::size_t axis = 0; axis < dimension; ++axis) {
        for (const Coord sign : {-1, 1}) {
            data.steps.emplace_back(dimension, 0).at(axis) = sign;
        }
    }
    return Board(std::move(data));
}

Board Board::diagonal(std::size_t dimension) {
    Data data =
        army_data(Kind::diagonal,
                  dimension == 2 ? "diagonal" : "diagonal:" + std::to_string(dimension), dimension);
    if (dimension <= max_listed_diagonal_dimension) {
        data.steps = {Cell(dimension, 0)};
        for (std::size_t axis = 0; axis < dimension; ++axis) {
            for (Cell step : std::vector<Cell>(data.steps)) {
                for (const Coord sign : {-1, 1}) {
                    step[axis] = sign;
                    data.steps.push_back(step);
                }
            }
        }
        data.steps.erase(data.steps.begin());
    }
    return Board(std::move(data));
}

Board Board::honeycomb() {
    Data data = army_data(Kind::honeycomb, "hexagonal", 2);
    data.steps = orthogonal(2).steps();
    data.bends = true;
    return Board(std::move(data));
}

Board Board::skew() {
    return Board(lattice_data("skew", {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}, {}));
}
Board Board::six_way() { return Board(lattice_data("six-way", six_way_steps(), {})); }

Board Board::triangular(Coord apex) {
    return Board(lattice_data("triangular:" + std::to_string(apex), six_way_steps(),
                              {{{1, 0}, 0}, {{-1, -1}, apex}}));
}

Board Board::of_caller(Data data) {
    Board board(std::move(data));
    if (!is_impostor(board)) {
        return board;
    }
    Data renamed = *board.data_;
    renamed.name = "a non-standard board called " + renamed.name;
    return Board(std::move(renamed));
}

Board Board::lattice(std::string name, std::vector<Cell> steps, std::vector<HalfSpace> walls) {
    return of_caller(lattice_data(std::move(name), std::move(steps), std::move(walls)));
}

Board::Data Board::lattice_data(std::string name, std::vector<Cell> steps,
                                std::vector<HalfSpace> walls) {
    expect(!steps.empty(), "a lattice needs at least one step");
    Data data = army_data(Kind::lattice, std::move(name), steps.front().size());
    for (const Cell& step : steps) {
        expect(step.size() == data.dimension, "the steps differ in dimension");
        expect(!is_within(step, 0), "a step is zero");
        expect(is_within(step, max_step), "a step is longer than " + std::to_string(max_step));
    }
    for (const HalfSpace& wall : walls) {
        expect(wall.normal.size() == data.dimension, "a wall has the wrong dimension");
    }
    data.steps = std::move(steps);
    data.walls = std::move(walls);
    return data;
}

Board::Data Board::finite_data(std::string name, const std::vector<Cell>& cells,
                               const std::vector<Edge>& edges) {
    expect(!cells.empty(), "the board has no cells");
    Data data = army_data(Kind::finite, std::move(name), cells.front().size());
    data.cells = data.ranked = cells;
    for (const Cell& cell : cells) {
        expect(cell.size() == data.dimension, "the cells differ in dimension");
        expect(is_within(cell, max_coordinate), "a coordinate is too large");
    }
    sort_once_each(data.ranked);
    expect(data.ranked.size() == cells.size(), "a cell is listed twice");
    for (const auto& [one, other] : edges) {
        if (one == other) {
            throw BadInput("an edge joins " + cell_text(one) + " to itself");
        }
        const std::size_t a = data.rank(one);
        const std::size_t b = data.rank(other);
        expect(a < cells.size() && b < cells.size(), "an edge leaves the board");
        data.edges.insert(data.edges.end(), {{a, b}, {b, a}});
    }
    return data;
}

Board Board::graph(std::string name, const std::vector<Edge>& edges,
                   const std::vector<Cell>& lone_cells) {
    std::set<Cell> cells(lone_cells.begin(), lone_cells.end());
    for (const Edge& edge : edges) {
        cells.insert(edge.begin(), edge.end());
    }
    Data data = finite_data(std::move(name), {cells.begin(), cells.end()}, edges);
    data.bends = true;
    return of_caller(std::move(data));
}

Board Board::finite(std::string name, const std::vector<Cell>& cells,
                    const std::vector<Edge>& edges, const std::vector<Line>& lines) {
    Data data = finite_data(std::move(name), cells, edges);
    for (const auto& [from, over, to] : lines) {
        const std::array line{data.rank(from), data.rank(over), data.rank(to)};
        data.lines.insert(data.lines.end(), {line, {line[2], line[1], line[0]}});
    }
    return of_caller(std::move(data));
}

const std::vector<Cell>& Board::steps() const {
    require(has_levels(), "a finite board has edges, not steps");
    if (data_->steps.empty()) {
        throw OutOfBudget(name() + " has too many steps to list");
    }
    return data_->steps;
}

bool Board::contains(CellView cell) const {
    if (!has_levels()) {
        return data_->rank(cell) < cells().size();
    }
    return cell.size() == dimension() && is_within(cell, max_coordinate) &&
           std::ranges::all_of(walls(), [&](const HalfSpace& wall) {
               return checked_add(dot(wall.normal, cell), wall.offset) >= 0;
           });
}

bool Board::in_army(CellView cell) const {
    return contains(cell) &&
           (!has_levels() || (region() ? region()->holds_at(cell) : cell.back() <= 0));
}

Board Board::with_region(Piecewise region) const {
    expect(has_levels(), "a finite board has no region");
    Data data = *without_region().data_;
    data.plain = without_region().data_;
    data.name += " (soldiers start where " + region.text(dimension()) + ")";
    data.region = std::move(region);
    return Board(std::move(data));
}

Board Board::with_title(const std::string& title) const {
    Data data = *without_region().data_;
    data.title = title;
    return region() ? Board(std::move(data)).with_region(*region()) : Board(std::move(data));
}

Piecewise Board::army_condition() const {
    const Piecewise level{Piecewise::Kind::coordinate, static_cast<Coord>(dimension()) - 1, {}};
    return region() ? Piecewise::of(Piecewise::Kind::greater, *region(), Piecewise::constant(0))
                    : Piecewise::of(Piecewise::Kind::at_most, level, Piecewise::constant(0));
}

std::vector<Polyhedron> Board::army_polyhedra() const {
    require(has_levels(), "a finite board has no line for an army to stand behind");
    return army_condition().polyhedra(dimension(), walls());
}

bool Board::is_step(CellView from, CellView to) const {
    if (!has_levels()) {
        return std::ranges::binary_search(data_->edges,
                                          std::array{data_->rank(from), data_->rank(to)});
    }
    if (!contains(from) || !contains(to)) {
        return false;
    }
    const Cell step = minus(to, from);
    if (kind() == Kind::diagonal) {
        return is_within(step, 1) && !is_within(step, 0);
    }
    if (kind() == Kind::honeycomb && step[0] != 0 && (std::min(from[0], to[0]) + to[1]) % 2 != 0) {
        return false;
    }
    return std::ranges::binary_search(data_->steps, step);
}

bool Board::is_straight(const Cell& from, const Cell& over, const Cell& to) const {
    return has_levels() ? minus(over, from) == minus(to, over)
                        : std::ranges::binary_search(
                              data_->lines,
                              std::array{data_->rank(from), data_->rank(over), data_->rank(to)});
}

bool Board::is_jump(const Jump& path, const Rules& rules) const {
    if (path.size() < 3 || (path.size() > 3 && !rules.long_jumps)) {
        return false;
    }
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (!is_step(path[i - 1], path[i]) ||
            (i > 1 && !may_turn(rules) && !is_straight(path[i - 2], path[i - 1], path[i]))) {
            return false;
        }
    }
    return std::set<Cell>(path.begin(), path.end()).size() == path.size();
}

std::vector<Cell> Board::neighbours(CellView from) const {
    if (!has_levels()) {
        return predecessors(from);
    }
    std::vector<Cell> result;
    for (const Cell& step : steps()) {
        if (Cell to = plus(from, step); is_step(from, to)) {
            result.push_back(std::move(to));
        }
    }
    return result;
}

std::vector<Cell> Board::predecessors(CellView to) const {
    require(contains(to), cell_text(to) + " is not on the board");
    std::vector<Cell> result;
    if (!has_levels()) {
        const auto start = [](const auto& edge) { return edge[0]; };
        for (const auto& edge :
             std::ranges::equal_range(data_->edges, data_->rank(to), {}, start)) {
            result.push_back(data_->ranked[edge[1]]);
        }
        return result;
    }
    for (const Cell& step : steps()) {
        Cell from = minus(to, step);
        if (kind() == Kind::honeycomb ? is_step(from, to) : contains(from)) {
            result.push_back(std::move(from));
        }
    }
    return result;
}

std::vector<Jump> Board::jumps_onto(CellView to, const Rules& rules) const {
    const bool straight_on = has_levels() && !may_turn(rules);
    const Cell landing(to.begin(), to.end());
    std::vector<Jump> result;
    for (Cell& over : predecessors(to)) {
        if (!straight_on) {
            for (const Cell& from : predecessors(over)) {
                if (Jump jump{from, over, landing}; is_jump(jump, rules)) {
                    result.push_back(std::move(jump));
                }
            }
        } else if (Cell from = minus(over, minus(to, over)); contains(from)) {
            Jump& jump = result.emplace_back(3);
            jump[0] = std::move(from);
            jump[1] = std::move(over);
            jump[2] = landing;
        }
    }
    return result;
}

bool Board::operator==(const Board& other) const {
    const auto shape = [](const Data& data) {
        return std::tie(data.dimension, data.bends, data.steps, data.walls, data.ranked, data.edges,
                        data.lines, data.region);
    };
    return data_ == other.data_ || shape(*data_) == shape(*other.data_);
}

} // namespace pagoda
