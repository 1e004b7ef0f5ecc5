#include "notation/paths.hpp"

#include <algorithm>
#include <numeric>

namespace pagoda::notation {
namespace {

/// As == does, without a call into the C library for two or three numbers.
bool are_same(const Cell& one, const Cell& other) {
    return std::ranges::equal(one, other, std::equal_to());
}

/// The lines of equal steps between two cells of a lattice.
std::vector<Jump> straight_paths(const Cell& from, const Cell& to, bool may_be_long) {
    const Cell offset = minus(to, from);
    const Coord divisor =
        std::accumulate(offset.begin(), offset.end(), Coord{0}, std::gcd<Coord, Coord>);
    std::vector<Jump> paths;
    for (Coord steps = 2;
         steps <= std::min(divisor, may_be_long ? PathFinder::max_inferred_length + 1 : 2);
         ++steps) {
        if (divisor % steps == 0) {
            Cell step = offset;
            std::ranges::for_each(step, [&](Coord& part) { part /= steps; });
            Jump& path = paths.emplace_back();
            for (Coord taken = 0; taken <= steps; ++taken) {
                path.push_back(plus(from, scaled(step, taken)));
            }
        }
    }
    return paths;
}

/// The straight lines of more than two steps between two cells of a finite board.
std::vector<Jump> long_finite_paths(const Board& board, const Cell& from, const Cell& to) {
    std::vector<Jump> paths;
    for (const Cell& first : board.neighbours(from)) {
        Jump path{from, first};
        while (path.back() != to && path.back() != from &&
               std::ssize(path) <= PathFinder::max_inferred_length + 1) {
            const std::vector<Cell> next = board.neighbours(path.back());
            const auto onward = std::ranges::find_if(next, [&](const Cell& cell) {
                return board.is_jump({path[path.size() - 2], path.back(), cell}, {});
            });
            if (onward == next.end()) {
                break;
            }
            path.push_back(*onward);
        }
        if (path.back() == to && path.size() > 3) {
            paths.push_back(std::move(path));
        }
    }
    return paths;
}

} // namespace

PathFinder::PathFinder(Board board, Rules rules)
    : board_(std::move(board)),
      open_board_(board_.walls().empty() ? board_ : Board::lattice(board_.name(), board_.steps())),
      rules_(rules) {}

const std::set<Cell>& PathFinder::slants() {
    if (!slants_) {
        slants_.emplace();
        for (const Cell& step :
             board_.has_levels() ? board_.steps() : std::vector<Cell>{{1, 1}, {1, -1}}) {
            const auto has_it = [&](const Cell& cell) {
                return board_.is_step(cell, plus(cell, step));
            };
            if (step[0] != 0 && step[1] != 0 &&
                (board_.has_levels() || std::ranges::any_of(board_.cells(), has_it))) {
                slants_->insert(step);
            }
        }
    }
    return *slants_;
}

[[gnu::noinline]] std::vector<Jump> PathFinder::search(const Cell& from, const Cell& to) const {
    const Board& board = open_board_;
    if (!board.contains(from) || !board.contains(to)) {
        return {};
    }
    std::vector<Jump> paths;
    if (board.has_levels()) {
        paths = straight_paths(from, to, rules_.long_jumps);
    } else if (rules_.long_jumps && !board.bends()) {
        paths = long_finite_paths(board, from, to);
    }
    if (!board.has_levels() || board.bends() || rules_.sideways) {
        for (const Cell& over : board.neighbours(from)) {
            if (const Jump path{from, over, to};
                board.is_step(over, to) && (paths.empty() || paths[0] != path)) {
                paths.push_back(path);
            }
        }
    }
    std::erase_if(paths, [&](const Jump& path) { return !board.is_jump(path, rules_); });
    return paths;
}

const std::vector<Jump>& PathFinder::recalled(const Cell& from, const Cell& to) {
    std::uint64_t hash = 0;
    for (std::size_t axis = 0; axis < from.size(); ++axis) {
        hash = (hash * 1031) + static_cast<std::uint64_t>((from[axis] * 37) + to[axis]);
    }
    auto& [ends, paths] = recent_[(hash * 0x9E3779B97F4A7C15U) >> 52U];
    if (ends.empty() || !are_same(ends[0], from) || !are_same(ends[1], to)) {
        paths = search(from, to);
        ends = {from, to};
    }
    return paths;
}

// An army board looks the same from every cell, but for walls and the honeycomb's parity.
[[gnu::noinline]] const std::vector<Jump>& PathFinder::shifted(const Cell& from, const Cell& to) {
    const Coord parity = (from.front() + from.back()) & 1;
    std::ranges::transform(to, from, shifted_ends_[1].begin(), std::minus());
    shifted_ends_[0].back() = parity;
    shifted_ends_[1].back() += parity;
    found_ = recalled(shifted_ends_[0], shifted_ends_[1]);
    for (Jump& path : found_) {
        for (Cell& cell : path) {
            std::ranges::transform(cell, from, cell.begin(), std::plus());
            cell.back() -= parity;
        }
    }
    if (found_.size() > 1) {
        std::erase_if(found_, [&](const Jump& path) { return !board_.contains(path[1]); });
    }
    return found_;
}

const std::vector<Jump>& PathFinder::between(const Cell& from, const Cell& to) {
    if (is_plain_plane_) { // the commonest case, for speed
        const Coord across = to[0] - from[0];
        const Coord up = to[1] - from[1];
        if (std::abs(across) + std::abs(up) == 2 && (across == 0 || up == 0)) {
            Jump& path = straight_[0];
            for (std::size_t axis = 0; axis < 2; ++axis) {
                path[0][axis] = from[axis];
                path[1][axis] = (from[axis] + to[axis]) / 2;
                path[2][axis] = to[axis];
            }
            return straight_;
        }
    }
    return board_.has_levels() ? shifted(from, to) : recalled(from, to);
}

std::vector<Jump> PathFinder::completing(const Jump& path) const {
    const Cell& over = path.back();
    std::vector<Cell> landings;
    if (board_.has_levels() && !board_.bends() && !rules_.sideways) {
        landings = {plus(over, minus(over, path[path.size() - 2]))};
    } else if (board_.contains(over)) {
        landings = board_.neighbours(over);
    }
    std::vector<Jump> paths;
    for (const Cell& landing : landings) {
        paths.emplace_back(path).push_back(landing);
    }
    std::erase_if(paths, [&](const Jump& whole) { return !board_.is_jump(whole, rules_); });
    return paths;
}

Cell PathFinder::compass_step(const Cell& direction) {
    Cell step(board_.dimension(), 0);
    if (step.size() == 1) {
        return {direction[0] + direction[1]};
    }
    const std::size_t vertical = board_.has_levels() ? step.size() - 1 : 1;
    step[vertical] = board_.has_levels() ? direction[1] : -direction[1];
    // A triangular lattice is stored sheared, so one of its two slants is a column.
    const Coord slant = direction[0] * step[vertical];
    const bool is_column =
        step.size() == 2 && !slants().contains({1, slant}) && slants().contains({1, -slant});
    step[0] = is_column ? 0 : direction[0];
    return step;
}

} // namespace pagoda::notation
