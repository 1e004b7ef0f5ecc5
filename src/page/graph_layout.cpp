// Places a graph so that distances on paper follow distances along edges. The method is that of
// Zheng, Pawar and Goodman, "Graph Drawing by Stochastic Gradient Descent".
#include "io/cell_names.hpp"
#include "page/layout.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

namespace pagoda::page {
namespace {

using Spot = std::complex<double>;
using Adjacency = std::vector<std::vector<std::size_t>>;

constexpr std::size_t most_relaxed_vertices = 1000;
constexpr std::size_t most_vertices_on_circle = 14;
constexpr double edge_length = 1.7;

struct Spring {
    std::size_t one;
    std::size_t other;
    double length;
};

/// One for each pair of vertices. Separate components are held just apart.
std::vector<Spring> springs_of(const Adjacency& adjacent) {
    std::vector<Spring> springs;
    for (std::size_t one = 0; one < adjacent.size(); ++one) {
        std::vector<int> distance(adjacent.size(), -1);
        std::vector<std::size_t> queue{one};
        distance[one] = 0;
        for (std::size_t done = 0; done < queue.size(); ++done) {
            for (const std::size_t next : adjacent[queue[done]]) {
                if (distance[next] < 0) {
                    distance[next] = distance[queue[done]] + 1;
                    queue.push_back(next);
                }
            }
        }
        const int apart = distance[queue.back()] + 2;
        for (std::size_t other = 0; other < one; ++other) {
            springs.push_back(
                {one, other, edge_length * (distance[other] < 0 ? apart : distance[other])});
        }
    }
    return springs;
}

void pull(std::vector<Spot>& spots, const Spring& spring, double strength) {
    const Spot gap = spots[spring.one] - spots[spring.other];
    const Spot move =
        std::polar(1.0, std::arg(gap)) * (std::abs(gap) - spring.length) * strength / 2.0;
    spots[spring.one] -= move;
    spots[spring.other] += move;
}

void relax(std::vector<Spot>& spots, std::vector<Spring> springs) {
    constexpr int rounds = 30;
    const double longest = std::ranges::max(springs, {}, &Spring::length).length;
    std::minstd_rand random(spots.size());
    for (int round = 0; round < rounds; ++round) {
        const double heat =
            longest * longest * std::pow(0.02 / longest / longest, 1.0 * round / rounds);
        for (std::size_t i = 1; i < springs.size(); ++i) {
            std::swap(springs[i], springs[random() % (i + 1)]);
        }
        for (const Spring& spring : springs) {
            pull(spots, spring, std::min(1.0, heat / spring.length / spring.length));
        }
    }
    // In a dense graph the springs leave pegs on top of one another.
    constexpr double elbow_room = 1.25;
    for (int round = 0; round < rounds; ++round) {
        for (const Spring& spring : springs) {
            if (std::norm(spots[spring.one] - spots[spring.other]) < elbow_room * elbow_room) {
                pull(spots, {spring.one, spring.other, elbow_room}, 1);
            }
        }
    }
}

/// Centres the drawing, and turns it until its longest axis is level.
void lay_flat(std::vector<Spot>& spots) {
    Spot centre;
    for (const Spot& spot : spots) {
        centre += spot / static_cast<double>(spots.size());
    }
    Spot moment;
    for (const Spot& spot : spots) {
        moment += (spot - centre) * (spot - centre);
    }
    for (Spot& spot : spots) {
        spot = (spot - centre) * std::polar(1.0, -std::arg(moment) / 2);
    }
}

/// Whether an edge runs behind a peg that is not one of its ends.
bool is_misleading(const std::vector<Spot>& spots, const Adjacency& adjacent) {
    for (std::size_t one = 0; one < spots.size(); ++one) {
        for (const std::size_t other : adjacent[one]) {
            const Spot edge = spots[other] - spots[one];
            const auto is_in_the_way = [&](const Spot& spot) {
                const Spot place = (spot - spots[one]) / edge;
                return place.real() > 0.01 && place.real() < 0.99 &&
                       std::abs(place.imag() * edge) < 0.45;
            };
            if (std::ranges::any_of(spots, is_in_the_way)) {
                return true;
            }
        }
    }
    return false;
}

/// Keeps their order around the origin.
void spread_on_circle(std::vector<Spot>& spots) {
    const auto count = static_cast<double>(spots.size());
    std::multimap<double, Spot*> by_angle;
    for (Spot& spot : spots) {
        by_angle.emplace(std::arg(spot), &spot);
    }
    double turns = 0;
    for (const auto& [angle, spot] : by_angle) {
        *spot = std::polar(0.32 * count, 2 * std::numbers::pi * turns++ / count);
    }
}

std::vector<Spot> spots_of(const Adjacency& adjacent) {
    const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(adjacent.size())));
    std::vector<Spot> spots;
    for (std::size_t i = 0; i < adjacent.size(); ++i) {
        const std::size_t row = i / side;
        spots.push_back(edge_length *
                        Spot(static_cast<double>(i % side), static_cast<double>(row)));
    }
    if (adjacent.size() > 1 && adjacent.size() <= most_relaxed_vertices) {
        relax(spots, springs_of(adjacent));
        lay_flat(spots);
    }
    if (adjacent.size() <= most_vertices_on_circle && is_misleading(spots, adjacent)) {
        spread_on_circle(spots);
    }
    return spots;
}

} // namespace

Layout graph_layout(const Board& board) {
    const std::vector<Cell>& cells = board.cells();
    std::map<Cell, std::size_t> numbers;
    for (const Cell& cell : cells) {
        numbers.emplace(cell, numbers.size());
    }
    Adjacency adjacent(cells.size());
    for (const auto& [cell, number] : numbers) {
        adjacent[number] =
            each(board.neighbours(cell), [&](const Cell& next) { return numbers.at(next); });
    }
    const std::vector<Spot> spots = spots_of(adjacent);
    const auto point = [&](std::size_t i) { return Point{spots[i].real(), spots[i].imag()}; };
    Panel panel;
    for (const auto& [cell, number] : numbers) {
        panel.points.emplace(cell, point(number));
        panel.labels.push_back(
            {{point(number).x, point(number).y + 0.58}, cell_name(cell, board), 0.2});
        for (const std::size_t other : adjacent[number]) {
            if (other < number) {
                panel.links.push_back({point(number), point(other)});
            }
        }
    }
    return {Tile::disc, {panel}};
}

} // namespace pagoda::page
