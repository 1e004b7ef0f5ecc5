// Matrices as programs hold and print them, for the readers of pictures and of grids.
#pragma once

#include <string>

namespace pagoda {

/// Blanks the code before a matrix, as in "b = np.array(", and gives each row of nested brackets
/// a line of its own, however the text breaks them. Every other byte keeps its offset.
std::string with_matrix_as_rows(std::string text);

/// The same for a picture in a list of moves, whose rows may also be strings or be parted by "/".
std::string with_value_as_rows(std::string text);

} // namespace pagoda
