#include "wording/latex_typed.hpp"

#include "support/text.hpp"
#include "wording/core/printer.hpp"
#include "wording/latex_letters.hpp"

#include <algorithm>
#include <map>

namespace pagoda::wording {
namespace {

enum class Takes : std::uint8_t { nothing, one, two, words, bracket };

/// Of LaTeX, amsmath and amssymb, without the backslash.
const std::map<std::string, Takes, std::less<>>& harmless_commands() {
    static const auto all = [] {
        std::map<std::string, Takes, std::less<>> commands;
        const auto add = [&](Takes takes, std::string_view names) {
            for (const std::string& name : split(names, ' ')) {
                commands[name] = takes;
            }
        };
        add(Takes::nothing,
            "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda "
            "mu nu xi pi varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega "
            "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell aleph infty partial "
            "nabla emptyset varnothing prime forall exists nexists neg lnot top bot angle "
            "le leq leqslant ge geq geqslant ne neq nleq ngeq ll gg lesssim gtrsim approx sim "
            "simeq cong equiv asymp propto prec preceq succ succeq mid nmid parallel perp not "
            "in notin ni subset subseteq subsetneq supset supseteq models vdash "
            "pm mp times cdot div ast star circ bullet oplus otimes boxtimes square Box triangle "
            "diamond dagger cup cap sqcup setminus backslash wedge vee land lor bmod "
            "to gets mapsto rightarrow leftarrow leftrightarrow Rightarrow Leftarrow "
            "Leftrightarrow longrightarrow hookrightarrow uparrow downarrow implies iff "
            "sum prod int bigcup bigcap bigoplus bigotimes bigvee bigwedge "
            "max min sup inf lim limsup liminf log ln lg exp sin cos tan gcd det dim deg ker Pr "
            "dots ldots cdots vdots colon quad qquad , ; : ! # % & _");
        add(Takes::bracket, "{ } | lbrace rbrace langle rangle lfloor rfloor lceil rceil vert Vert "
                            "lvert rvert lVert rVert");
        add(Takes::one, "mathbb mathcal mathfrak mathrm mathbf mathit mathsf mathtt boldsymbol "
                        "operatorname sqrt overline underline bar hat widehat tilde widetilde vec "
                        "dot ddot check pmod mod");
        add(Takes::two, "frac tfrac dfrac binom tbinom dbinom overset underset");
        add(Takes::words, "text textrm textit textbf texttt textsc emph mbox");
        return commands;
    }();
    return all;
}

/// Reads a formula as TeX does, and writes it out with each argument in braces.
class LatexVetter {
public:
    explicit LatexVetter(std::string_view typed) : rest(typed) {}

    /// As far as a closing brace, a \right or the end.
    bool row() {
        std::string scripts; // of the last atom
        while (skip_spaces() && rest[0] != '}' && command() != "right") {
            const char mark = rest[0];
            if (!is_one_of(mark, "^_'")) {
                scripts.clear();
                if (!atom()) {
                    return false;
                }
                continue;
            }
            // TeX refuses a second script of one kind. Primes start a superscript.
            const bool is_free = mark == '_' ? !is_one_of('_', scripts)
                                             : scripts.ends_with('\'') ||
                                                   scripts.find_first_of("^'") == std::string::npos;
            scripts += mark;
            copy(1);
            if (!is_free || (mark != '\'' && !argument())) {
                return false;
            }
        }
        return true;
    }

    bool atom() {
        // TeX sets some commands' arguments four times over, so their nesting must be shallow.
        constexpr int deepest = 8;
        ++depth_;
        const bool is_sound = depth_ <= deepest && skip_spaces() && atom_at_depth();
        --depth_;
        return is_sound;
    }

    std::string_view rest;
    std::string latex;

private:
    bool skip_spaces() {
        while (!rest.empty() && is_one_of(rest[0], " \t\n")) {
            rest.remove_prefix(1);
            space();
        }
        return !rest.empty();
    }

    void space() { latex += latex.empty() || is_one_of(latex.back(), " '") ? "" : " "; }

    bool copy(std::size_t bytes) {
        if (is_letter(rest[0]) && follows_command_) {
            space();
        }
        follows_command_ = rest[0] == '\\';
        latex += rest.substr(0, bytes);
        rest.remove_prefix(bytes);
        return true;
    }

    /// The name of the command that comes next, if one does.
    std::string_view command() const {
        if (!rest.starts_with('\\')) {
            return {};
        }
        const auto* const end = std::find_if_not(rest.begin() + 1, rest.end(), is_letter);
        const std::string_view word(rest.begin() + 1, end);
        return word.empty() ? rest.substr(1, 1) : word;
    }

    bool argument() {
        if (skip_spaces() && rest[0] == '{') {
            return atom();
        }
        latex += '{';
        const bool is_sound = !rest.starts_with('[') && atom(); // \sqrt[3] is no root of a bracket
        latex += '}';
        return is_sound;
    }

    bool sized_bracket() {
        copy(1 + command().size());
        const auto known =
            skip_spaces() ? harmless_commands().find(command()) : harmless_commands().end();
        if (known != harmless_commands().end()) {
            return known->second == Takes::bracket && copy(1 + command().size());
        }
        return !rest.empty() && is_one_of(rest[0], "()[]|./") && copy(1);
    }

    bool words() {
        const std::size_t close = rest.find('}');
        if (!rest.starts_with('{') || close == std::string_view::npos ||
            rest.find_first_of("{\\", 1) < close) {
            return false;
        }
        latex += "{" + latex_words(rest.substr(1, close - 1)) + "}";
        rest.remove_prefix(close + 1);
        return true;
    }

    bool command_and_arguments() {
        const std::string_view name = command();
        if (name == "left") {
            return sized_bracket() && row() && command() == "right" && sized_bracket();
        }
        if (name == "big" || name == "bigl" || name == "bigr" || name == "Big" || name == "Bigl" ||
            name == "Bigr") {
            return sized_bracket();
        }
        const auto known = harmless_commands().find(name);
        if (known == harmless_commands().end()) {
            return false;
        }
        copy(1 + name.size());
        if (name == "sqrt" && rest.size() > 2 && rest[0] == '[' && rest[2] == ']' &&
            (is_digit(rest[1]) || is_letter(rest[1]))) {
            copy(3);
        }
        switch (known->second) {
        case Takes::one:
            return argument();
        case Takes::two:
            return argument() && argument();
        case Takes::words:
            return words();
        default:
            return true;
        }
    }

    bool atom_at_depth() {
        const char first = rest[0];
        if (first == '\\') {
            return command() == " " ? copy(2) : command_and_arguments();
        }
        if (first == '{') {
            return copy(1) && row() && rest.starts_with('}') && copy(1);
        }
        if (is_letter(first) || is_digit(first) || is_one_of(first, "+-*/=<>()[]|.,;:!?~")) {
            return copy(1);
        }
        const std::string_view character = rest.substr(0, utf8_length(rest));
        if (character.size() < 2) {
            return false;
        }
        if (latex_command(character).empty()) {
            latex += "\\mbox{" + take_latex_letter(rest) + "}";
        } else {
            // Some, such as ², end in a script, which must not meet another.
            const std::string sign(latex_command(character));
            latex += sign.starts_with('{') ? "{" + sign + "}" : " " + sign + " ";
            rest.remove_prefix(character.size());
        }
        return true;
    }

    int depth_ = 0;
    bool follows_command_ = false;
};

/// A command that strayed outside dollar signs, or a formula between \( and \). Empty if none.
std::string take_stray_latex(std::string_view& words) {
    if (words.starts_with("\\(")) {
        const std::size_t close = words.find("\\)");
        const auto formula = close == std::string_view::npos
                                 ? std::nullopt
                                 : vetted_formula(words.substr(2, close - 2));
        words.remove_prefix(formula ? close + 2 : 0);
        return formula ? "\\(" + *formula + "\\)" : "";
    }
    LatexVetter vetter(words);
    if (!words.starts_with('\\') || words.starts_with("\\ ") || !vetter.atom()) {
        return "";
    }
    words = vetter.rest;
    return "\\ensuremath{" + vetter.latex + "}";
}

} // namespace

std::optional<std::string> vetted_formula(std::string_view typed) {
    LatexVetter vetter(typed);
    return vetter.row() && vetter.rest.empty() ? std::optional(vetter.latex) : std::nullopt;
}

std::string latex_words(std::string_view words) {
    std::string result;
    while (!words.empty()) {
        const bool starts_word = result.empty() || is_one_of(result.back(), " (");
        std::string next = take_spelled_letter(words);
        next = next.empty() ? take_stray_latex(words) : next;
        next = next.empty() ? take_latex_letter(words) : next;
        if (next == "\"") {
            next = starts_word ? "``" : "''";
        } else if (next == "-" && starts_word && words.size() > 1 && words[0] == '-' &&
                   is_letter(words[1])) {
            next += "{}"; // a flag, and no dash
        }
        result += next;
    }
    return result;
}

} // namespace pagoda::wording
