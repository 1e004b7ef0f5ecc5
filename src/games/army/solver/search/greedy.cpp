#include "games/army/solver/search/greedy.hpp"

#include "games/army/solver/search/fan.hpp"
#include "support/lists.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pagoda::army {
namespace {

constexpr int routing_passes = 4;
constexpr std::size_t pegs_between_checks = 4096;
constexpr double from_share = 0.6; // the farther peg weighs about σ times the nearer
constexpr double tie_noise = 0.05;
constexpr double height_load = 100; // ahead of the line, getting down comes first
constexpr double miss_load = 0.005;
constexpr double widest_fan = 1.2; // times the level
constexpr double fan_depth = 3;    // shells past the line
// A run that is going to fail asks as much or more of each cell, shell after shell.
constexpr int hopeless_shells = 6;
constexpr std::size_t greatest_distance = 200;

/// How many shells may lie between the targets and the army.
double shells_to_the_army(const Terrain& terrain) {
    if (terrain.given_pegs()) {
        return std::numeric_limits<double>::infinity();
    }
    double height = 0;
    for (const Site centre : terrain.centres()) {
        height = std::max(height, terrain.height(centre));
    }
    Coord climb = 1;
    if (terrain.board().kind() == Board::Kind::lattice) {
        for (const Cell& step : terrain.board().steps()) {
            climb = std::max(climb, step.back());
        }
    }
    return height / static_cast<double>(climb);
}

class BackwardPlay {
public:
    BackwardPlay(Terrain& terrain, Random& random)
        : terrain_(terrain), random_(random), taken_(terrain.size()), listed_(terrain.size()) {
        for (const Site target : terrain.wanted()) {
            enlist(target);
        }
    }

    std::optional<Hops> run() {
        for (std::size_t distance = 0; distance < shells_.size(); ++distance) {
            if (distance > greatest_distance || !collect_pegs(distance) || is_hopeless(distance)) {
                return std::nullopt;
            }
            route_pegs(distance);
        }
        return std::move(hops_);
    }

private:
    /// A peg that must arrive by one of the jumps options_[first..last).
    struct Peg {
        std::uint32_t first;
        std::uint32_t last;
        std::uint32_t chosen;
    };

    void enlist(Site site) {
        if (!listed_[site]) {
            listed_[site] = true;
            const auto distance = static_cast<std::size_t>(terrain_.distance(site));
            shells_.resize(std::max(shells_.size(), distance + 1));
            shells_[distance].push_back(site);
        }
    }

    bool collect_pegs(std::size_t distance) {
        options_.clear();
        pegs_.clear();
        for (const Site site : shells_[distance]) {
            const int excess = taken_[site] + terrain_.need(site);
            if (excess <= 0) {
                continue;
            }
            const auto first = static_cast<std::uint32_t>(options_.size());
            terrain_.hops_inwards(site, options_);
            const auto last = static_cast<std::uint32_t>(options_.size());
            if (first == last ||
                hops_.size() + pegs_.size() + static_cast<std::size_t>(excess) > most_hops_) {
                return false;
            }
            pegs_.insert(pegs_.end(), static_cast<std::size_t>(excess), {first, last, first});
        }
        taken_.resize(terrain_.size());
        listed_.resize(terrain_.size());
        return true;
    }

    bool is_hopeless(std::size_t distance) {
        const std::vector<Site>& shell = shells_[distance];
        const auto is_supplied = [&](Site site) { return terrain_.need(site) < 0; };
        const double crowding =
            static_cast<double>(pegs_.size()) / static_cast<double>(shell.size() + 1);
        const bool eases = pegs_.size() < last_pegs_ || crowding < last_crowding_;
        const bool is_on_the_way = static_cast<double>(distance) < shells_to_the_army_ &&
                                   std::ranges::none_of(shell, is_supplied);
        bad_shells_ = eases || is_on_the_way ? 0 : bad_shells_ + 1;
        last_pegs_ = pegs_.size();
        last_crowding_ = crowding;
        return bad_shells_ >= hopeless_shells;
    }

    std::optional<Fan> fan_for(std::size_t distance) const {
        const double level = terrain_.height(terrain_.centres().front());
        if (terrain_.board().kind() != Board::Kind::diagonal || terrain_.given_pegs() ||
            terrain_.board().region() || terrain_.wanted().size() > 1 ||
            static_cast<double>(distance) >= level + fan_depth) {
            return std::nullopt;
        }
        const auto sites = each(pegs_, [&](const Peg& peg) { return options_[peg.first].to; });
        return Fan(terrain_, sites, level * fan_width_);
    }

    void route_pegs(std::size_t distance) {
        random_.shuffle(pegs_);
        const std::optional<Fan> fan = fan_for(distance);
        for (int pass = 0; pass < routing_passes; ++pass) {
            for (std::size_t index = 0; index < pegs_.size(); ++index) {
                if (index % pegs_between_checks == 0) {
                    terrain_.control().check();
                }
                Peg& peg = pegs_[index];
                if (pass > 0) {
                    add_load(options_[peg.chosen], -1);
                }
                peg.chosen = least_crowded(index, fan);
                add_load(options_[peg.chosen], 1);
            }
        }
        for (const Peg& peg : pegs_) {
            const Hop hop = options_[peg.chosen];
            hops_.push_back(hop);
            enlist(hop.over);
            enlist(hop.from);
        }
    }

    std::uint32_t least_crowded(std::size_t index, const std::optional<Fan>& fan) {
        const Peg& peg = pegs_[index];
        std::uint32_t best = peg.first;
        double least = std::numeric_limits<double>::max();
        for (std::uint32_t option = peg.first; option < peg.last; ++option) {
            const Hop& hop = options_[option];
            const double crowding = load(hop.over) + from_share * load(hop.from) +
                                    tie_noise * random_.fraction() +
                                    (fan ? miss_load * fan->miss(index, hop.from) : 0);
            if (crowding < least) {
                least = crowding;
                best = option;
            }
        }
        return best;
    }

    double load(Site site) const {
        return taken_[site] + terrain_.need(site) + height_load * terrain_.height(site);
    }

    void add_load(const Hop& hop, int pegs) {
        taken_[hop.over] += pegs;
        taken_[hop.from] += pegs;
    }

    Terrain& terrain_;
    Random& random_;
    std::size_t most_hops_ = terrain_.given_pegs().value_or(terrain_.site_limit());
    double shells_to_the_army_ = shells_to_the_army(terrain_);
    double fan_width_ = std::lerp(1, widest_fan, random_.fraction());
    std::vector<int> taken_;
    std::vector<bool> listed_;
    std::vector<std::vector<Site>> shells_;
    Hops options_;
    std::vector<Peg> pegs_;
    Hops hops_;
    std::size_t last_pegs_ = 0;
    double last_crowding_ = 0;
    int bad_shells_ = 0;
};

} // namespace

std::optional<Hops> play_backwards(Terrain& terrain, Random& random) {
    return BackwardPlay(terrain, random).run();
}

} // namespace pagoda::army
