#include "notation/naming.hpp"

#include "boards/grid.hpp"
#include "boards/named.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"
#include "wording/core/cells.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace pagoda::notation {
namespace {

/// With the values that its flags may take on a finite board, the most usual first.
struct NotationRow {
    const char* name;
    const char* meaning;
    const char* bases = "";
    const char* axes = "";
    const char* rows = "";
};

constexpr std::array<NotationRow, 7> notation_rows{{
    {"algebraic", "a column letter and a row number", "", "", "down up"},
    {"coordinates", "coordinates", "0 1 centre", "xy yx", "down up"},
    {"numbers", "numbered row by row", "1 0"},
    {"hex", "numbered row by row, in hexadecimal", "1 0"},
    {"two-digit", "a digit each for row and column", "1 0", "yx xy", "down up"},
    {"mirror", "the mirror letters of the English board"},
    {"letters", "lettered row by row"},
}};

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

/// Every way to fill in the flags that the notation leaves open. On an army board there is one.
std::vector<Conventions> choices(Notation notation, const Board& board, const Cell& sides,
                                 Conventions flags) {
    NotationRow row = notation_rows.at(static_cast<std::size_t>(notation));
    const bool is_numbered = notation == Notation::numbers;
    flags.notation = row.name;
    if (board.has_levels()) {
        row.bases = is_numbered ? "1" : "";
        row.axes = notation == Notation::coordinates && sides.size() > 1 ? "xy" : "";
        row.rows = is_numbered ? "down" : "up";
        flags.line = flags.line.value_or(0);
    } else if (sides.size() == 1) {
        row.bases = row.axes = row.rows = "";
    }
    std::vector<Conventions> all{flags};
    if (is_numbered && !flags.width && sides.size() == 2 &&
        sides[0] * sides[1] > std::ssize(board.cells())) {
        all.emplace_back(flags).width = sides[0];
    }
    for (const auto& [flag, values] : {std::pair{&Conventions::rows, row.rows},
                                       {&Conventions::axes, row.axes},
                                       {&Conventions::base, row.bases}}) {
        if (flags.*flag || *values == '\0') {
            continue;
        }
        for (const Conventions& open : std::exchange(all, {})) {
            for (const std::string& value : split(values, ' ')) {
                all.emplace_back(open).*flag = value;
            }
        }
    }
    return all;
}

} // namespace

std::optional<Cell> mirror_cell(char letter) {
    const auto at = static_cast<Coord>(mirror_rows.find(letter == 'X' ? 'x' : letter));
    return at < 0 || letter == ' ' ? std::nullopt : std::optional(Cell{at % 7, at / 7});
}

Naming::Naming(Board board, const Cell& sides, Notation notation, Conventions own)
    : board_(std::move(board)), notation_(notation), own_(std::move(own)) {
    using enum Notation;
    const Coord base = own_.base.value_or(notation == algebraic ? "1" : "0") == "1" ? 1 : 0;
    first_ = notation == letters ? 'A' : notation == two_digit ? 0 : base;
    width_ = notation == two_digit ? 10 : notation == numbers ? own_.width.value_or(0) : 0;
    // A square's number gives its column, which in two digits is written last, and then its row.
    const bool is_swapped = notation != numbers && (own_.axes == "yx") != (notation == two_digit);
    const std::size_t last = sides.size() - 1;
    for (std::size_t index = 0; index <= last; ++index) {
        Axis axis{is_swapped ? last - index : index, 1, notation == numbers ? base : 0};
        if (!board_.has_levels()) {
            const bool is_column_letter = notation == algebraic && axis.written == 0;
            axis.origin += own_.base == "centre" && last > 0 ? sides[index] / 2
                           : is_column_letter                ? 0
                                                             : -base;
            if (own_.rows == "up" && index == 1) {
                axis = {axis.written, -1, sides[1] - 1 - axis.origin};
            }
        } else if (index == last) {
            axis = {axis.written, level_of(1) - level_of(0), level_of(axis.origin)};
        }
        axes_.push_back(axis);
    }
}

std::vector<Naming> Naming::all(const Board& board, const Conventions& flags) {
    const Cell sides = board.has_levels() ? Cell(board.dimension()) : box_sides(board.cells());
    std::vector<Naming> namings;
    for (std::size_t index = 0; index < notation_rows.size(); ++index) {
        const auto notation = static_cast<Notation>(index);
        const char* const name = notation_rows[index].name;
        // Only coordinates can be counted from the centre, and letters are not counted.
        const bool may_be_centred =
            board.has_levels() || notation == Notation::coordinates || notation >= Notation::mirror;
        if (flags.notation.value_or(name) == name && suits(notation, board, flags) &&
            (may_be_centred || flags.base != "centre")) {
            for (const Conventions& own : choices(notation, board, sides, flags)) {
                namings.push_back({board, sides, notation, own});
            }
        }
    }
    return namings;
}

Cell Naming::to_grid(const Cell& cell) const {
    Cell written(cell.size());
    for (std::size_t i = 0; i < cell.size(); ++i) {
        written[axes_[i].written] = axes_[i].sign * (cell[i] - axes_[i].origin);
    }
    return written;
}

bool Naming::find_hole(Coord written, Cell& cell) const {
    const Coord number = (notation_ == Notation::letters ? written & ~0x20 : written) - first_;
    if (notation_ == Notation::mirror) {
        cell = mirror_cell(static_cast<char>(written)).value_or(Cell());
    } else if (width_ > 0) {
        from_grid(std::array{number % width_, number / width_}.data(), cell);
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
    if (width_ == 0) {
        return Cell{first_ + hole_index(board_, cell)};
    }
    const Cell square = to_grid(cell);
    const bool has_number = square[0] >= 0 && square[0] < width_ && square[1] >= 0 &&
                            square[1] <= max_coordinate / width_;
    return has_number ? std::optional(Cell{first_ + (square[1] * width_) + square[0]})
                      : std::nullopt;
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

std::vector<std::string> Naming::assumptions(const Conventions& flags) const {
    std::vector<std::string> lines;
    const auto add = [&](auto flag, const std::string& what) {
        Conventions one;
        if (one.*flag = own_.*flag; one.*flag != flags.*flag) {
            lines.push_back(what + " (" + one.flags() + ")");
        }
    };
    const char* const order = own_.axes == "yx" ? "the row comes first" : "the column comes first";
    add(&Conventions::notation,
        std::string("cells are ") + notation_rows.at(static_cast<std::size_t>(notation_)).meaning);
    add(&Conventions::base, own_.base == "centre" ? "the centre is the origin"
                                                  : "numbers start at " + own_.base.value_or(""));
    add(&Conventions::width, "the numbers count squares off the board too");
    add(&Conventions::axes, board_.has_levels() ? "the last coordinate is the level" : order);
    add(&Conventions::rows, "row numbers grow " + own_.rows.value_or("") + "ward");
    add(&Conventions::line, "the army's front row is row 0");
    return lines;
}

} // namespace pagoda::notation
