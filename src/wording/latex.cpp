#include "support/text.hpp"
#include "wording/markup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace pagoda {
namespace {

using wording::latex_command;
using wording::Printed;

constexpr std::size_t widest_display = 58; // in characters

/// A character outside a formula. One that LaTeX may lack is given by its bytes.
std::string latex_character(std::string_view character) {
    static const std::map<std::string_view, std::string_view> letters{
        {"í", R"(\'{\i})"}, {"é", R"(\'e)"}, {"á", R"(\'a)"}, {"ö", R"(\"o)"}, {"ü", R"(\"u)"},
        {"ä", R"(\"a)"},    {"–", "--"},     {"—", "---"},    {"§", R"(\S{})"}};
    if (const auto found = letters.find(character); found != letters.end()) {
        return std::string(found->second);
    }
    if (!latex_command(character).empty()) {
        return fmt::format("\\ensuremath{{{}}}", latex_command(character));
    }
    if (character.size() == 1 && ' ' <= character[0] && character[0] <= '~') {
        return (character.find_first_of("{}&%#_$") == 0 ? "\\" : "") + std::string(character);
    }
    std::string bytes;
    for (const char byte : character) {
        bytes += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return "\\texttt{(" + bytes + ")}";
}

std::string latex_words(std::string_view words) {
    std::string result;
    while (!words.empty()) {
        const std::string_view character =
            words.substr(0, std::max<std::size_t>(utf8_length(words), 1));
        if (character == "\"") {
            result += result.empty() || result.back() == ' ' || result.back() == '(' ? "``" : "''";
        } else {
            result += latex_character(character);
        }
        words.remove_prefix(character.size());
    }
    return result;
}

Printed displayed(const Formula& formula) { return print(formula, wording::Style::latex, true); }

/// TeX breaks no display, so a wide one is set as a centred paragraph.
std::string display(const Printed& formula, const std::string& punctuation) {
    const std::string text = formula.text + punctuation;
    return formula.width <= widest_display
               ? "\n\\[" + text + "\\]\n"
               : "\n\\begin{center}\\(\\displaystyle " + text + "\\)\\end{center}\n";
}

std::string latex_markup(const Prose& markup, bool may_display) {
    const auto is_ascii = [](char byte) { return byte >= ' ' && byte <= '~'; };
    std::string result;
    for (const auto& [words, formula, punctuation] : stretches(markup)) {
        const Printed printed = formula ? print(*formula, wording::Style::latex) : Printed();
        result += latex_words(words);
        if (!std::ranges::all_of(printed.text, is_ascii)) { // it has a letter that LaTeX lacks
            result += latex_words(plain_text(wording::markup(*formula))) + punctuation;
        } else if (formula && may_display && needs_display(*formula, printed)) {
            result += display(displayed(*formula), punctuation);
        } else {
            result += (printed.text.empty() ? "" : "\\(" + printed.text + "\\)") + punctuation;
        }
    }
    return result;
}

} // namespace

std::string latex_text(const Prose& markup) { return latex_markup(markup, false); }
std::string latex_paragraph(const Prose& markup) { return latex_markup(markup, true); }

std::string latex_equation(const std::vector<Prose>& sides) {
    const Printed whole = displayed(chain_of(sides));
    std::vector<std::string> lines;
    for (const Prose& side : sides) {
        const Printed line = displayed(chain_of({side}));
        if (whole.width <= widest_display || line.width > widest_display) {
            return display(whole, ".");
        }
        lines.push_back(line.text);
    }
    return "\n\\begin{align*}\n&" + join(lines, "\\\\\n&\\quad=") + ".\n\\end{align*}\n";
}

} // namespace pagoda
