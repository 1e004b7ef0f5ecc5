#include "notation/list_writer.hpp"

#include "notation/move_list.hpp"
#include "notation/naming.hpp"
#include "support/lists.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pagoda {
namespace {

/// "d2-d4-f4"; or, where the ends do not tell the jump, "d2 over d3 to d4" or "d2 d3 d4".
enum class ListForm : std::uint8_t { chains, sentences, paths };

/// The usual naming in this notation or, without one, in the board's own.
notation::Naming naming_of(const Board& board, const std::optional<std::string>& notation) {
    const bool is_finite = !board.has_levels();
    const std::string usual = is_finite && board.dimension() == 2 ? "algebraic" : "coordinates";
    const std::string wanted = notation.value_or(usual);
    const auto has_two_digits = [](const Cell& cell) { return std::ranges::max(cell) < 9; };
    // The reader takes more than it is wise to write.
    const bool is_apt =
        wanted == "coordinates" ||
        (is_finite && (board.dimension() > 1 || wanted == "numbers") &&
         (wanted != "hex" || board.cells().size() <= 15) &&
         (wanted != "two-digit" || std::ranges::all_of(board.cells(), has_two_digits)));
    Conventions flags;
    flags.notation = board.dimension() == 1 ? "coordinates" : wanted;
    const std::vector<notation::Naming> namings = notation::Naming::all(board, flags);
    if (!is_apt || namings.empty()) {
        throw BadInput("--notation " + wanted + " has no names for the cells of " + board.name() +
                       "; " + usual + " has");
    }
    return namings[0];
}

/// One for each move; in the form of paths, for each jump.
std::vector<std::string> move_texts(const Play& play, const CellNamer& name, ListForm form) {
    std::vector<std::string> texts;
    for (const std::span<const Jump> move : moves_of(play.jumps)) {
        std::vector<std::string> parts;
        for (const Jump& path : move) {
            const std::vector<std::string> cells = each(path, name);
            if (form == ListForm::paths) {
                texts.push_back(join(cells, " "));
            } else if (form == ListForm::chains) {
                parts.insert(parts.end(), parts.empty() ? 1 : 0, cells[0]);
                parts.push_back(cells.back());
            } else {
                parts.push_back(cells[0] + " over " +
                                join({cells.begin() + 1, cells.end() - 1}, " and ") + " to " +
                                cells.back());
            }
        }
        if (!parts.empty()) {
            texts.push_back(join(parts, form == ListForm::sentences ? ", "
                                        : parts[0][0] == '('        ? " -> "
                                                                    : "-"));
        }
    }
    return texts;
}

/// Nothing where a reader would assume this start: one vacancy, or the army that the jumps need.
std::string start_line(const Record& record, const CellNamer& name) {
    if (record.problem.board.has_levels()) {
        return "";
    }
    const std::vector<Cell>& pegs = record.play.army;
    const std::vector<Cell> holes = other_cells(record.problem.board, pegs);
    if (holes.size() == 1) {
        return "";
    }
    return (holes.size() < pegs.size() ? "Empty: " : "Pegs: ") +
           join(each(holes.size() < pegs.size() ? holes : pegs, name), " ") + "\n";
}

std::string numbered(const std::vector<std::string>& moves, bool has_numbers) {
    const std::size_t width = std::to_string(moves.size()).size();
    std::string text;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        text += (has_numbers ? fmt::format("{:>{}}. ", i + 1, width) : "") + moves[i] + "\n";
    }
    return text;
}

bool reads_back(const std::string& text, const Record& record, const Conventions& conventions) {
    const CheckRequest request{
        .asked = Asked::of(record.problem), .conventions = conventions, .keeps_play = true};
    try {
        const std::vector<Verdict> verdicts =
            check_move_list(Source::of_view("the list", text), std::nullopt, request);
        return verdicts.size() == 1 && verdicts[0].is_accepted() &&
               verdicts[0].record->play.jumps == record.play.jumps;
    } catch (const BadInput&) {
        return false;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

CellNamer cell_namer(const Board& board, const std::optional<std::string>& notation) {
    return [naming = naming_of(board, notation)](const Cell& cell) { return naming.name(cell); };
}

std::optional<WrittenList> write_move_list(const Record& record,
                                           const std::optional<std::string>& notation) {
    const Problem& problem = record.problem;
    const CellNamer name = cell_namer(problem.board, notation);
    const std::size_t moves = moves_of(record.play.jumps).size();
    const std::size_t jumps = record.play.jumps.size();
    const std::vector<std::string> rules = problem.rules.names();
    const std::string title =
        "# " +
        (problem.rules.pennies ? counted(jumps, "move")
                               : counted(moves, "move") + " (" + counted(jumps, "jump") + ")") +
        " on " + problem.board.name() +
        (rules.empty() ? "" : ", with --rules " + join(rules, ",")) + "\n";
    for (const bool has_flags : {false, true}) {
        for (const ListForm form : {ListForm::chains, ListForm::sentences, ListForm::paths}) {
            if (problem.rules.pennies && form != ListForm::paths) {
                continue;
            }
            Conventions conventions;
            if (has_flags) { // that leave a reader nothing to infer
                conventions = naming_of(problem.board, notation).conventions();
                conventions.grouping = form == ListForm::paths ? "from-over-to" : "chain";
            }
            const std::string text =
                title + (has_flags ? "# Check it with " + conventions.flags() + "\n" : "") +
                start_line(record, name) +
                numbered(move_texts(record.play, name, form), form != ListForm::paths);
            if (reads_back(text, record, conventions)) {
                return WrittenList{text, conventions.flags()};
            }
        }
    }
    return std::nullopt;
}

} // namespace pagoda
