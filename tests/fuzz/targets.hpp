// The fuzz targets. Each takes any bytes, and throws only if it has found a fault in a reader.
#pragma once

#include "games/check.hpp"

namespace pagoda::fuzz {

/// JSON, and native certificates of every kind.
void certificate_target(std::string_view bytes);
/// A line of flags for `check`, then a list of moves in any notation and encoding.
void move_list_target(std::string_view bytes);
/// A line that names a reader, then a board, a game, cells, a position or rows of numbers.
void board_target(std::string_view bytes);
/// A statement to prove, a region or a weight.
void formula_target(std::string_view bytes);
/// A theorem file, as far as it is read before anything is checked.
void theorem_target(std::string_view bytes);

using Target = void (*)(std::string_view);
/// By the name of its folder in corpus/.
Target target_named(const std::string& name);

/// Throws `std::logic_error`, which no reader may throw.
void ensure(bool condition, const std::string& what);

/// False if `work` ends in one of the three errors that input may cause.
bool succeeds(const std::function<void()>& work);

/// The words of the first line, and the text after it.
std::pair<std::vector<std::string>, std::string_view> split_heading(std::string_view bytes);

/// Whether a flag can take this value without opening a file.
bool names_no_file(const std::string& value);

/// Runs `check`, words each verdict in every way, and has each accepted play written as a native
/// certificate and accepted again.
std::vector<Verdict> examined_verdicts(const Source& source, CheckRequest request);

} // namespace pagoda::fuzz
