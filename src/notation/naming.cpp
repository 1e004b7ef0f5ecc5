#include "notation/naming.hpp"

#include "boards/grid.hpp"
#include "boards/named.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"
#include "wording/core/cells.hpp"

#include <fmt/format.h>

#include <array>

namespace pagoda::notation {
namespace {

constexpr std::array notation_names{"algebraic", "coordinates", "numbers", "hex",
                                    "two-digit", "mirror",      "letters"};

constexpr std::string_view mirror_rows = "  abc  "
                                         "  def  "
                                         "ghijklm"
                                         "nopxPON"
                                         "MLKJIHG"
                                         "  FED  "
                                         "  CBA  ";

bool suits(Notation notation, const Board& board, const Conventions& flags) {
    const bool is_flat = board.dimension() == 2;
    const bool is_finite = !board.has_levels();
    const std::size_t holes = board.cells().size();
    switch (notation) {
    case Notation::algebraic:
        return is_flat;
    case Notation::numbers:
        return flags.width ? is_flat : is_finite && board.dimension() > 1;
    case Notation::hex:
        return is_finite && board.dimension() > 1 && holes < 160;
    case Notation::two_digit:
        return is_flat && is_finite && !flags.width;
    case Notation::mirror: {
        static const Board english = named_board("english");
        return board == english;
    }
    case Notation::letters:
        return is_finite && holes <= 26;
    default:
        return true;
    }
}

/// `usual` first, unless the flag leaves only one.
std::vector<bool> choices(const std::optional<std::string>& flag, const char* yes, bool usual) {
    return flag ? std::vector{flag == yes} : std::vector{usual, !usual};
}

} // namespace

std::optional<Cell> mirror_cell(char letter) {
    const auto at = static_cast<Coord>(mirror_rows.find(letter == 'X' ? 'x' : letter));
    return at < 0 || letter == ' ' ? std::nullopt : std::optional(Cell{at % 7, at / 7});
}

Naming::Naming(Board board)
    : board_(std::move(board)),
      sides_(board_.has_levels() ? Cell(board_.dimension()) : box_sides(board_.cells())) {}

void Naming::add_finite(std::vector<Naming>& namings, const Conventions& flags) const {
    Naming naming = *this;
    if (notation_ >= Notation::mirror || board_.dimension() == 1) {
        naming.base_ = notation_ == Notation::coordinates && flags.base == "1" ? 1 : 0;
        namings.push_back(naming.with_axes());
        return;
    }
    const bool is_grid = notation_ == Notation::coordinates || notation_ == Notation::two_digit;
    const bool is_lettered = notation_ == Notation::algebraic;
    const bool may_flip = is_grid || is_lettered || (flags.rows && width_ > 0);
    const bool may_swap = is_grid || (is_lettered && flags.axes);
    std::vector<std::string> bases{"1", "0"};
    if (flags.base || is_lettered) {
        bases = {flags.base.value_or("1")};
    } else if (notation_ == Notation::coordinates) {
        bases = {"0", "1", "centre"};
    }
    const std::vector<bool> never{false};
    for (const bool flips : may_flip ? choices(flags.rows, "up", false) : never) {
        for (const bool swaps :
             may_swap ? choices(flags.axes, "yx", notation_ == Notation::two_digit) : never) {
            for (const std::string& base : bases) {
                naming.flips_rows_ = flips;
                naming.swaps_axes_ = swaps;
                naming.base_ = base == "1" ? 1 : 0;
                naming.is_centred_ = base == "centre";
                if (!naming.is_centred_ || notation_ == Notation::coordinates) {
                    namings.push_back(naming.with_axes());
                }
            }
        }
    }
}

std::vector<Naming> Naming::all(const Board& board, const Conventions& flags) {
    const Naming plain(board);
    std::vector<Naming> namings;
    for (std::size_t index = 0; index < notation_names.size(); ++index) {
        const auto notation = static_cast<Notation>(index);
        if ((flags.notation && flags.notation != notation_names[index]) ||
            !suits(notation, board, flags)) {
            continue;
        }
        Naming naming = plain;
        naming.notation_ = notation;
        naming.width_ = notation == Notation::numbers ? flags.width.value_or(0) : 0;
        if (board.has_levels()) {
            naming.swaps_axes_ = flags.axes == "yx" && notation != Notation::numbers;
            naming.flips_rows_ =
                flags.rows.value_or(notation == Notation::numbers ? "down" : "up") == "down";
            naming.line_ = flags.line.value_or(0);
            naming.base_ = notation == Notation::numbers && flags.base != "0" ? 1 : 0;
            namings.push_back(naming.with_axes());
            continue;
        }
        naming.add_finite(namings, flags);
        const bool has_gaps = board.dimension() == 2 &&
                              naming.sides_[0] * naming.sides_[1] > std::ssize(board.cells());
        if (notation == Notation::numbers && !flags.width && has_gaps) {
            naming.width_ = naming.sides_[0];
            naming.add_finite(namings, flags);
        }
    }
    return namings;
}

Naming Naming::with_axes() const {
    Naming naming = *this;
    const std::size_t last = sides_.size() - 1;
    for (std::size_t index = 0; index <= last; ++index) {
        Axis axis{swaps_axes_ ? last - index : index, 1, 0};
        if (!board_.has_levels()) {
            const bool is_lettered = notation_ == Notation::algebraic && axis.written == 0;
            axis.origin = is_centred_ ? sides_[index] / 2 : is_lettered ? 0 : -base_;
            if (flips_rows_ && index == 1) {
                axis = {axis.written, -1, sides_[1] - 1 - axis.origin};
            }
        } else if (index == last) {
            axis = {axis.written, flips_rows_ ? -1 : 1, level_of(0)};
        }
        naming.axes_.push_back(axis);
    }
    return naming;
}

Cell Naming::to_grid(const Cell& cell) const {
    Cell written(cell.size());
    for (std::size_t i = 0; i < cell.size(); ++i) {
        written[axes_[i].written] = axes_[i].sign * (cell[i] - axes_[i].origin);
    }
    return written;
}

bool Naming::find_hole(Coord written, Cell& cell) const {
    const Coord number = notation_ == Notation::letters ? (written | 0x20) - 'a' : written - base_;
    if (notation_ == Notation::mirror) {
        cell = mirror_cell(static_cast<char>(written)).value_or(Cell());
    } else if (notation_ == Notation::two_digit) {
        from_grid(std::array{written / 10, written % 10}.data(), cell);
    } else if (width_ > 0) {
        from_grid(std::array{(number % width_) + base_, (number / width_) + base_}.data(), cell);
    } else {
        const bool is_hole = number >= 0 && number < std::ssize(board_.cells());
        cell = is_hole ? board_.cells()[static_cast<std::size_t>(number)] : Cell();
    }
    return number >= 0 && (notation_ != Notation::two_digit || written < 100) &&
           board_.contains(cell);
}

std::optional<Cell> Naming::to_written(const Cell& cell) const {
    if (notation_ <= Notation::coordinates) {
        return to_grid(cell);
    }
    if (!board_.contains(cell)) {
        return std::nullopt;
    }
    if (notation_ == Notation::mirror) {
        return Cell{mirror_rows.at(static_cast<std::size_t>((cell[1] * 7) + cell[0]))};
    }
    if (notation_ != Notation::two_digit && width_ == 0) {
        return Cell{hole_index(board_, cell) + (notation_ == Notation::letters ? 'A' : base_)};
    }
    const Cell grid = to_grid(cell);
    const Coord width = notation_ == Notation::two_digit ? 10 : width_;
    const Cell digits =
        notation_ == Notation::two_digit ? Cell{grid[1], grid[0]} : minus(grid, Cell{base_, base_});
    if (digits[0] < 0 || digits[0] >= width || digits[1] < 0 ||
        digits[1] > max_coordinate / width) {
        return std::nullopt;
    }
    return Cell{(digits[1] * width) + digits[0] + (notation_ == Notation::two_digit ? 0 : base_)};
}

std::string Naming::name(const Cell& cell) const {
    const auto written = cell.size() == board_.dimension() ? to_written(cell) : std::nullopt;
    if (!written ||
        (notation_ == Notation::algebraic && ((*written)[0] < 0 || (*written)[1] < 0))) {
        return cell_text(cell);
    }
    if (notation_ == Notation::algebraic) {
        return column_letters((*written)[0]) + std::to_string((*written)[1]);
    }
    if (notation_ >= Notation::mirror) {
        return {static_cast<char>((*written)[0])};
    }
    if (notation_ == Notation::hex) {
        return fmt::format("{:X}", (*written)[0]);
    }
    return (notation_ == Notation::two_digit && (*written)[0] < 10 ? "0" : "") +
           cell_text(*written);
}

Cell Naming::step_of(const Coord* offset) const {
    return each(axes_, [&](const Axis& axis) { return axis.sign * offset[axis.written]; });
}

bool Naming::is_image_of(const Naming& other) const {
    if (notation_ != other.notation_ || board_.has_levels()) {
        return false;
    }
    std::map<Cell, Cell> image;
    for (const Cell& cell : board_.cells()) {
        const std::optional<Cell> written = to_written(cell);
        if (!written || !other.to_board(written->data(), image[cell])) {
            return false;
        }
    }
    return std::ranges::all_of(board_.cells(), [&](const Cell& to) {
        return board_.contains(image[to]) &&
               std::ranges::all_of(board_.jumps_onto(to), [&](const Jump& path) {
                   return board_.is_jump({image[path[0]], image[path[1]], image[to]}, {});
               });
    });
}

Conventions Naming::conventions() const {
    Conventions flags;
    flags.notation = notation_names.at(static_cast<std::size_t>(notation_));
    const bool is_grid = notation_ == Notation::coordinates || notation_ == Notation::two_digit;
    if (board_.has_levels()
            ? width_ > 0
            : board_.dimension() > 1 &&
                  (is_grid || notation_ == Notation::numbers || notation_ == Notation::hex)) {
        flags.base = is_centred_ ? "centre" : std::to_string(base_);
    }
    if (is_grid && board_.dimension() > 1) {
        flags.axes = swaps_axes_ ? "yx" : "xy";
    }
    if (board_.has_levels() || flags.axes || notation_ == Notation::algebraic) {
        flags.rows = flips_rows_ == board_.has_levels() ? "down" : "up";
    }
    flags.line = board_.has_levels() ? std::optional(line_) : std::nullopt;
    flags.width = width_ > 0 ? std::optional(width_) : std::nullopt;
    return flags;
}

std::vector<std::string> Naming::assumptions(const Conventions& flags) const {
    constexpr std::array kinds{"a column letter and a row number",
                               "coordinates",
                               "numbered row by row",
                               "numbered row by row, in hexadecimal",
                               "a digit each for row and column",
                               "the mirror letters of the English board",
                               "lettered row by row"};
    const Conventions own = conventions();
    const bool is_army = board_.has_levels();
    std::vector<std::string> lines;
    const auto add = [&](bool is_assumed, const std::string& what, const std::string& flag) {
        if (is_assumed) {
            lines.push_back(what + " (" + flag + ")");
        }
    };
    add(!flags.notation, std::string("cells are ") + kinds.at(static_cast<std::size_t>(notation_)),
        "--notation " + *own.notation);
    add(own.base && !flags.base,
        is_centred_ ? "the centre is the origin" : "numbers start at " + std::to_string(base_),
        "--base " + own.base.value_or(""));
    add(own.width && !flags.width, "the numbers count squares off the board too",
        "--width " + std::to_string(width_));
    const char* const order = swaps_axes_ ? "the row comes first" : "the column comes first";
    add(own.axes && !flags.axes, is_army ? "the last coordinate is the level" : order,
        "--axes " + own.axes.value_or(""));
    add(own.rows && !flags.rows, "row numbers grow " + own.rows.value_or("") + "ward",
        "--rows " + own.rows.value_or(""));
    add(own.line && !flags.line, "the army's front row is row 0", "--line 0");
    return lines;
}

} // namespace pagoda::notation
