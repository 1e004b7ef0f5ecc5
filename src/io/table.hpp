// The fields of a table, and the titles and labels that people and spreadsheets put above it. Lists
// of cells, grids, pictures and lists of moves are all parted here.
#pragma once

#include "io/comments.hpp"
#include "support/source.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pagoda {

using RowFields = std::vector<std::string_view>;

/// In order of rank, since a table with semicolons may have commas in its numbers.
constexpr std::string_view usual_separators = "\t;,";

/// Without the blanks around each. A separator parts nothing within quotation marks, or within the
/// brackets that `openers` open. Several spaces count as one.
RowFields fields_of(std::string_view line, char separator, std::string_view openers = "");

/// Without the spaces and the `marks` around it.
std::string_view unwrapped(std::string_view field, std::string_view marks = "\"");

/// Without the blanks and separators after its last field.
std::string_view without_empty_end(std::string_view line);

/// The first of `separators` that does more than indent or end one of the lines; or else a space.
char separator_of(const std::vector<std::string_view>& lines,
                  std::string_view separators = usual_separators, std::string_view openers = "");

/// a, b, c, … or 1, 2, 3, … or 0, 1, 2, …
bool are_labels(const std::vector<std::string>& words);
/// The labels of columns, which may touch, as in "abc"; none if the words are anything else.
std::vector<std::string> labels_in(const std::vector<std::string>& words);

struct ListBody {
    /// Every line keeps its number.
    Source source;
    /// The columns of data that the header row names, in lower case and in the order of `source`.
    std::vector<std::string> columns = {};
    /// Whether they were put in order, as under "y,x" or "row,col".
    bool is_reordered = false;
    bool has_weights = false; ///< in the last of them
    bool names_edge = false;  ///< in the first two
    char separator = ' ';     ///< of a plain header
    /// A row that does not fit the header. Only those who know the text to be a list raise it.
    std::optional<FileError> misfit = {};
};

/// The text with its headings and comments blanked, and without columns such as "id" or "remarks".
ListBody without_headings(const Source& source, const IsData& is_data = {});

} // namespace pagoda
