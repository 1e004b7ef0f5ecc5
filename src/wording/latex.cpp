#include "support/text.hpp"
#include "syntax/parser.hpp"
#include "wording/latex_typed.hpp"
#include "wording/markup.hpp"

#include <algorithm>

namespace pagoda {
namespace {

using wording::latex_words;
using wording::Printed;

constexpr std::size_t widest_display = 58; // in characters

/// What an author typed, where it is to be set as it stands.
struct TypedLatex {
    std::string text;
};

/// Gives a tree of its own to each formula that is in LaTeX, or that only TeX can read. Two letters
/// side by side, with no script near, are more likely a word.
Prose with_typed_latex(const Prose& markup) {
    Prose result = markup;
    const std::vector<std::string> parts = split(markup, '$');
    for (std::size_t i = 1; i + 1 < parts.size(); i += 2) {
        const std::string& typed = parts[i];
        const auto has = [&](const char* any) { return typed.find_first_of(any) < typed.size(); };
        const bool has_word = std::ranges::adjacent_find(typed, [](char one, char next) {
                                  return is_letter(one) && is_letter(next);
                              }) != typed.end();
        if (markup.trees().contains(typed) ||
            (!has("\\") && (shown_formula(typed) || (has_word && !has("^_"))))) {
            continue;
        }
        if (const auto latex = wording::vetted_formula(typed)) {
            result += Prose(typed, Formula(Formula::Kind::value).meaning(TypedLatex{*latex}));
        }
    }
    result.resize(markup.size());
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
    for (const auto& [words, formula, punctuation] : stretches(with_typed_latex(markup))) {
        const TypedLatex* typed = formula ? formula->means<TypedLatex>() : nullptr;
        const Printed printed = formula ? print(*formula, wording::Style::latex) : Printed();
        result += latex_words(words);
        if (typed != nullptr) {
            result += "\\(" + typed->text + "\\)" + punctuation;
        } else if (!std::ranges::all_of(printed.text,
                                        is_ascii)) { // it has a letter that LaTeX lacks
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
