#include "notation/words.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace pagoda::notation {
namespace {

struct WordRow {
    Word word;
    const char* names;
};

constexpr std::array word_rows{
    WordRow{{filler},
            "the a an at in on it its of with and then next now first finally lastly we "
            "you i take pick put place play make goes go move moves moved moving jump "
            "hop leap leaps step turn peg hole cell square position pos spot slot "
            "soldier piece marble checker stone pin tee vertex node path dir direction"},
    WordRow{{prose},
            "this that is are was has have my our only just exactly all total number num "
            "count max highest best final last reach reaches reached leaves leaving uses "
            "used needs needed took found there army list done ok const let var board "
            "goal steps holes cells note ends finished"},
    WordRow{{denial},
            "try trying tried undo undoing undone backtrack backtracking revert illegal "
            "invalid fail fails failed not cannot"},
    WordRow{{says_from}, "from src source start origin by"},
    WordRow{{says_over},
            "over via across through mid middle jumped remove removes removed "
            "removing capture captures captured capturing takes eats"},
    WordRow{{may_say_over}, "jump jumps jumping hops"},
    WordRow{{says_to},
            "to into onto dst dest destination target end finish land lands landing "
            "rightarrow"},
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
    WordRow{{numeral, 0, 0, 1}, "one single"},
    WordRow{{numeral, 0, 0, 2}, "two"},
    WordRow{{numeral, 0, 0, 3}, "three"},
    WordRow{{numeral, 0, 0, 4}, "four"},
    WordRow{{numeral, 0, 0, 5}, "five"},
    WordRow{{numeral, 0, 0, 6}, "six"},
    WordRow{{numeral, 0, 0, 7}, "seven"},
    WordRow{{numeral, 0, 0, 8}, "eight"},
    WordRow{{numeral, 0, 0, 9}, "nine"},
    WordRow{{numeral, 0, 0, 10}, "ten"},
    WordRow{{centre_noun}, "centre center central"},
    WordRow{{emptiness}, "empty vacant vacancy removed"},
    WordRow{{beginning}, "start starting starts begin beginning"},
    WordRow{{victory}, "solved won"},
    WordRow{{game_noun}, "solution game"},
    WordRow{{never_a_key}, "from over to src via dst move step"},
};

/// An open hash table that ignores case, since every word of a file is looked up.
class Dictionary {
public:
    Dictionary() {
        for (const WordRow& row : word_rows) {
            for (const std::string& name : split(row.names, ' ')) {
                auto& [key, word] = entries_[slot_of(name)];
                key = name;
                word.senses |= row.word.senses;
                if (row.word.is(direction)) {
                    word.right = row.word.right;
                    word.up = row.word.up;
                }
                word.number = std::max(word.number, row.word.number);
            }
        }
    }

    Word find(std::string_view name) const { return entries_[slot_of(name)].second; }

private:
    std::size_t slot_of(std::string_view name) const {
        std::size_t slot = 0;
        for (const char letter : name) {
            slot = (slot * 37) + static_cast<unsigned char>(letter | 0x20);
        }
        const auto is_same = [](char lower, char letter) { return lower == (letter | 0x20); };
        for (;; ++slot) {
            const std::string& key = entries_[slot % entries_.size()].first;
            if (key.empty() || std::ranges::equal(key, name, is_same)) {
                return slot % entries_.size();
            }
        }
    }

    std::array<std::pair<std::string, Word>, 2048> entries_;
};

} // namespace

Word word_of(std::string_view name) {
    static const Dictionary dictionary;
    return dictionary.find(name);
}

} // namespace pagoda::notation
