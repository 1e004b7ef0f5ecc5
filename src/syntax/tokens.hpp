// The words of a formula. Keyboard, printed and LaTeX spellings all come to the same tokens.
#pragma once

#include "support/source.hpp"

#include <string>
#include <vector>

namespace pagoda::syntax {

struct Token {
    std::string text; ///< in its plain spelling; empty at the end
    Span span;
    bool follows_break = false; ///< a new line, or a gap such as \quad
};

/// Any text has tokens: what is unknown stays as it was typed, for the parser to name.
std::vector<Token> tokens_of(std::string_view text);

bool is_number(std::string_view token);
/// A Latin word or a Greek letter, perhaps with digits after it.
bool is_word(std::string_view token);

} // namespace pagoda::syntax
