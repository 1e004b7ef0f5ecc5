#include "syntax/tokens.hpp"

#include "support/bytes.hpp"

#include <algorithm>
#include <map>

namespace pagoda::syntax {
namespace {

using Spellings = std::map<std::string, std::string, std::less<>>;

/// Each row is a meaning and then its spellings, parted by spaces.
Spellings spellings_of(std::initializer_list<std::pair<const char*, const char*>> rows) {
    Spellings all;
    for (const auto& [meaning, spellings] : rows) {
        for (const std::string& spelling : split(spellings, ' ')) {
            all[spelling] = meaning;
        }
    }
    return all;
}

// Spaces in a meaning part its tokens, and a line feed is a break.
const Spellings& spellings() {
    static const Spellings all = spellings_of({
        {"<=", R"(<= ≤ ⩽ \le \leq \leqslant)"},
        {">=", R"(>= ≥ ⩾ \ge \geq \geqslant)"},
        {"!=", R"(!= ≠ \ne \neq \not=)"},
        {"<", R"(\lt)"},
        {">", R"(\gt)"},
        {"=", R"(== := \coloneqq)"},
        {"~=", R"(~= ≈ \approx)"},
        {"-", "− –"},
        {"*", R"(· ⋅ × ∗ \cdot \times \ast)"},
        {"/", R"(÷ ⁄ \div)"},
        {"^", "**"},
        {"..", R"(.. ... … ⋯ \dots \ldots \cdots)"},
        {":", R"(\colon)"},
        {"(", R"(\{ \lbrace)"},
        {")", R"(\} \rbrace)"},
        {"|", R"(\vert \mid ∣)"},
        {"\\lvert", R"(\left| \bigl| \Bigl| \biggl| \Biggl|)"},
        {"\\rvert", R"(\right| \bigr| \Bigr| \biggr| \Biggr|)"},
        {"σ", R"(sigma \sigma 𝜎)"},
        {"φ", R"(phi ϕ \phi \varphi 𝜑 𝜙)"},
        {"α", R"(\alpha)"},
        {"β", R"(\beta)"},
        {"γ", R"(\gamma)"},
        {"δ", R"(\delta)"},
        {"λ", R"(\lambda)"},
        {"μ", R"(\mu)"},
        {"ρ", R"(\rho)"},
        {"τ", R"(\tau)"},
        {"ψ", R"(\psi)"},
        {"ω", R"(\omega)"},
        {"ε", R"(\varepsilon \epsilon)"},
        {"ζ", R"(\zeta)"},
        {"η", R"(\eta)"},
        {"θ", R"(\theta)"},
        {"κ", R"(\kappa)"},
        {"ν", R"(\nu)"},
        {"ξ", R"(\xi)"},
        {"π", R"(\pi)"},
        {"χ", R"(\chi)"},
        {"Δ", R"(\Delta)"},
        {"Ω", R"(\Omega)"},
        {"Φ", R"(\Phi)"},
        {"l", R"(ℓ \ell)"},
        {"Z", R"(ℤ \Z)"},
        {"N", R"(ℕ \N)"},
        {"sqrt", R"(√ \sqrt \surd)"},
        {"sqrt 5", "sqrt5"},
        {"inf", R"(∞ \infty)"},
        {"Σ", R"(∑ \sum)"},
        {"\\frac", R"(\dfrac \tfrac)"},
        {"\\binom", R"(\dbinom \tbinom)"},
        {"max", R"(\max)"},
        {"min", R"(\min)"},
        {"in", R"(∈ \in)"},
        {"for", R"(For ∀ \forall)"},
        {"let", "Let"},
        {"and", R"(∧ \land \wedge)"},
        {"or", R"(∨ \lor \vee)"},
        {"not", R"(¬ \neg \lnot)"},
        {"\n", "\n \r $ \\\\ \\( \\) \\[ \\] \\quad \\qquad"},
        {"", "\t \u00a0 \u2009 \u200b \u202f \ufeff ~ & \\, \\; \\: \\! \\allowbreak \\limits "
             "\\nolimits \\displaystyle \\textstyle \\nonumber \\notag \\left \\right \\big \\Big "
             "\\bigg \\Bigg \\bigl \\bigr \\Bigl \\Bigr \\biggl \\biggr \\Biggl \\Biggr"},
    });
    return all;
}

const Spellings& fractions() {
    static const Spellings all{{"½", "1 / 2"}, {"⅓", "1 / 3"}, {"⅔", "2 / 3"}, {"¼", "1 / 4"},
                               {"¾", "3 / 4"}, {"⅕", "1 / 5"}, {"⅙", "1 / 6"}, {"⅛", "1 / 8"}};
    return all;
}

/// The number, word, command or character that `text` starts with.
std::string_view first_word(std::string_view text) {
    std::size_t end = skip(text, 0, is_letter);
    if (text.starts_with('\\')) {
        end = skip(text, 1, is_letter);
    } else if (end > 0) {
        end = skip(text, end, is_digit);
    } else if (end = skip(text, 0, is_digit);
               text.substr(end).starts_with('.') && skip(text, end + 1, is_digit) > end + 1) {
        end = skip(text, end + 1, is_digit);
    }
    end = std::max(end, first_character(text).size());
    for (const std::size_t longer : {end + 2, end + 1}) { // such as "<=" and "\left|"
        if (longer <= text.size() && spellings().contains(text.substr(0, longer))) {
            return text.substr(0, longer);
        }
    }
    return text.substr(0, end);
}

/// Characters that are set above the line or below it.
struct Script {
    std::string_view mark;
    std::string_view small;
    std::string_view plain;

    /// The length of the run that `text` starts with, and the run at full size.
    std::pair<std::size_t, std::string> run(std::string_view text) const {
        std::pair<std::size_t, std::string> found;
        const bool is_ascii = text.empty() || static_cast<unsigned char>(text[0]) < 0x80;
        for (std::size_t at = 0, place = 0; !is_ascii && at < small.size(); ++place) {
            const std::string_view one = first_character(small.substr(at));
            at += one.size();
            if (text.starts_with(one)) {
                found = run(text.substr(one.size()));
                return {found.first + one.size(), plain[place] + found.second};
            }
        }
        return found;
    }
};

constexpr Script raised{"^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴷᴸᴹᴺᴿ",
                        "0123456789+-=()abcdefghijklmnoprstuvwxyzABDKLMNR"};
constexpr Script lowered{"_", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ",
                         "0123456789+-=()aehijklmnoprstuvx"};

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    std::vector<Token> all() {
        while (at_ < text_.size()) {
            if (!script(raised) && !script(lowered)) {
                word();
            }
        }
        tokens_.push_back({"", {text_.size(), 0}});
        return std::move(tokens_);
    }

private:
    void add(std::string_view meaning, Span span) {
        for (const std::string& part : split(meaning, ' ')) {
            if (!part.empty() && part != "\n") {
                tokens_.push_back({part, span, has_break_});
            }
            has_break_ = part.empty() ? has_break_ : part == "\n";
        }
    }

    bool script(const Script& kind) {
        const auto [length, inner] = kind.run(text_.substr(at_));
        if (length > 0) {
            add(std::string(kind.mark) + " {", {at_, length});
            for (const Token& token : tokens_of(inner)) {
                add(token.text, {at_, length});
            }
            add("}", {at_, length});
        }
        at_ += length;
        return length > 0;
    }

    /// As in "1½", which is a sum.
    void fraction(const std::string& value, Span span) {
        std::string whole;
        if (!tokens_.empty() && !has_break_ && is_number(tokens_.back().text)) {
            whole = tokens_.back().text + " + ";
            span = span.with(tokens_.back().span);
            has_break_ = tokens_.back().follows_break;
            tokens_.pop_back();
        }
        add("( " + whole + value + " )", span);
    }

    /// A command whose argument is only set in another type, or is no part of the formula.
    bool is_passed_over(std::string_view command) {
        static const Spellings wrappers = spellings_of(
            {{"type", R"(\text \textrm \mbox \mathrm \mathit \mathbf \mathbb \operatorname)"},
             {"aside", R"(\begin \end \label \tag)"}});
        const auto wrapper = wrappers.find(command);
        if (wrapper == wrappers.end()) {
            return false;
        }
        const std::size_t close = text_.find('}', at_);
        if (text_.substr(at_).starts_with('{') && close != std::string_view::npos) {
            has_break_ = has_break_ || wrapper->second == "aside";
            at_ = wrapper->second == "aside" ? close : at_ + 1;
            silent_brace_ = close;
        }
        return true;
    }

    void word() {
        const std::string_view typed = first_word(text_.substr(at_));
        const Span span{at_, typed.size()};
        at_ = span.end();
        if (const auto value = fractions().find(typed); value != fractions().end()) {
            fraction(value->second, span);
        } else if (const auto known = spellings().find(typed); known != spellings().end()) {
            add(known->second, span);
        } else if (typed == "\\" && text_.substr(at_).starts_with(' ')) {
            ++at_;
        } else if (span.offset != silent_brace_ && !is_passed_over(typed)) {
            add(typed, span);
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t silent_brace_ = std::string_view::npos;
    bool has_break_ = false;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokens_of(std::string_view text) { return Scanner(text).all(); }

bool is_number(std::string_view token) {
    return !token.empty() && is_digit(token.back()) && (is_digit(token[0]) || token[0] == '.');
}

bool is_word(std::string_view token) {
    const unsigned first = utf8_length(token) == 2 ? code_point(token.substr(0, 2)) : 0;
    return (!token.empty() && is_letter(token[0])) ||
           (first >= U'Α' && first <= U'ω' && token != "Σ");
}

} // namespace pagoda::syntax
