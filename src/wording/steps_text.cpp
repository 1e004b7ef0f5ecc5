// The steps of a proof, for a terminal, and their figures for LaTeX too.
#include "support/bytes.hpp"
#include "support/output.hpp"
#include "wording/core/sentence.hpp"
#include "wording/markup.hpp"
#include "wording/steps.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda {
namespace {

using Figure = Exposition::Figure;

constexpr std::size_t widest_equation = 88;
constexpr std::size_t widest_unbroken_column = 42; // in LaTeX

std::string shown(std::string_view markup) { return printable(readable_text(markup)); }

std::vector<std::size_t> column_widths(const Figure& figure) {
    std::vector<std::size_t> widths;
    for (const std::vector<Prose>& row : figure.rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], characters_in(shown(row[i])));
        }
    }
    if (figure.kind == Figure::Kind::picture && widths.size() > 1) { // its cells are square
        std::fill(widths.begin() + 1, widths.end(),
                  *std::max_element(widths.begin() + 1, widths.end()));
    }
    return widths;
}

/// Words go to the left of their column, and numbers to the right.
bool holds_words(const Figure& figure, std::size_t column) {
    const auto has_words = [&](const std::vector<Prose>& row) {
        return column < row.size() && row[column].find(' ') != std::string::npos;
    };
    return figure.kind == Figure::Kind::table &&
           std::any_of(figure.rows.begin() + 1, figure.rows.end(), has_words);
}

std::vector<std::string> grid_lines(const Figure& figure) {
    const std::vector<std::size_t> widths = column_widths(figure);
    const std::string gap = figure.kind == Figure::Kind::table ? "  " : " ";
    std::vector<std::string> lines;
    for (const std::vector<Prose>& row : figure.rows) {
        std::vector<std::string> cells;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const std::string cell = i < row.size() ? shown(row[i]) : "";
            const std::string padding(widths[i] - characters_in(cell), row.empty() ? '-' : ' ');
            cells.push_back(holds_words(figure, i) ? cell + padding : padding + cell);
        }
        const std::string line = join(cells, row.empty() ? std::string(gap.size(), '-') : gap);
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return lines;
}

std::vector<std::string> equation_lines(const std::vector<Prose>& sides) {
    std::vector<std::string> lines;
    for (const std::string& side : sides) {
        lines.push_back((lines.empty() ? "" : "= ") + shown(side));
    }
    if (characters_in(join(lines, " ")) <= widest_equation) {
        return {join(lines, " ")};
    }
    lines[0].insert(0, "  ");
    return lines;
}

std::string text_figure(const Figure& figure) {
    std::string text =
        figure.caption.empty() ? "" : fmt::format("{:6}{}\n", "", shown(figure.caption));
    for (const std::string& line : figure.kind == Figure::Kind::equation
                                       ? equation_lines(figure.rows[0])
                                       : grid_lines(figure)) {
        text += fmt::format("{:10}{}\n", "", line);
    }
    return text;
}

/// Names the conclusions that an earlier proof has already reached.
std::string earlier_conclusions(const ProofPart& part) {
    std::vector<std::string> numbers;
    for (const std::size_t number : part.conclusions) {
        if (part.steps.empty() || number < part.steps.front().number) {
            numbers.push_back(std::to_string(number));
        }
    }
    return numbers.empty() ? ""
                           : (numbers.size() == 1 ? "See step " : "See steps ") +
                                 wording::listed(numbers) + " above.";
}

} // namespace

std::string text_setting(const ProofPart& part) {
    std::string text;
    for (const std::string& definition : part.setting) {
        text += (text.empty() ? "Setting. " : "         ") + shown(definition) + "\n";
    }
    return text;
}

std::string text_steps(const ProofPart& part) {
    const std::string earlier = earlier_conclusions(part);
    std::string text = earlier.empty() ? "" : fmt::format("{:6}{}\n", "", earlier);
    for (const ProofStep& step : part.steps) {
        text += fmt::format("{:>4}. {}\n      {}\n", step.number, shown(step.sentence),
                            coloured(shown(step.justification()), Colour::dim));
        for (const Figure& figure : step.figures) {
            text += text_figure(figure);
        }
    }
    return text;
}

std::string text_steps(const Fact& fact) {
    const ProofPart part = ProofDocument().add(fact);
    return text_setting(part) + text_steps(part);
}

std::string latex_figure(const Figure& figure) {
    std::string caption = " " + latex_text(figure.caption);
    if (figure.kind == Figure::Kind::equation) {
        return (figure.caption.empty() ? "" : caption) + latex_equation(figure.rows[0]);
    }
    if (figure.rows.empty()) {
        return caption;
    }
    const bool is_table = figure.kind == Figure::Kind::table;
    std::string columns;
    std::size_t column = 0;
    for (const std::size_t width : column_widths(figure)) {
        const char* words = width > widest_unbroken_column ? "p{0.7\\linewidth}" : "l";
        columns += holds_words(figure, column) ? words : (is_table || column == 0 ? "r" : "c");
        ++column;
    }
    std::string body;
    for (const std::vector<Prose>& row : figure.rows) {
        const char* rule = is_table && body.empty() ? "\\hline\n" : "";
        const std::string line = join(each(row, latex_text), " & ");
        const char* guard =
            trim(line).find_first_of("[*") == 0 ? "{}" : ""; // from the last row's end
        body += row.empty() ? "\\hline\n" : guard + line + " \\\\\n" + rule;
    }
    // As a display it stays with its caption, and can hold the box that ends a proof.
    return fmt::format(
        "{}\n\\[\\mbox{{\\small{}\\begin{{tabular}}[b]{{{}}}\n{}\\end{{tabular}}}}\\]\n", caption,
        is_table ? "" : "\\setlength{\\tabcolsep}{2.5pt}", columns, body);
}

} // namespace pagoda
