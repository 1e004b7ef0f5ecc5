#include "notation/words.hpp"

#include "io/table_header.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace pagoda::notation {
namespace {

struct WordRow {
    Word word;
    std::string_view names;
    int step = 0; ///< from the number of one name to that of the next
};

constexpr std::array word_rows{
    WordRow{{filler},
            "the a an at in on it its of with and then next now first finally lastly we "
            "you i take pick put place play make goes go move moves moved moving jump "
            "hop leap leaps step turn path dir direction"},
    WordRow{{filler | place_noun},
            "peg hole cell square position pos spot slot soldier piece marble checker stone pin "
            "tee vertex node"},
    WordRow{{place_noun}, "location loc point coord coords xy index idx"},
    WordRow{{prose},
            "this that is are was has have my our only just exactly all total number num "
            "count max highest best final last reach reaches reached reaching leaves leaving uses "
            "used needs needed took found there army list done ok const let var board "
            "goal steps holes cells note no nr id initial"},
    WordRow{{denial},
            "try trying tried undo undoing undone backtrack backtracking revert illegal "
            "invalid fail fails failed not cannot"},
    WordRow{{says_from}, from_words},
    WordRow{{says_over}, over_words},
    WordRow{{may_say_over}, "jump jumps jumping hops"},
    WordRow{{says_to}, to_words},
    WordRow{{mover}, mover_words},
    WordRow{{no_value}, "null none nil nan inf undefined"},
    WordRow{{counter}, "move step turn n id index no nr num number"},
    WordRow{{says_offset | axis_name, 0, 0, 0}, "dx dc dcol"},
    WordRow{{says_offset | axis_name, 0, 0, 1}, "dy dr drow"},
    WordRow{{says_offset | axis_name, 0, 0, 2}, "dz"},
    WordRow{{axis_name, 0, 0, 0}, "x c col column"},
    WordRow{{axis_name, 0, 0, 1}, "y r row"},
    WordRow{{axis_name, 0, 0, 2}, "z"},
    WordRow{{says_from | axis_name, 0, 0, 0}, "fromx fromcol srcx startx"},
    WordRow{{says_from | axis_name, 0, 0, 1}, "fromy fromrow srcy starty"},
    WordRow{{says_to | axis_name, 0, 0, 0}, "tox tocol dstx endx"},
    WordRow{{says_to | axis_name, 0, 0, 1}, "toy torow dsty endy"},
    WordRow{{direction, 0, 1}, "up upward upwards north u n haut oben arriba cima"},
    WordRow{{direction, 0, -1}, "down downward downwards south d s bas unten abajo baixo"},
    WordRow{{direction, -1, 0}, "left west l w gauche links izquierda esquerda"},
    WordRow{{direction, 1, 0}, "right east r e droite rechts derecha direita"},
    WordRow{{direction, 1, 1}, "northeast upright ne"},
    WordRow{{direction, -1, 1}, "northwest upleft nw"},
    WordRow{{direction, 1, -1}, "southeast downright se"},
    WordRow{{direction, -1, -1}, "southwest downleft sw"},
    WordRow{{move_noun}, "move moves"},
    WordRow{{jump_noun}, "jump jumps"},
    WordRow{{peg_noun}, "peg pegs marble marbles soldier soldiers piece pieces checker checkers"},
    WordRow{{remains}, "left remaining remain remains"},
    WordRow{{level_noun}, "level"},
    WordRow{{numeral, 0, 0, 1}, "single"},
    WordRow{{numeral, 0, 0, 1},
            "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen",
            1},
    WordRow{{numeral, 0, 0, 20}, "twenty thirty forty fifty sixty seventy eighty ninety", 10},
    WordRow{{ordinal, 0, 0, 1}, "first second third fourth fifth sixth seventh eighth ninth", 1},
    WordRow{{ending}, "ends ended ending finishes finished finishing last final"},
    WordRow{{lone}, "last final only remaining"},
    WordRow{{centre_noun}, "centre center central"},
    WordRow{{emptiness}, "empty vacant vacancy removed"},
    WordRow{{beginning}, "start starting starts begin beginning"},
    WordRow{{victory}, "solved won win victory"},
    WordRow{{playable}, "more further other legal valid possible available"},
    WordRow{{deadlock}, "stuck stalemate deadlock"},
    WordRow{{game_noun}, "solution game"},
    WordRow{{never_a_key}, "from over to src via dst move step"},
};

/// Five bits for each letter, in any case; 0 for anything else, and for a word too long to fit.
constexpr std::uint64_t word_code(std::string_view name) {
    std::uint64_t code = 0;
    for (const char letter : name) {
        if (!is_letter(letter) || name.size() > 12) {
            return 0;
        }
        code = (code << 5U) | static_cast<std::uint64_t>(letter & 0x1F);
    }
    return code;
}

/// An open hash table, since every word of a file is looked up.
class Dictionary {
public:
    constexpr Dictionary() {
        for (WordRow row : word_rows) {
            for (std::size_t at = 0, end = 0; at < row.names.size(); at = end + 1) {
                for (end = at; end < row.names.size() && row.names[end] != ' ';) {
                    ++end;
                }
                add(word_code(row.names.substr(at, end - at)), row.word);
                row.word.number = static_cast<std::int8_t>(row.word.number + row.step);
            }
        }
    }

    Word find(std::uint64_t code) const { return entries_[slot_of(code)].second; }

private:
    constexpr void add(std::uint64_t code, Word more) {
        auto& [key, word] = entries_[slot_of(code)];
        key = code;
        word.senses |= more.senses;
        word.number = std::max(word.number, more.number);
        if ((more.senses & direction) != 0) {
            word.right = more.right;
            word.up = more.up;
        }
    }

    constexpr std::size_t slot_of(std::uint64_t code) const {
        std::size_t slot = (code * 0x9E3779B97F4A7C15U) >> 54U;
        while (entries_[slot].first != 0 && entries_[slot].first != code) {
            slot = (slot + 1) % entries_.size();
        }
        return slot;
    }

    std::array<std::pair<std::uint64_t, Word>, 1024> entries_{};
};

constexpr Dictionary dictionary;

} // namespace

Word word_of(std::string_view name) { return dictionary.find(word_code(name)); }

} // namespace pagoda::notation
