// What people and spreadsheets put above a list: titles, and a header row that names its columns.
#pragma once

#include "support/source.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pagoda {

/// Whether a comment starts here. `#N/A` is none: it is a spreadsheet's damaged value.
bool starts_comment(std::string_view text);

/// a, b, c, … or 1, 2, 3, … or 0, 1, 2, …
bool are_labels(const std::vector<std::string>& words);

/// Parted at each of `delimiters` that is outside quotation marks, and outside the brackets that
/// `openers` open.
std::vector<std::string_view> fields_of(std::string_view line, std::string_view delimiters,
                                        std::string_view openers = "");

/// Whether a header's field is such as "Remarks", so that its column holds no data.
bool names_notes(std::string_view field);

struct ListBody {
    /// Every line keeps its number.
    Source source;
    /// The columns of data that the header row names, in lower case and in the order of `source`.
    std::vector<std::string> columns;
    /// Whether they were put in order, as under "y,x" or "row,col".
    bool is_reordered = false;
    /// A row that does not fit the header. Only those who know the text to be a list raise it.
    std::optional<FileError> misfit;
};

/// The text with its headings blanked, and without columns such as "id" or "remarks".
ListBody without_headings(const Source& source);

} // namespace pagoda
