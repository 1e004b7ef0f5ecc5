// The row that names a table's columns, and what it says of them.
#pragma once

#include "io/table.hpp"

#include <cstdint>

namespace pagoda {

/// In lower case, and without brackets or separators.
std::vector<std::string> heading_words(std::string_view line);

/// The words for the cells of a jump, above a column or in a sentence.
constexpr std::string_view from_words = "from src source start begin origin by";
constexpr std::string_view over_words = "over via across through mid middle jumped remove removes "
                                        "removed removing capture captures captured capturing "
                                        "takes eats";
constexpr std::string_view to_words = "to into onto dst dest destination target end finish land "
                                      "lands landing rightarrow";
/// Beside a landing, one of these is the cell that the jump starts from.
constexpr std::string_view mover_words = "peg piece marble soldier checker cell position pos";

/// A row that starts with one of these sums up the others.
constexpr std::string_view total_words = "total totals sum";

struct TableHeader {
    /// What a value is to its jump.
    enum class Role : std::uint8_t { none, from, over, to, offset, way };

    TableHeader() = default;
    explicit TableHeader(std::string_view line, std::string_view separators = usual_separators);

    /// The last line above the rows that plainly is one: it names two roles, two axes or a count
    /// of pegs, and could be neither a title nor a move. If there is none, it has no names.
    static TableHeader find(std::string_view text);

    /// Whether a row is one whole cell after another, from the start of the jump to its landing,
    /// and all of them have a role or none has.
    bool is_in_usual_order() const;

    /// Whether its name is such as "Remarks", so that it holds no data.
    bool has_notes_in(std::size_t column) const;
    bool has_weights_in(std::size_t column) const;
    /// Whether just two columns hold whole cells.
    bool names_edge() const;
    /// Those that hold data: as x, y, z if every name is understood, or from, to, and then the
    /// rest. A weight comes last.
    std::vector<std::size_t> data_columns() const;

    Span span; ///< if it was found
    char separator = ' ';
    std::vector<std::string> names;       ///< such as "pegs_left"; empty for a column without one
    std::vector<Role> roles;              ///< of the cells of a row, in order
    std::vector<std::size_t> coordinates; ///< the columns that hold a single one
    std::optional<bool> is_row_first;     ///< if it names the axes
};

} // namespace pagoda
