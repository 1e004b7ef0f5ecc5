#include "wording/mathml.hpp"

#include "kernel/cell.hpp"
#include "support/text.hpp"
#include "wording/markup.hpp"
#include "wording/steps.hpp"

#include <fmt/format.h>

namespace pagoda {
namespace {

// Browsers never break a <math> element, so a long formula is set as several.
constexpr std::size_t unbroken_formula_bytes = 22;

std::string typeset_formula(const Formula& formula, const std::string& punctuation) {
    const wording::Printed printed = print(formula, wording::Style::mathml);
    std::string html;
    std::size_t start = 0;
    if (wording::markup(formula).size() > unbroken_formula_bytes) {
        for (const std::size_t end : printed.breaks) {
            html += "<math>" + printed.text.substr(start, end - start) + "</math>";
            start = end;
        }
    }
    const std::string last = "<math>" + printed.text.substr(start) + "</math>" + punctuation;
    html += punctuation.empty() ? last : "<span class=\"whole\">" + last + "</span>";
    // The page's style makes a display of it, where there is room for one.
    return needs_display(formula, printed) ? "<span class=\"formula\">" + html + "</span>" : html;
}

std::string caption_html(const Exposition::Figure& figure) {
    return figure.caption.empty() ? "" : "<p class=\"why\">" + typeset(figure.caption) + "</p>";
}

std::string table_html(const Exposition::Figure& table) {
    std::string rows;
    for (const std::vector<Prose>& row : table.rows) {
        rows += typeset_row(rows.empty() ? "th" : "td", row);
    }
    return caption_html(table) +
           (rows.empty() ? "" : "<div class=\"working\"><table>" + rows + "</table></div>");
}

/// Without the pictures: the pages draw armies and weights in their own way.
std::string figures_html(const ProofStep& step) {
    std::string html;
    for (const Exposition::Figure& figure : step.figures) {
        if (figure.kind == Exposition::Figure::Kind::equation) {
            html += caption_html(figure) + "<p class=\"working\">" +
                    typeset_formula(chain_of(figure.rows[0]), "") + "</p>";
        } else if (figure.kind == Exposition::Figure::Kind::table) {
            html += table_html(figure);
        }
    }
    return html;
}

} // namespace

std::string typeset(const Prose& markup) {
    std::string html;
    for (const Stretch& stretch : stretches(markup)) {
        html += xml_escaped(stretch.all_words());
        html += stretch.formula ? typeset_formula(*stretch.formula, stretch.punctuation)
                                : stretch.punctuation;
    }
    return html;
}

std::string typeset_row(const char* tag, const std::vector<Prose>& cells) {
    std::string html;
    for (const Prose& cell : cells) {
        html += fmt::format("<{0}>{1}</{0}>", tag, typeset(cell));
    }
    return "<tr>" + html + "</tr>";
}

std::string folded_proof(const Fact& fact, const std::string& summary) {
    const std::vector<ProofStep> steps = proof_steps(fact);
    if (steps.size() == 1) {
        return "<p class=\"remark\">" + typeset(steps[0].justification()) + "</p>\n" +
               figures_html(steps[0]);
    }
    std::string items;
    for (const ProofStep& step : steps) {
        items +=
            fmt::format("<li>{} <span class=\"why\">{}</span>{}</li>\n", typeset(step.sentence),
                        typeset(step.justification()), figures_html(step));
    }
    return fmt::format("<details class=\"proof\"><summary>{}, in {}</summary>\n"
                       "<ol class=\"steps\">\n{}</ol></details>\n",
                       summary, counted(steps.size(), "step"), items);
}

} // namespace pagoda
