// The three pages. Each is one HTML file that needs nothing else.
#pragma once

#include "page/medium.hpp"
#include "problem/verdict.hpp"
#include "suite/runner.hpp"

namespace pagoda {

/// What to make in place of the plain page.
struct Picture {
    Medium medium = Medium::html;
    bool has_weights = false;

    bool is_still() const { return medium != Medium::html; }
};

/// On an army board it starts on the goal's level, by default the highest with a shipped army,
/// and by default from every cell in view behind the line.
std::string play_page(const Problem& problem, const Picture& picture);

/// A verdict that has kept its play gets a player. A still shows the first, after `jumps` jumps.
std::string replay_page(const std::string& file, const std::vector<Verdict>& verdicts,
                        const Picture& picture, std::optional<std::size_t> jumps);

std::string report_page(const RunResult& run);

} // namespace pagoda
