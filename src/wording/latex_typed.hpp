// An author's text, which may have LaTeX in it. Only commands that set mathematics pass, and only
// well formed, so that no text can run a command or break the document.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pagoda::wording {

/// What was typed between dollar signs, or nothing if any of it may not pass.
std::optional<std::string> vetted_formula(std::string_view typed);

/// Text outside a formula. A command that may not pass is printed as it was typed.
std::string latex_words(std::string_view words);

} // namespace pagoda::wording
