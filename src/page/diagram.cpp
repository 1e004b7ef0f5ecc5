#include "page/diagram.hpp"

#include "page/document.hpp"
#include "support/text.hpp"
#include "wording/latex_letters.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace pagoda::page {
namespace {

std::string centre_text(const Scene& scene, const Cell& cell) {
    return fmt::format("{} {}", scene.centre(cell)[0], scene.centre(cell)[1]);
}

/// Through the centres of the cells.
std::string line_through(const Scene& scene, const std::vector<Cell>& cells) {
    const auto centre = [&](const Cell& cell) { return centre_text(scene, cell); };
    return cells.empty() ? "" : "M" + join(each(cells, centre), "L");
}

std::string circles(const Scene& scene, const std::vector<Cell>& cells, const char* kind,
                    int radius) {
    std::string svg = fmt::format("<g class='{}'>", kind);
    for (const Cell& cell : cells) {
        const auto [x, y] = scene.centre(cell);
        svg += fmt::format("<circle cx='{}' cy='{}' r='{}'/>", x, y, radius);
    }
    return svg + "</g>\n";
}

std::string shades(const Scene& scene, const Shading& shading) {
    std::string svg = "<g class='shades'>";
    const std::vector<Shell> shells = shells_of(scene, shading);
    for (const auto& [depth, cells] : std::views::reverse(shells)) {
        const auto tile = [&](const Cell& cell) {
            return "M" + centre_text(scene, cell) + scene.tile();
        };
        svg += fmt::format("<path fill-opacity='{:.3f}' d='{}'/>\n", depth,
                           join(each(cells, tile), ""));
    }
    return svg + "</g>\n";
}

std::string powers(const Scene& scene, const Shading& shading, const std::set<Cell>& pegs) {
    std::string svg = "<g class='powers'>";
    for (const Cell& cell : scene.cells()) {
        if (const auto exponent = shading.exponents[scene.number(cell)]) {
            const auto [x, y] = scene.centre(cell);
            const std::string raised =
                *exponent == 1 ? "" : fmt::format("<tspan dy='-13'>{}</tspan>", *exponent);
            svg += fmt::format("<text x='{}' y='{}'{}>{}</text>", x, y + 12,
                               pegs.contains(cell) ? " class='on-peg'" : "",
                               *exponent == 0 ? "1" : "σ" + raised);
        }
    }
    return svg + "</g>\n";
}

/// A jump that leaves its slice or crosses a glued edge gets just its landing.
std::string offers(const Scene& scene, const std::vector<Jump>& jumps) {
    constexpr double longest_step = 250;
    std::string path;
    std::vector<Cell> landings;
    for (const Jump& jump : jumps) {
        bool is_whole = true;
        for (std::size_t i = 1; i < jump.size(); ++i) {
            const auto [x, y] = scene.centre(jump[i - 1]);
            const auto [to_x, to_y] = scene.centre(jump[i]);
            is_whole = is_whole && std::hypot(to_x - x, to_y - y) < longest_step;
        }
        path += is_whole ? line_through(scene, jump) : "";
        landings.push_back(jump.back());
    }
    return jumps.empty()
               ? ""
               : "<path class='ways' d='" + path + "'/>" + circles(scene, landings, "ends", 26);
}

std::string fault_marks(const Scene& scene, const Still& still) {
    std::string path = line_through(scene, still.bad_jump);
    for (const Cell& cell : still.bad_cells) {
        path += "M" + centre_text(scene, cell) + "m-30 -30l60 60m0 -60l-60 60";
    }
    return path.empty() ? "" : "<path class='fault' d='" + path + "'/>\n";
}

std::string svg_element(const Scene& scene, const Still& still, const std::string& style) {
    const auto [width, height] = scene.size();
    constexpr double pixels_per_unit = 0.4;
    std::string svg = fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' class='board{}' role='img' viewBox='0 0 {} {}' "
        "width='{:.0f}' height='{:.0f}'>\n<title>{}</title>\n",
        still.shading ? " weighed" : "", width, height,
        pixels_per_unit * static_cast<double>(width), pixels_per_unit * static_cast<double>(height),
        xml_escaped(still.title));
    svg += style + scene.backdrop();
    svg += still.shading ? shades(scene, *still.shading) : "";
    svg += offers(scene, still.jumps);
    svg += circles(scene, still.pegs, "pegs", 34);
    svg +=
        still.shading ? powers(scene, *still.shading, {still.pegs.begin(), still.pegs.end()}) : "";
    return svg + circles(scene, still.targets, "target", 43) + fault_marks(scene, still) +
           "</svg>\n";
}

/// The board's style with the first value of each variable written in.
std::string light_style() {
    std::string style = asset("board.css");
    for (auto use = style.find("var("); use != std::string::npos; use = style.find("var(", use)) {
        const std::size_t close = style.find(')', use);
        style.replace(use, close + 1 - use,
                      "#" + light_colour(style.substr(use + 6, close - use - 6)));
    }
    return style;
}

} // namespace

std::string light_colour(const std::string& name) {
    const std::string palette = asset("colours.css");
    return palette.substr(palette.find('#', palette.find("--" + name + ":")) + 1, 6);
}

std::string inline_diagram(const Scene& scene, const Still& still) {
    return svg_element(scene, still, "");
}

std::string still_file(const Scene& scene, const Still& still, Medium medium) {
    if (medium == Medium::tikz) {
        const std::string picture = tikz_picture(scene, still);
        return fmt::format("% {}, drawn by pagoda. To \\input it, the preamble needs:\n%   "
                           "\\usepackage{{amsmath,amssymb,tikz}}\n{}{}",
                           printable(still.title), wording::latex_definitions(picture), picture);
    }
    return "<?xml version='1.0' encoding='UTF-8'?>\n" +
           svg_element(scene, still, "<style>\n" + light_style() + "</style>\n");
}

} // namespace pagoda::page
