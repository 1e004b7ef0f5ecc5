// What a comment is, in every file that is not JSON. Where a mark may be data, as # may in a
// picture, the reader of that kind of file says so; none has marks of its own for a comment, but
// for the "; " of a planner's list of moves.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace pagoda {

/// At #, //, /*, "% " or %%, and at a line that only wraps a file: a fence, or Excel's "sep=;".
/// A spreadsheet's error, such as #N/A, opens none.
bool opens_comment(std::string_view text, std::size_t at);

/// Of the comment that opens here: the end of its line, or of its */. `npos` if that never comes.
std::size_t comment_end(std::string_view text, std::size_t at);

/// Whether a mark is data where it stands, given its line before it and from it on.
using IsData = std::function<bool(std::string_view before, std::string_view rest)>;

/// With spaces for its comments and no-break spaces.
std::string without_comments(std::string_view text, const IsData& is_data = {});

} // namespace pagoda
