// Still pictures in TikZ, written so that an author can edit them: one unit is one step.
#include "page/diagram.hpp"
#include "support/text.hpp"
#include "wording/latex_typed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace pagoda::page {
namespace {

using Items = std::vector<std::string>;

constexpr std::size_t max_tikz_parts = 6'000; // cells and the lines between them

/// In lines short enough to edit.
std::string wrapped_items(const Items& items, const std::string& separator) {
    constexpr std::size_t longest_line = 80;
    std::string text;
    std::size_t line = 0;
    for (const std::string& item : items) {
        text += text.empty() ? "" : separator;
        if (text.size() + item.size() > line + longest_line) {
            text = std::string(trim(text)) + "\n    ";
            line = text.size();
        }
        text += item;
    }
    return text;
}

/// It follows board.css, in which a step is a hundred units.
class TikzPainter {
public:
    explicit TikzPainter(const Scene& scene) : scene_(scene) {
        constexpr double widest = 115;
        constexpr double tallest = 150;
        const double longest_step = scene.board().has_levels() ? 6.5 : 9; // for smaller names
        const auto [width, height] = scene.size();
        step_ = std::min({longest_step, 100 * widest / static_cast<double>(width),
                          100 * tallest / static_cast<double>(height)});
        const auto [x, y] = scene.centre(scene.cells().at(0));
        origin_ = {static_cast<double>(x) / 100, static_cast<double>(y) / 100};
    }

    std::string picture(const Still& still) && {
        for (const Sheet& sheet : scene_.sheets()) {
            paint_sheet(sheet, still.shading.has_value());
        }
        if (still.shading) {
            paint_shades(*still.shading);
        }
        for_each_point(places(still.pegs), "\\fill[" + colour("peg") + "] \\p circle (0.34)");
        if (still.shading) {
            paint_powers(*still.shading, {still.pegs.begin(), still.pegs.end()});
        }
        for_each_point(places(still.targets),
                       "\\draw[" + pen("gold", 0.07) + "] \\p circle (0.43)");
        if (!still.bad_jump.empty()) {
            path("\\draw[" + pen("bad", 0.09) + "]", {join(places(still.bad_jump), " -- ")});
        }
        for_each_point(places(still.bad_cells),
                       "\\draw[" + pen("bad", 0.09) +
                           "] \\p +(-.3,-.3) -- +(.3,.3) +(-.3,.3) -- +(.3,-.3)");
        std::string text = fmt::format(
            "\\begin{{tikzpicture}}[x={0:.3f}mm, y={0:.3f}mm, inner sep=0, font=\\upshape]\n",
            step_);
        for (const std::string& name : colours_) {
            if (body_.find(name) != std::string::npos) {
                text +=
                    fmt::format("  \\definecolor{{{}}}{{HTML}}{{{}}}\n", name, light_colour(name));
            }
        }
        return text + body_ + "\\end{tikzpicture}\n";
    }

private:
    std::string colour(const std::string& name) { return "color=" + *colours_.insert(name).first; }

    std::string pen(const std::string& name, double width) {
        return fmt::format("{}, line width={:.2f}mm", colour(name), width * step_);
    }

    /// From the first cell, so that those of a square board have whole coordinates; y runs up.
    std::string at(Point point) const {
        const auto rounded = [](double x) { return (std::round(100 * x) / 100) + 0.0; };
        return fmt::format("({},{})", rounded(point.x - origin_.x), rounded(origin_.y - point.y));
    }

    std::string at(const Cell& cell) const {
        const auto [x, y] = scene_.centre(cell);
        return at(Point{static_cast<double>(x) / 100, static_cast<double>(y) / 100});
    }

    Items places(const auto& all) const {
        return each(all, [&](const auto& one) { return this->at(one); });
    }

    void path(const std::string& command, const Items& parts) {
        body_ += parts.empty() ? "" : "  " + command + " " + wrapped_items(parts, " ") + ";\n";
    }

    void for_each_point(const Items& points, const std::string& command) {
        if (!points.empty()) {
            body_ +=
                "  \\foreach \\p in {" + wrapped_items(points, ", ") + "}\n    " + command + ";\n";
        }
    }

    /// `size` is that of the type, in steps.
    void label(const std::string& place, const std::string& ink, double size,
               const std::string& text) {
        constexpr double ten_points = 3.5; // in millimetres
        body_ += fmt::format("  \\node[{}, scale={:.2f}] at {} {{{}}};\n", colour(ink),
                             std::max(0.05, size * step_ / ten_points), place, text);
    }

    /// Around \p. At a scale of 1, those of a lattice meet.
    std::string tile(const std::string& options, double scale) const {
        constexpr std::array outlines{
            "(-.5,-.5) rectangle (.5,.5)",
            "(0,.58) -- (.5,.29) -- (.5,-.29) -- (0,-.58) -- (-.5,-.29) -- (-.5,.29)",
            "(0,0) circle (.5)"};
        return fmt::format("\\fill[{}, shift={{\\p}}, scale={}] {}", options, scale,
                           outlines.at(static_cast<std::size_t>(scene_.tile_shape())));
    }

    void paint_links(const std::vector<Link>& links, const std::string& style) {
        // TikZ takes time that grows with the square of a path's length.
        constexpr std::size_t longest_path = 60;
        Items parts;
        for (const Link& link : links) {
            parts.push_back(at(link[0]) + "--" + at(link[1]));
            if (parts.size() == longest_path || &link == &links.back()) {
                path("\\draw[" + style + "]", std::exchange(parts, {}));
            }
        }
    }

    void paint_sheet(const Sheet& sheet, bool is_weighed) {
        const Panel& panel = sheet.panel;
        const bool is_tiled = scene_.tile_shape() != Tile::disc;
        if (const auto& box = sheet.camp) {
            path("\\fill[" + colour("camp") + "]", {at((*box)[0]), "rectangle", at((*box)[1])});
            path("\\draw[" + pen("ink", 0.04) + "]",
                 {at((*box)[0]), "--", at(Point{(*box)[1].x, (*box)[0].y})});
        }
        if (const auto& box = sheet.frame) {
            path("\\draw[" + pen("rule", sheet.frame_width) + "]",
                 {at((*box)[0]), "rectangle", at((*box)[1])});
        }
        for_each_point(places(panel.region), tile(colour("line") + "!60", is_tiled ? 1.01 : 1.12));
        if (!is_weighed || !is_tiled) {
            paint_links(panel.links, pen(is_weighed ? "muted" : "line", 0.03));
            const Items holes =
                each(panel.points, [&](const auto& hole) { return at(hole.second); });
            for_each_point(holes, is_weighed ? "\\fill[white] \\p circle (0.4)"
                                             : "\\fill[" + colour("line") + "] \\p circle (0.1)");
        }
        paint_links(panel.seams, pen("line", 0.03) + ", densely dashed");
        for (const Label& name : panel.labels) {
            label(at(name.at), "muted", name.size, wording::latex_words(name.text));
        }
    }

    void paint_shades(const Shading& shading) {
        for (const auto& [depth, cells] : shells_of(scene_, shading)) {
            for_each_point(places(cells),
                           tile(fmt::format("{}, opacity={:.2f}", colour("glow"), depth),
                                scene_.tile_shape() == Tile::disc ? 0.8 : 0.96));
        }
    }

    void paint_powers(const Shading& shading, const std::set<Cell>& pegs) {
        for (const Cell& cell : scene_.cells()) {
            if (const auto exponent = shading.exponents[scene_.number(cell)]) {
                const std::string raised = *exponent == 1 ? "" : fmt::format("^{{{}}}", *exponent);
                label(at(cell), pegs.contains(cell) ? "card" : "ink",
                      pegs.contains(cell) ? 0.34 : 0.42,
                      *exponent == 0 ? "$1$" : "$\\sigma" + raised + "$");
            }
        }
    }

    const Scene& scene_;
    double step_ = 0; // in millimetres
    Point origin_;
    std::set<std::string> colours_;
    std::string body_;
};

} // namespace

std::string tikz_picture(const Scene& scene, const Still& still) {
    std::size_t parts = scene.cells().size();
    for (const Sheet& sheet : scene.sheets()) {
        parts += sheet.panel.links.size();
    }
    if (parts > max_tikz_parts) {
        throw BadInput(fmt::format("a TikZ diagram holds at most {} cells and lines, and this one "
                                   "needs {}; write an .svg file",
                                   max_tikz_parts, parts));
    }
    return TikzPainter(scene).picture(still);
}

} // namespace pagoda::page
