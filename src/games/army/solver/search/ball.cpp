#include "games/army/solver/search/ball.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace pagoda::army {
namespace {

constexpr int greatest_radius = 200;
constexpr double rounding_error = 1e-9;
constexpr double negligible = 0.01;
// Pegs of a given army count up to this many steps beyond a shell that has none.
constexpr int widest_gap = 4;

} // namespace

std::vector<Site> ranked_ball(Terrain& terrain, int radius) {
    std::vector<Site> ball;
    for (int distance = 0; distance <= radius; ++distance) {
        std::vector<std::pair<double, Site>> shell;
        for (const Site site : terrain.shell(distance)) {
            shell.emplace_back(terrain.spread(site), site);
        }
        std::ranges::sort(shell);
        for (const auto& entry : shell) {
            ball.push_back(entry.second);
        }
    }
    return ball;
}

std::optional<Window> inward_window(Terrain& terrain, int radius) {
    Window window(terrain);
    const std::vector<Site> ball = ranked_ball(terrain, radius);
    for (const Site site : ball | std::views::reverse) {
        terrain.control().check();
        Hops hops = terrain.hops_onto(site);
        std::erase_if(
            hops, [&](const Hop& hop) { return !window.has(hop.from) || !window.has(hop.over); });
        if (terrain.need(site) < 0 || !hops.empty()) {
            window.add(site, hops);
        } else if (terrain.need(site) > 0) {
            return std::nullopt;
        }
    }
    window.reverse();
    return window;
}

std::optional<int> roomy_radius(Terrain& terrain, double rim) {
    double surplus = rounding_error;
    int last_heavy = 0;
    for (const Site target : terrain.wanted()) {
        surplus -= std::pow(std::numbers::phi, -terrain.distance(target));
        last_heavy = std::max(last_heavy, terrain.distance(target));
    }
    double weight = 1;
    const int gap = terrain.given_pegs() ? widest_gap : 0;
    std::size_t pegs_left = terrain.given_pegs().value_or(std::numeric_limits<std::size_t>::max());
    for (int radius = 0; radius <= greatest_radius && pegs_left > 0; ++radius) {
        const auto pegs = std::ranges::count_if(terrain.shell(radius),
                                                [&](Site site) { return terrain.need(site) < 0; });
        const double added = weight * static_cast<double>(pegs);
        pegs_left -= static_cast<std::size_t>(pegs);
        if (pegs > 0 && (surplus < 0 || added > rim * surplus || terrain.given_pegs())) {
            last_heavy = std::max(last_heavy, radius);
        }
        surplus += added;
        weight /= std::numbers::phi;
        const bool has_enough = surplus >= 0 && radius > last_heavy + gap;
        const bool fades = weight * static_cast<double>(terrain.size()) < -surplus * negligible;
        if (has_enough || fades) {
            break;
        }
    }
    return surplus >= 0 ? std::optional(last_heavy + 1) : std::nullopt;
}

} // namespace pagoda::army
