#include "wording/core/printer.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

namespace pagoda::wording {
namespace {

using Kind = Formula::Kind;

constexpr std::size_t most_signs_unbroken = 4;  // between brackets
constexpr std::size_t most_items_unbroken = 12; // of a list in brackets, in LaTeX
constexpr std::size_t widest_share = 48;        // in characters

enum class Binding : std::uint8_t { loosest, both, relation, sum, product, power, atom };

/// How tightly a kind binds, and the sign, word or bracket by which it is known.
std::pair<Binding, std::string> look_of(const Formula& formula) {
    using enum Formula::Kind;
    // clang-format off
    static const std::map<Kind, std::pair<Binding, std::string>> looks{
        {sigma, {Binding::atom, "σ"}},      {phi, {Binding::atom, "φ"}},
        {unbounded, {Binding::atom, "∞"}},  {value, {Binding::atom, "…"}},
        {absolute, {Binding::atom, "|"}},   {indicator, {Binding::atom, "["}},
        {fibonacci, {Binding::atom, "fib"}}, {binomial, {Binding::atom, "binom"}},
        {max, {Binding::atom, "max"}},      {min, {Binding::atom, "min"}},
        {root5, {Binding::power, ""}},      {factorial, {Binding::power, "!"}},
        {power, {Binding::power, ""}},      {at, {Binding::power, "["}},
        {sum, {Binding::power, "Σ"}},       {sum_over, {Binding::power, "Σ"}},
        {times, {Binding::product, "·"}},   {over, {Binding::product, "/"}},
        {negative, {Binding::product, "-"}}, {plus, {Binding::sum, "+"}},
        {minus, {Binding::sum, "-"}},       {comparison, {Binding::relation, ""}},
        {negation, {Binding::relation, ""}}, {both, {Binding::both, "and"}},
        {either, {Binding::loosest, "or"}}};
    // clang-format on
    const bool is_loose = formula.kind == joined || (formula.kind == list && formula.text.empty());
    return looks.contains(formula.kind)
               ? looks.at(formula.kind)
               : std::pair{is_loose ? Binding::loosest : Binding::atom, formula.text};
}

/// The last comparison of a chain such as 0 ≤ x < n, or null if it is none.
const Formula* last_link(const Formula& chain) {
    if (!chain.is(Kind::both) || !chain[1].is(Kind::comparison)) {
        return chain.is(Kind::comparison) ? &chain : nullptr;
    }
    const Formula* link = last_link(chain[0]);
    if (link == nullptr || (*link)[1] != chain[1][0]) {
        return nullptr;
    }
    const auto way = [](const Formula& one) { return "=!<<>>="[static_cast<int>(one.relation)]; };
    const std::string ways{way(*link), way(chain[1])};
    return ways.find('!') > 1 && ways != "<>" && ways != "><" ? &chain[1] : nullptr;
}

Formula assignment(const std::string& index, const Formula& value) {
    return {Kind::joined, {{Kind::name, {}, index}, value}, "="};
}

class FormulaPrinter {
public:
    FormulaPrinter(Style style, bool is_display) : style_(style), is_display_(is_display) {}

    Printed printed(const Formula& formula) && {
        put(formula);
        return std::move(out_);
    }

private:
    bool is_text() const { return style_ <= Style::typed; }
    /// No line can end within a stack, so a long share of a whole number is not one.
    bool is_stacked(const Formula& x) const {
        return x.is(Kind::over) && !is_text() && !is_script_ &&
               (!x[1].is(Kind::number) || print(x[0], Style::markup).width <= widest_share);
    }

    Binding binding(const Formula& formula) const {
        const Binding usual =
            last_link(formula) == nullptr ? look_of(formula).first : Binding::relation;
        return is_stacked(formula) ? Binding::power : usual;
    }

    /// A sum sign reaches to the next + or −, so it would take in a factor that came after it.
    bool ends_in_sum(const Formula& formula) const {
        if (formula.is(Kind::times, Kind::negative)) {
            const Formula& last = formula.parts().back();
            return binding(last) >= Binding::power && ends_in_sum(last);
        }
        return formula.is(Kind::sum, Kind::sum_over);
    }

    /// As the left operand of a product or a quotient. 1/2·n would be easy to misread.
    bool needs_brackets_first(const Formula& factor) const {
        const bool is_share =
            factor.is(Kind::over) && !is_stacked(factor) && factor[1].is(Kind::number);
        return binding(factor) < Binding::product || ends_in_sum(factor) || is_share;
    }

    bool starts_with_sign(const Formula& term) const {
        if (term.is(Kind::times) || (term.is(Kind::over) && !is_stacked(term))) {
            return !needs_brackets_first(term[0]) && starts_with_sign(term[0]);
        }
        return term.is(Kind::negative);
    }

    /// Only a whole number stands directly before its factor: f(x) is a call, and 2½ is no product.
    bool needs_dot(const Formula& product) const {
        const bool is_bare = product[0].is(Kind::times, Kind::negative);
        const Formula& left = is_bare ? product[0].parts().back() : product[0];
        const Formula& right = product[1];
        if (product.text.empty() &&
            (!left.is(Kind::number) || left.text.find('.') != std::string::npos)) {
            return true;
        }
        const bool has_base = right.is(Kind::power, Kind::factorial);
        const Kind first = (has_base ? right[0] : right).kind;
        return first == Kind::number || first == Kind::over ||
               (first == Kind::absolute && is_in_bars_) ||
               (style_ == Style::typed && first != Kind::symbol);
    }

    void emit(std::string_view text, std::string_view tex, std::string_view mathml,
              std::size_t width = 0) {
        out_.text += is_text() ? text : (style_ == Style::latex ? tex : mathml);
        out_.width += width;
    }

    /// A character, a number or a word, in the MathML element that `tag` opens.
    void token(const std::string& text, const std::string& tag, std::size_t width = 1) {
        static const std::map<std::string, std::pair<std::string, std::string>> ascii_and_html{
            {"≤", {"<=", "≤"}},   {"≥", {">=", "≥"}},   {"≠", {"!=", "≠"}}, {"·", {"*", "·"}},
            {"<", {"<", "&lt;"}}, {">", {">", "&gt;"}}, {"-", {"-", "−"}},  {"Σ", {"Σ", "∑"}}};
        const auto [ascii, html] =
            ascii_and_html.contains(text) ? ascii_and_html.at(text) : std::pair{text, text};
        std::string tex = (text.find_first_of("{}#") == 0 ? "\\" : "") + text;
        if (const std::string command(latex_command(text)); !command.empty()) {
            tex = command + (command[0] == '\\' && is_letter(command.back()) ? " " : "");
        }
        emit(style_ == Style::typed ? ascii : text,
             (text == "=" && out_.text.ends_with('!') ? " " : "") + tex,
             "<" + tag + ">" + html + "</" + tag.substr(0, tag.find(' ')) + ">", width);
    }

    void mark(const std::string& text) {
        token(text, R"(mo lspace="0" rspace="0" stretchy="false")");
    }

    void allow_break() {
        if (depth_ == 0 || ++signs_ >= most_signs_unbroken) {
            out_.breaks.push_back(out_.text.size());
            signs_ = 0;
        }
    }

    void sign(const std::string& text, bool is_spaced = true) {
        emit(is_spaced ? " " : "", "", "");
        token(text, R"(mo form="infix")", 2);
        emit(is_spaced ? " " : "", "", "");
        allow_break();
    }

    /// x1 is x₁, unless it is a symbol.
    void name(const std::string& text, bool is_symbol = false) {
        const std::size_t digits = text.find_first_of("0123456789");
        if (digits != std::string::npos && !is_symbol) {
            scripted([&] { name(text.substr(0, digits)); },
                     Formula(Kind::number, {}, text.substr(digits)));
        } else if (text.size() > 1 && std::ranges::all_of(text, is_letter)) {
            emit(text, "\\operatorname{" + text + "}", "<mi>" + text + "</mi>", text.size());
        } else {
            token(text, "mi");
        }
    }

    Printed apart(const Formula& formula, bool is_script) const {
        FormulaPrinter inner(style_, false);
        inner.is_script_ = is_script_ || is_script;

        Printed part = std::move(inner).printed(formula);
        part.text =
            style_ == Style::mathml ? "<mrow>" + part.text + "</mrow>" : "{" + part.text + "}";
        return part;
    }

    void scripted(const auto& put_base, const std::optional<Formula>& below,
                  const std::optional<Formula>& above = {}) {
        const std::string tag = below ? (above ? "msubsup>" : "msub>") : "msup>";
        const std::size_t breaks = out_.breaks.size();
        emit("", "", "<" + tag);
        const std::size_t start = out_.text.size();
        put_base();
        out_.breaks.resize(breaks);
        if (style_ == Style::mathml && out_.text.find("><", start) != std::string::npos) {
            out_.text.insert(start, "<mrow>").append("</mrow>");
        }
        const Printed low = below ? apart(*below, true) : Printed();
        const Printed high = above ? apart(*above, true) : Printed();
        const std::string scripts = (below ? "_" : "") + low.text + (above ? "^" : "") + high.text;
        emit(scripts, scripts, low.text + high.text + "</" + tag,
             ((2 * std::max(low.width, high.width)) + 2) / 3);
    }

    void stacked(const Formula& formula, const std::string& command, const std::string& opening,
                 const std::string& closing) {
        const auto half = [&](const Formula& part) {
            return apart(part.text == "(" && part.parts().size() == 1 ? part[0] : part, false);
        };
        const Printed above = half(formula[0]);
        const Printed below = half(formula[1]);
        emit("", command + above.text + below.text, opening + above.text + below.text + closing,
             1 + std::max(above.width, below.width));
        out_.is_tall = true;
    }

    void items(const std::vector<Formula>& parts) {
        constexpr std::size_t widest_unbroken = 24;
        const std::size_t start = out_.width;
        for (const Formula& part : parts) {
            put(part);
            const bool may_break =
                !is_script_ && (depth_ == 0 || parts.size() > most_items_unbroken ||
                                out_.width > start + widest_unbroken);
            if (&part != &parts.back()) {
                emit(", ", may_break ? ",\\allowbreak " : ",",
                     R"(<mo lspace="0" rspace="0.2em">,</mo>)", 1);
                allow_break();
            }
        }
    }

    void bracketed(const std::vector<Formula>& parts, const std::string& opening = "(") {
        static const std::map<std::string, std::string> closing{{"(", ")"}, {"[", "]"}, {"{", "}"},
                                                                {"⌈", "⌉"}, {"⌊", "⌋"}, {"|", "|"}};
        const std::size_t start = out_.text.size();
        const bool was_tall = std::exchange(out_.is_tall, false);
        const bool was_in_bars = std::exchange(is_in_bars_, opening == "|");
        mark(opening);
        ++depth_;
        items(parts);
        --depth_;
        if (style_ == Style::latex && is_display_ && out_.is_tall &&
            (opening == "(" || opening == "⌈" || opening == "⌊")) {
            out_.text.insert(start, "\\biggl").append("\\biggr");
        }
        mark(closing.at(opening));
        out_.is_tall = out_.is_tall || was_tall;
        is_in_bars_ = was_in_bars;
    }

    void put(const Formula& x, bool has_brackets) { has_brackets ? bracketed({x}) : put(x); }
    void put(const Formula& x, Binding needed) { put(x, binding(x) < needed); }
    void term(const Formula& x) { put(x, binding(x) < Binding::product || starts_with_sign(x)); }

    void summation(const Formula& formula) {
        const auto big = [&] { token("Σ", "mo"); };
        const Formula& first = formula[0];
        if (formula.is(Kind::sum)) {
            const Formula start =
                first.is(Kind::unbounded) ? Formula(Kind::negative, {first}) : first;
            scripted(big, assignment(formula.text, start), formula[1]);
        } else {
            first == Kind::list ? big() : scripted(big, first);
        }
        out_.is_tall = true;
        emit(" ", "", "");
        term(formula.parts().back());
    }

    void statement(const Formula& formula) {
        constexpr std::array signs{"=", "≠", "<", "≤", ">", "≥", "≈"};
        if (formula.is(Kind::negation)) {
            emit("not ", "\\neg ", R"(<mo form="prefix" rspace="0.25em">not</mo>)", 4);
            bracketed(formula.parts());
        } else if (const Formula* link = last_link(formula)) {
            put(formula[0], link == &formula ? Binding::sum : Binding::relation);
            sign(signs.at(static_cast<std::size_t>(link->relation)));
            put((*link)[1], Binding::sum);
        } else {
            put(formula[0], look_of(formula).first);
            sign(look_of(formula).second);
            put(formula[1], Binding::relation);
        }
    }

    void put(const Formula& formula) {
        const std::string word = look_of(formula).second;
        const auto base = [&] { put(formula[0], Binding::atom); };
        switch (formula.kind) {
        case Kind::number:
            return token(word, "mn", word.size());
        case Kind::root5:
            return emit("√5", "\\sqrt{5}", "<msqrt><mn>5</mn></msqrt>", 1);
        case Kind::negative:
            mark(word);
            return put(formula[0], Binding::power);
        case Kind::factorial:
            base();
            return mark(word);
        case Kind::plus:
        case Kind::minus:
            put(formula[0], Binding::sum);
            sign(word);
            return term(formula[1]);
        case Kind::times:
            put(formula[0], needs_brackets_first(formula[0]));
            if (needs_dot(formula)) {
                sign(word, false);
            }
            return put(formula[1], Binding::power);
        case Kind::over:
            if (is_stacked(formula)) {
                return stacked(formula, "\\frac", R"(<mfrac displaystyle="true">)", "</mfrac>");
            }
            put(formula[0], needs_brackets_first(formula[0]));
            mark(word);
            return put(formula[1], binding(formula[1]) < Binding::power || ends_in_sum(formula[1]));
        case Kind::power:
            return scripted(base, {}, formula[1]);
        case Kind::subscript:
            return scripted(base, formula[1]);
        case Kind::at:
            return scripted([&] { bracketed({formula[0]}, word); },
                            assignment(formula.text, formula[1]));
        case Kind::sum:
        case Kind::sum_over:
            return summation(formula);
        case Kind::absolute:
        case Kind::indicator:
        case Kind::list:
            return word.empty() ? items(formula.parts()) : bracketed(formula.parts(), word);
        case Kind::joined:
            put(formula[0]);
            sign(word, word != "=");
            return put(formula[1]);
        default:
            return formula.is_statement() ? statement(formula) : named(formula, word);
        }
    }

    /// With its arguments, if it has any.
    void named(const Formula& formula, const std::string& word) {
        if (formula.is(Kind::binomial) && !is_text()) {
            return stacked(formula, "\\binom", R"(<mrow><mo>(</mo><mfrac linethickness="0">)",
                           "</mfrac><mo>)</mo></mrow>");
        }
        name(word, formula.is(Kind::symbol));
        if (!formula.parts().empty()) {
            bracketed(formula.parts());
        }
    }

    Style style_;
    bool is_display_;
    bool is_script_ = false;
    int depth_ = 0; // of brackets
    bool is_in_bars_ = false;
    std::size_t signs_ = 0; // since the last break
    Printed out_;
};

} // namespace

Printed print(const Formula& formula, Style style, bool is_display) {
    return FormulaPrinter(style, is_display).printed(formula);
}

std::string_view latex_command(std::string_view character) {
    // clang-format off
    static const std::map<std::string_view, std::string_view> commands{
        {"α", "\\alpha"}, {"β", "\\beta"}, {"γ", "\\gamma"}, {"δ", "\\delta"}, {"ε", "\\varepsilon"},
        {"ζ", "\\zeta"}, {"η", "\\eta"}, {"θ", "\\theta"}, {"κ", "\\kappa"},
        {"λ", "\\lambda"}, {"μ", "\\mu"}, {"ν", "\\nu"}, {"ξ", "\\xi"}, {"π", "\\pi"},
        {"ρ", "\\rho"}, {"σ", "\\sigma"}, {"τ", "\\tau"}, {"φ", "\\varphi"},
        {"χ", "\\chi"}, {"ψ", "\\psi"}, {"ω", "\\omega"}, {"Δ", "\\Delta"},
        {"Φ", "\\Phi"}, {"Ω", "\\Omega"}, {"ι", "\\iota"}, {"ο", "o"}, {"ς", "\\varsigma"},
        {"υ", "\\upsilon"}, {"ϕ", "\\phi"}, {"ϵ", "\\epsilon"}, {"ϑ", "\\vartheta"}, {"Γ", "\\Gamma"},
        {"Θ", "\\Theta"}, {"Λ", "\\Lambda"}, {"Ξ", "\\Xi"}, {"Υ", "\\Upsilon"}, {"Ψ", "\\Psi"},
        {"Α", "\\mathrm{A}"}, {"Β", "\\mathrm{B}"}, {"Ε", "\\mathrm{E}"}, {"Ζ", "\\mathrm{Z}"},
        {"Η", "\\mathrm{H}"}, {"Ι", "\\mathrm{I}"}, {"Κ", "\\mathrm{K}"}, {"Μ", "\\mathrm{M}"},
        {"Ν", "\\mathrm{N}"}, {"Ο", "\\mathrm{O}"}, {"Ρ", "\\mathrm{P}"}, {"Τ", "\\mathrm{T}"},
        {"Χ", "\\mathrm{X}"},
        {"∑", "\\sum"}, {"⩽", "\\leqslant"}, {"⩾", "\\geqslant"}, {"∉", "\\notin"}, {"⊂", "\\subset"},
        {"∅", "\\emptyset"}, {"∖", "\\setminus"}, {"∀", "\\forall"}, {"∃", "\\exists"},
        {"⇒", "\\Rightarrow"}, {"⇔", "\\Leftrightarrow"}, {"≅", "\\cong"}, {"□", "\\square"},
        {"ℝ", "\\mathbb{R}"}, {"ℂ", "\\mathbb{C}"}, {"ℓ", "\\ell"},
        {"Σ", "\\sum"}, {"Π", "\\prod"}, {"∏", "\\prod"}, {"∞", "\\infty"},
        {"≤", "\\le"}, {"≥", "\\ge"}, {"≠", "\\ne"}, {"≈", "\\approx"}, {"≡", "\\equiv"},
        {"·", "\\cdot"}, {"×", "\\times"}, {"−", "-"}, {"±", "\\pm"}, {"…", "\\dots"},
        {"∈", "\\in"}, {"⊆", "\\subseteq"}, {"∪", "\\cup"}, {"∩", "\\cap"},
        {"→", "\\to"}, {"↦", "\\mapsto"}, {"√", "\\surd"}, {"●", "\\bullet"}, {"○", "\\circ"},
        {"ℤ", "\\mathbb{Z}"}, {"ℕ", "\\mathbb{N}"}, {"ℚ", "\\mathbb{Q}"},
        {"⌈", "\\lceil"}, {"⌉", "\\rceil"}, {"⌊", "\\lfloor"}, {"⌋", "\\rfloor"},
        {"²", "{}^{2}"}, {"³", "{}^{3}"}, {"ⁿ", "{}^{n}"}, {"′", "{}'"}, {"e′", "e'"},
        {"\\", "\\backslash"}, {"~", "\\sim"}, {"^", "\\hat{}"},
        {"<", "<"}, {">", ">"}, {"|", "|"},
        {"and", "\\land"}, {"or", "\\lor"}};
    // clang-format on
    const auto found = commands.find(character);
    return found == commands.end() ? std::string_view() : found->second;
}

} // namespace pagoda::wording
