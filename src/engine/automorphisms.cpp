// A game becomes a coloured graph, whose automorphisms nauty finds. Each rule and goal is a vertex,
// joined to its cells through vertices that tell what it reads or writes there.
#include "engine/automorphisms.hpp"

#include "engine/word.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <new>
#include <numeric>

// nauty's header is C, and spells this keyword the C way.
#define _Thread_local thread_local // NOLINT(bugprone-reserved-identifier)
#include <nausparse.h>
#undef _Thread_local

// Replaces nauty's own, which exits with the code that we keep for bad input. It is weak, since
// that of a static nauty cannot be replaced.
extern "C" [[gnu::weak]] void alloc_error(const char* /*where*/) { throw std::bad_alloc(); }

namespace pagoda::states {
namespace {

enum class Role { cell, read, written, marked, rule, goal };

class GameGraph {
public:
    std::size_t add(Role role, std::size_t shade) {
        colours_.emplace_back(role, shade);
        neighbours_.emplace_back();
        return colours_.size() - 1;
    }

    void attach(std::size_t vertex, Role role, const Literals& literals) {
        for (const Literal& literal : literals) {
            const auto [link, is_new] = links_.try_emplace({role, literal}, colours_.size());
            if (is_new) {
                join(add(role, literal.code), literal.cell);
            }
            join(vertex, link->second);
        }
    }

    // The generators, restricted to the first vertices.
    std::vector<Permutation> generators(std::size_t first_vertices, const Control& control) const;

private:
    void join(std::size_t left, std::size_t right) {
        neighbours_[left].push_back(static_cast<int>(right));
        neighbours_[right].push_back(static_cast<int>(left));
    }

    void run_nauty(std::vector<int> labels, std::vector<int> continues) const;

    std::vector<std::pair<Role, std::size_t>> colours_;
    std::vector<std::vector<int>> neighbours_;
    std::map<std::pair<Role, Literal>, std::size_t> links_;
};

// nauty's callbacks take no argument of ours, and its request to stop is global: one run at a time.
struct NautyRun {
    std::size_t length;
    const Control& control;
    std::vector<Permutation> generators;
};
std::mutex nauty_mutex;
NautyRun* nauty_run = nullptr;

void poll_control(graph* /*graph*/, int* /*labels*/, int* /*continues*/, int /*level*/,
                  int /*cells*/, int /*target*/, int /*code*/, int /*words*/, int /*vertices*/) {
    nauty_kill_request = nauty_run->control.should_stop() ? 1 : 0;
}

void report_generator(int /*count*/, int* images, int* /*orbits*/, int /*orbit_count*/,
                      int /*fixed*/, int /*vertices*/) {
    nauty_run->generators.emplace_back(images, images + nauty_run->length);
}

void GameGraph::run_nauty(std::vector<int> labels, std::vector<int> continues) const {
    std::vector<std::size_t> firsts;
    std::vector<int> degrees;
    std::vector<int> edges;
    for (const auto& list : neighbours_) {
        firsts.push_back(edges.size());
        degrees.push_back(static_cast<int>(list.size()));
        edges.insert(edges.end(), list.begin(), list.end());
    }
    sparsegraph sparse{};
    sparse.nv = static_cast<int>(labels.size());
    sparse.nde = sparse.elen = edges.size();
    sparse.vlen = sparse.dlen = labels.size();
    sparse.v = firsts.data();
    sparse.d = degrees.data();
    sparse.e = edges.data();
    DEFAULTOPTIONS_SPARSEGRAPH(options);
    options.defaultptn = FALSE;
    options.userautomproc = report_generator;
    options.usernodeproc = poll_control;
    statsblk statistics{};
    std::vector<int> orbits(labels.size());
    sparsenauty(&sparse, labels.data(), continues.data(), orbits.data(), &options, &statistics,
                nullptr);
    nauty_freedyn();
    nautil_freedyn();
    nausparse_freedyn();
}

std::vector<Permutation> GameGraph::generators(std::size_t first_vertices,
                                               const Control& control) const {
    const auto colour = [&](int vertex) { return colours_[static_cast<std::size_t>(vertex)]; };
    std::vector<int> labels(colours_.size());
    std::iota(labels.begin(), labels.end(), 0);
    std::stable_sort(labels.begin(), labels.end(),
                     [&](int left, int right) { return colour(left) < colour(right); });
    std::vector<int> continues(labels.size());
    for (std::size_t i = 0; i + 1 < labels.size(); ++i) {
        continues[i] = colour(labels[i]) == colour(labels[i + 1]) ? 1 : 0;
    }
    const std::scoped_lock lock(nauty_mutex);
    NautyRun run{first_vertices, control, {}};
    nauty_run = &run;
    run_nauty(std::move(labels), std::move(continues));
    nauty_run = nullptr;
    nauty_kill_request = 0;
    control.check();
    return std::move(run.generators);
}

} // namespace

std::vector<Permutation> symmetry_generators(const ReducedGame& game, const Control& control,
                                             const std::vector<std::size_t>& marks) {
    if (game.cells() == 0) {
        return {};
    }
    GameGraph coloured;
    for (const std::size_t code : game.start) {
        coloured.add(Role::cell, code);
    }
    std::map<std::array<Literals, 3>, std::size_t> repeats;
    for (std::size_t i = 0; i < game.rules.size(); ++i) {
        if (i % 1024 == 0) {
            control.check();
        }
        const Literals marked = marks.empty() ? Literals{} : Literals{{marks[i], 0}};
        ++repeats[{game.rules[i].needs, game.rules[i].writes, marked}];
    }
    // nauty would tell rules apart by their values too, but one by one, in quadratic time.
    std::map<std::pair<std::size_t, Word>, std::size_t> shades;
    for (const auto& [parts, count] : repeats) {
        Word codes = 0;
        for (const std::size_t part : {0U, 1U}) {
            for (const Literal& literal : parts.at(part)) {
                codes += mixed(2 * literal.code + part);
            }
        }
        const std::size_t shade = shades.try_emplace({count, codes}, shades.size()).first->second;
        const std::size_t vertex = coloured.add(Role::rule, shade);
        coloured.attach(vertex, Role::read, parts[0]);
        coloured.attach(vertex, Role::written, parts[1]);
        coloured.attach(vertex, Role::marked, parts[2]);
    }
    for (const Literals& goal : game.goals) {
        coloured.attach(coloured.add(Role::goal, 0), Role::read, goal);
    }
    return coloured.generators(game.cells(), control);
}

std::vector<Permutation> position_symmetries(const Game& game, const Control& control) {
    const ReducedGame reduced = reduce(game);
    std::vector<Permutation> symmetries;
    for (const Permutation& generator : symmetry_generators(reduced, control)) {
        Permutation& images = symmetries.emplace_back(game.start.size());
        std::iota(images.begin(), images.end(), 0);
        for (std::size_t cell = 0; cell < generator.size(); ++cell) {
            images[reduced.positions[cell]] = reduced.positions[generator[cell]];
        }
    }
    return symmetries;
}

} // namespace pagoda::states
