#include "page/report_figures.hpp"

#include "games/army/bound/weighing.hpp"
#include "suite/tables/values.hpp"
#include "wording/core/formula.hpp"
#include "wording/mathml.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda::page {
namespace {

constexpr std::size_t tabulated_rows = 7;

std::string table_figure(const std::string& rows, const std::string& caption) {
    return fmt::format("<figure class=\"wide\"><div class=\"scroll\"><table>\n{}"
                       "</table></div><figcaption>{}</figcaption></figure>\n",
                       rows, typeset(caption));
}

std::string table_row(const char* tag, const std::vector<Prose>& cells) {
    return typeset_row(tag, cells) + "\n";
}

/// For each dimension, the highest level that the run reaches from behind the line by plain jumps.
std::map<std::size_t, Coord> reached_levels(const RunResult& run, Board::Kind kind) {
    std::map<std::size_t, Coord> levels;
    for (const ClaimResult& result : run.claims()) {
        for (const Fact& fact : facts_under(result)) {
            const auto* army = fact.as<Reaches>();
            if (army != nullptr && army->board.kind() == kind && !army->board.region() &&
                army->rules == Rules{}) {
                Coord& level = levels[army->board.dimension()];
                level = std::max(level, army->tally.level.value_or(0));
            }
        }
    }
    return levels;
}

class DimensionPlot {
public:
    explicit DimensionPlot(Coord highest) : highest_(divide_up(highest + 1, 10) * 10) {
        for (Coord level = 0; level <= highest_; level += 10) {
            svg += fmt::format("<path class='grid' d='M40 {0:.1f}H500'/>"
                               "<text x='24' y='{1:.1f}'>{2}</text>\n",
                               y(level), y(level) + 4, level);
        }
        for (std::size_t n = 1; n <= tabulated_rows; ++n) {
            svg += fmt::format("<text x='{}' y='330'>{}</text>", x(n), n);
        }
        svg += "<text x='270' y='352'>dimension</text><text x='24' y='12'>level</text>\n";
    }

    void add_series(const std::string& name, const std::vector<Coord>& allowed,
                    const std::map<std::size_t, Coord>& reached) {
        std::string line;
        std::string dots;
        for (std::size_t n = 1; n <= allowed.size(); ++n) {
            const Coord level = allowed[n - 1];
            line += fmt::format("{},{:.1f} ", x(n), y(level));
            dots += fmt::format("<circle cx='{0}' cy='{1:.1f}' r='4.5'/>"
                                "<text x='{0}' y='{2:.1f}'>{3}</text>\n",
                                x(n), y(level), y(level) + (is_first_ ? -11 : 19),
                                n == 1 && !is_first_ ? "" : std::to_string(level));
            if (reached.contains(n)) {
                dots += fmt::format("<circle class='reached' cx='{}' cy='{:.1f}' r='4.5'/>\n", x(n),
                                    y(reached.at(n)));
            }
        }
        svg += fmt::format("<g class='series {0}'><polyline points='{1}'/>{2}"
                           "<text class='name' x='{3}' y='{4:.1f}'>{0}</text></g>\n",
                           name, line, dots, x(allowed.size()) + 12, y(allowed.back()) + 4);
        is_first_ = false;
    }

    std::string svg;

private:
    static std::size_t x(std::size_t dimension) { return 60 + (70 * (dimension - 1)); }
    double y(Coord level) const {
        return 300 - (270 * static_cast<double>(level) / static_cast<double>(highest_));
    }

    Coord highest_;
    bool is_first_ = true;
};

/// The weights by which a theorem rules out a goal.
std::string weight_figures(const TheoremResult& theorem, const BoardTitles& titles) {
    WeightDiagrams weights;
    std::string html;
    for (const ClaimResult& result : theorem.claims) {
        for (const Fact& fact : facts_under(result)) {
            html += figure_html(weights.next(fact), titles);
        }
    }
    return html.empty() ? html : "<div class=\"figures\">\n" + html + "</div>\n";
}

std::string fnk_table() {
    std::string rows = table_row("th", {"$n$", "$k$", "$f(n, k - 1)$", "$f(n, k)$", "exactly"});
    for (const FnkRow& row : first_rows<FnkRow>(tabulated_rows)) {
        rows += table_row("td", {std::to_string(row.n), std::to_string(row.k),
                                 decimal(row.f_before), decimal(row.f), math(row.f)});
    }
    return table_figure(rows, "With diagonal jumps in $ℤ^{n}$, the army weighs $f(n, k)$ against "
                              "level $k$. Each row has the least $k$ with $f(n, k) ≤ 1$.");
}

std::string eulerian_table() {
    std::vector<Prose> heads{"$n$"};
    std::string rows;
    for (const EulerianRow& row : first_rows<EulerianRow>(tabulated_rows)) {
        heads.push_back(math(wording::equation("m", row.size())));
        std::vector<Prose> cells{std::to_string(row.size())};
        append(cells, each(row, [](const Integer& entry) { return entry.get_str(); }));
        cells.resize(tabulated_rows + 1);
        rows += table_row("td", cells);
    }
    return table_figure(table_row("th", heads) + rows,
                        "Eriksen’s Eulerian-type numbers $b_{n,m}$.");
}

/// The levels that the weight allows in each dimension, and those that the run's armies reach.
std::string dimension_plot(const RunResult& run) {
    std::vector<Coord> orthogonal;
    std::vector<Coord> diagonal;
    for (std::size_t n = 1; n <= tabulated_rows; ++n) {
        orthogonal.push_back(lowest_excluded_level(Board::orthogonal(n)) - 1);
        diagonal.push_back(lowest_excluded_level(Board::diagonal(n)) - 1);
    }
    DimensionPlot plot(diagonal.back());
    plot.add_series("diagonal", diagonal, reached_levels(run, Board::Kind::diagonal));
    plot.add_series("orthogonal", orthogonal, reached_levels(run, Board::Kind::orthogonal));
    return "<figure><svg class='dimensions' role='img' viewBox='0 0 580 360'>"
           "<title>Level against dimension</title>\n" +
           plot.svg +
           "</svg><figcaption>The highest level that the weight does not rule out. A filled dot "
           "is the highest level that an army replayed in this run "
           "reaches.</figcaption></figure>\n";
}

} // namespace

std::vector<Fact> facts_under(const ClaimResult& result) {
    if (!result.fact) {
        return {};
    }
    std::vector<Fact> facts{*result.fact};
    std::set<const Statement*> seen{&result.fact->statement()};
    for (std::size_t i = 0; i < facts.size(); ++i) {
        const Fact current = facts[i];
        for (const Fact& premise : current.premises()) {
            if (seen.insert(&premise.statement()).second) {
                facts.push_back(premise);
            }
        }
    }
    return facts;
}

std::string figure_html(const std::optional<FactDiagram>& diagram, const BoardTitles& titles) {
    return diagram ? fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                                 inline_diagram(diagram->scene, diagram->still),
                                 typeset(diagram->described(titles)))
                   : "";
}

std::string theorem_figures(const TheoremResult& theorem, const RunResult& run,
                            const BoardTitles& titles) {
    switch (theorem.illustration) {
    case Illustration::fnk_values:
        return fnk_table();
    case Illustration::eulerian_numbers:
        return eulerian_table();
    case Illustration::dimensions:
        return weight_figures(theorem, titles) + dimension_plot(run);
    default:
        return weight_figures(theorem, titles);
    }
}

} // namespace pagoda::page
