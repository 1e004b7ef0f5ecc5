// What spreadsheets and other encodings leave in place of a value. Every reader names it alike.
#pragma once

#include "support/source.hpp"

namespace pagoda {

/// Whether a spreadsheet's error starts here, in any language: #N/A, #NV, #¡VALOR!, #ИМЯ?.
bool is_error_value(std::string_view text, std::size_t at);

/// `FileError` at an error value, and at a byte that is not UTF-8 unless it may be a letter.
void refuse_damage(const Source& source, Span part);

/// To add to a refusal of this line, if it may hold decimal commas; otherwise nothing.
std::string decimal_comma_advice(std::string_view line);

} // namespace pagoda
