#include "page/scene.hpp"

#include "io/cell_names.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pagoda::page {
namespace {

long units(double steps) { return std::lround(100 * steps); }

struct Extent {
    Point least{HUGE_VAL, HUGE_VAL};
    Point most{-HUGE_VAL, -HUGE_VAL};

    void cover(Point at, double across, double down) {
        least = {std::min(least.x, at.x - across), std::min(least.y, at.y - down)};
        most = {std::max(most.x, at.x + across), std::max(most.y, at.y + down)};
    }
    double width() const { return most.x - least.x; }
    double height() const { return most.y - least.y; }
};

/// Sets out panels of one size in rows and columns.
class SheetGrid {
public:
    explicit SheetGrid(const Layout& layout) {
        for (const Panel& panel : layout.panels) {
            for (const auto& [cell, point] : panel.points) {
                cells_.cover(point, 0.55, 0.55);
                whole_.cover(point, 0.65, 0.65);
            }
            for (const Label& label : panel.labels) {
                whole_.cover(label.at,
                             0.25 * label.size * static_cast<double>(label.text.size() + 2),
                             label.size);
            }
        }
        const auto count = static_cast<double>(layout.panels.size());
        if (count > 1) {
            caption_size_ = std::max(0.4, std::sqrt(count * whole_.width() * whole_.height()) / 55);
            caption_size_ = std::min(caption_size_, std::max(0.4, whole_.width() / 6));
            whole_.least.y -= 1.8 * caption_size_;
            whole_.most = {whole_.most.x + caption_size_ / 2, whole_.most.y + caption_size_ / 2};
        }
        constexpr double pleasing_aspect = 1.3;
        const double rows = std::max(
            1.0, std::round(std::sqrt(count * whole_.width() / whole_.height() / pleasing_aspect)));
        columns_ = static_cast<std::size_t>(std::ceil(count / rows));
        size = {units(whole_.width() * static_cast<double>(columns_)),
                units(whole_.height() * std::ceil(count / static_cast<double>(columns_)))};
    }

    Sheet placed(Panel panel, std::size_t number) const {
        const std::size_t row = number / columns_;
        const Point offset{(whole_.width() * static_cast<double>(number % columns_)) -
                               whole_.least.x,
                           (whole_.height() * static_cast<double>(row)) - whole_.least.y};
        const auto move = [&](Point& point) { point = {point.x + offset.x, point.y + offset.y}; };
        const auto below = [&](double top) {
            Box box{Point{cells_.least.x, top}, cells_.most};
            std::ranges::for_each(box, move);
            return box;
        };
        Sheet sheet;
        if (!panel.caption.empty()) {
            sheet.frame = below(whole_.least.y + (0.2 * caption_size_));
            sheet.frame_width = caption_size_ / 10;
        }
        if (panel.front) {
            sheet.camp = below(*panel.front);
        }
        const Point top{cells_.least.x + (cells_.width() / 2), whole_.least.y + caption_size_};
        panel.labels.push_back({top, panel.caption, caption_size_});
        std::erase_if(panel.labels, [](const Label& label) { return label.text.empty(); });
        std::ranges::for_each(panel.labels, move, &Label::at);
        std::ranges::for_each(panel.region, move);
        for (auto& [cell, point] : panel.points) {
            move(point);
        }
        for (std::vector<Link>* links : {&panel.links, &panel.seams}) {
            for (Link& link : *links) {
                std::ranges::for_each(link, move);
            }
        }
        sheet.panel = std::move(panel);
        return sheet;
    }

    std::array<long, 2> size{};

private:
    Extent cells_;
    Extent whole_;
    double caption_size_ = 0;
    std::size_t columns_ = 1;
};

std::string svg_move(Point point) { return fmt::format("M{} {}", units(point.x), units(point.y)); }

std::string svg_top(const Box& box) {
    return fmt::format("{}h{}", svg_move(box[0]), units(box[1].x - box[0].x));
}

std::string svg_box(const Box& box) {
    return fmt::format("{}v{}h-{}z", svg_top(box), units(box[1].y - box[0].y),
                       units(box[1].x - box[0].x));
}

std::string svg_path(const char* kind, const std::string& path) {
    return path.empty() ? "" : fmt::format("<path class='{}' d='{}'/>\n", kind, path);
}

std::string svg_links(const char* kind, const std::vector<Link>& links) {
    std::string path;
    for (const auto& [from, to] : links) {
        path += fmt::format("{}l{} {}", svg_move(from), units(to.x - from.x), units(to.y - from.y));
    }
    return svg_path(kind, path);
}

std::string svg_sheet(const Sheet& sheet, Tile tile) {
    // These meet their neighbours, unlike the tiles that show weights.
    constexpr std::array outlines{"m-50 -50h100v100h-100z", "m0 -58l50 29v58l-50 29l-50 -29v-58z",
                                  "m-56 0a56 56 0 0 0 112 0a56 56 0 0 0 -112 0z"};
    std::string svg;
    if (sheet.frame) {
        svg += fmt::format("<path class='slice' stroke-width='{}' d='{}'/>\n",
                           units(sheet.frame_width), svg_box(*sheet.frame));
    }
    if (sheet.camp) {
        svg += svg_path("camp", svg_box(*sheet.camp)) + svg_path("front", svg_top(*sheet.camp));
    }
    std::string region;
    for (const Point point : sheet.panel.region) {
        region += svg_move(point) + outlines.at(static_cast<std::size_t>(tile));
    }
    std::string holes;
    for (const auto& [cell, point] : sheet.panel.points) {
        holes += svg_move(point) + "h.1";
    }
    svg += svg_path("region", region) + svg_links("links", sheet.panel.links) +
           svg_links("seams", sheet.panel.seams) + svg_path("holes", holes) + "<g class='names'>";
    for (const Label& label : sheet.panel.labels) {
        svg += fmt::format("<text x='{}' y='{}' font-size='{}'{}>{}</text>", units(label.at.x),
                           units(label.at.y + (0.35 * label.size)), units(label.size),
                           label.is_row ? " class='row'" : "", xml_escaped(label.text));
    }
    return svg + "</g>\n";
}

/// Axes would contradict a file that names cells in its own way. Short names take their place.
void relabel(Panel& panel, const Board& board, const CellNamer& name, Point offset) {
    constexpr std::size_t longest_name = 4;
    if (std::ranges::all_of(panel.points, [&](const auto& entry) {
            return name(entry.first) == cell_name(entry.first, board);
        })) {
        return;
    }
    panel.labels.clear();
    for (const auto& [cell, point] : panel.points) {
        if (name(cell).size() <= longest_name) {
            panel.labels.push_back({{point.x + offset.x, point.y + offset.y}, name(cell), 0.18});
        }
    }
}

} // namespace

Scene::Scene(Board board, const std::vector<Cell>& cells, Coord margin, const CellNamer& name)
    : board_(std::move(board)) {
    Layout layout =
        board_.has_levels() ? army_layout(board_, cells, margin) : finite_layout(board_);
    for (Panel& panel : layout.panels) {
        if (name) {
            relabel(panel, board_, name,
                    layout.tile == Tile::square ? Point{0.36, 0.36} : Point{0, 0.46});
        }
    }
    tile_ = layout.tile;
    const SheetGrid grid(layout);
    for (Panel& panel : layout.panels) {
        sheets_.push_back(grid.placed(std::move(panel), sheets_.size()));
        for (const auto& [cell, point] : sheets_.back().panel.points) {
            numbers_.emplace(cell, cells_.size());
            cells_.push_back(cell);
            centres_.push_back({units(point.x), units(point.y)});
        }
    }
    if (cells_.size() > max_drawn_cells) {
        throw BadInput("a drawing holds at most " + counted(max_drawn_cells, "cell") +
                       ", and this one needs " + std::to_string(cells_.size()));
    }
    size_ = grid.size;
}

std::string Scene::backdrop() const {
    std::string svg = tile_ == Tile::disc ? "<g>" : "<g class='tiled'>";
    for (const Sheet& sheet : sheets_) {
        svg += svg_sheet(sheet, tile_);
    }
    return svg + "</g>\n";
}

std::string Scene::key() const {
    return sheets_.size() < 2
               ? ""
               : fmt::format(
                     "Each frame is a slice of the board. A label such as {} gives the coordinates "
                     "that its cells share, with dots for the column and the {}.",
                     sheets_.back().panel.caption, board_.has_levels() ? "level" : "row");
}

std::vector<Cell> Scene::camp() const {
    return filtered(cells_,
                    [&](const Cell& x) { return !board_.has_levels() || board_.in_army(x); });
}

std::string Scene::tile() const {
    constexpr std::array outlines{"m-48 -48h96v96h-96z", "m0 -55l48 27v56l-48 27l-48 -27v-56z",
                                  "m-40 0a40 40 0 0 0 80 0a40 40 0 0 0 -80 0z"};
    return outlines.at(static_cast<std::size_t>(tile_));
}

std::string short_name(const Board& board) {
    const Board plain = board.without_region();
    return plain.title().empty() ? plain.name() : in_quotes(plain.title());
}

std::vector<Cell> cells_of(const Play& play) {
    std::vector<Cell> cells = play.army;
    for (const Jump& jump : play.jumps) {
        append(cells, jump);
    }
    return cells;
}

} // namespace pagoda::page
