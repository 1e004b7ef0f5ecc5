// What a comment is, in every file that is not JSON. Where a mark may be data, as # may in a
// picture, the reader of that kind of file says so; none has marks of its own for a comment, but
// for the "; " of a planner's list of moves.
#pragma once

#include <string>
#include <string_view>

namespace pagoda {

/// At #, //, /*, "% " or %%, and at a line that only wraps a file: a fence, or Excel's "sep=;".
/// `#N/A` opens none: it is a spreadsheet's damaged value.
bool opens_comment(std::string_view text, std::size_t at);

/// Of the comment that opens here: the end of its line, or of its */. `npos` if that never comes.
std::size_t comment_end(std::string_view text, std::size_t at);

/// With spaces for its comments and no-break spaces. "3//2" stays, since it may be arithmetic.
std::string without_comments(std::string_view text);

} // namespace pagoda
