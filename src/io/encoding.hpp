// Text as editors and spreadsheets save it.
#pragma once

#include "support/source.hpp"

namespace pagoda {

/// The same text in UTF-8, with no byte order mark and no line that ends in a bare CR. A file is
/// in the encoding that its byte order mark names, and without one in UTF-8. Lines and columns
/// keep their numbers. Text that is like that already is not copied.
Source decoded(const Source& source);

/// `code` is that of a character.
void append_utf8(std::string& text, unsigned code);

} // namespace pagoda
