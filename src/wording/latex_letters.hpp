// Letters of any script, for pdflatex with no package but amsmath and amssymb.
#pragma once

#include <string>
#include <string_view>

namespace pagoda::wording {

/// Takes a character and its combining marks off the front of `text`, and returns their LaTeX.
std::string take_latex_letter(std::string_view& text);

/// The same for a letter as BibTeX spells it, such as \H{o} or \ss. Empty if there is none.
std::string take_spelled_letter(std::string_view& text);

/// What must be defined before `latex`, which is nothing unless it has a rare character.
std::string latex_definitions(std::string_view latex);

} // namespace pagoda::wording
