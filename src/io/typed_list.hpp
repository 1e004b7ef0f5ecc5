// The one reader of lists as people type them: "(0,0) (1,0)", "0 0; 1 0", "c3,d4", one to a line
// under a header, a JSON list, or chains such as "0>1>2, 2>0". It finds the words and what parts
// them; cell_names.hpp, typed_rows.hpp and graph_file.hpp say what they mean.
#pragma once

#include "io/table.hpp"
#include "kernel/cell.hpp"
#include "support/argument.hpp"
#include "support/text.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pagoda {

/// What stands between two words, from the loosest to the tightest.
enum class Joint : std::uint8_t { line_end, bracket, semicolon, space, comma, link };

struct TypedWord {
    std::string_view text;
    Joint before = Joint::line_end;
    std::string_view link; ///< if that is what stands before it
    bool is_in_parentheses = false;

    std::string plain() const { return plain_number(text); }
    bool is_number() const { return is_whole_number(text); }
};
using TypedWords = std::span<const TypedWord>;

/// Parted wherever the joint is `tightest` or looser.
std::vector<TypedWords> parted(TypedWords words, Joint tightest);

/// Brackets and line ends always part runs, and so do semicolons, unless nothing tighter is used.
std::vector<TypedWords> runs_of(TypedWords words);

/// Within a run, only the tightest joint in use holds a row together; but "0 0, 1 0" is two rows.
std::vector<TypedWords> rows_of(TypedWords words);

class TypedList : public ListBody {
public:
    /// Links other than `links` are refused; if there are any, no number is negative.
    explicit TypedList(const Source& text, const std::vector<std::string>& links = {});

    TypedWords words() const { return words_; }
    std::size_t offset(const TypedWord& word) const { return offset_in(source.text(), word.text); }
    [[noreturn]] void fail(const TypedWord& word, const std::string& cause) const;
    Coord number(const TypedWord& word, Coord most = max_coordinate) const;

private:
    std::vector<TypedWord> words_;
};

/// The text of the file that `argument` names ("-" is standard input) or, if it names none, the
/// argument itself under the name `name`. `BadInput` if it can only be a mistyped path.
Source load_list_text(const std::string& name, const Argument& argument);

} // namespace pagoda
