// Stage 2: pictures, claims and a table's header leave the text, and blanks take their place.
#pragma once

#include "notation/clean.hpp"
#include "notation/keys.hpp"
#include "notation/list.hpp"

namespace pagoda::notation {

class Lifter {
public:
    /// They can be read only if the list's board is the true one.
    enum class Pictures : std::uint8_t { read, passed_over };

    explicit Lifter(const List& list, Pictures pictures = Pictures::read);

    /// Appends the next page to `text`, and its claims to `claims`. False after the last.
    bool read(std::string& text, Claims& claims);

private:
    void fill(std::size_t size);
    void lift_up_to(std::size_t limit);
    void lift_line(std::size_t start);
    void lift_matrix(std::size_t start);
    std::size_t lift_word(std::size_t start);
    void lift_comment(Span comment);

    const List& list_;
    PictureFinder pictures_;
    Cleaner cleaner_;
    bool reads_pictures_;
    bool has_rows_ = true; ///< in the page: every line is looked at
    bool has_gaps_ = true; ///< in the page: two spaces, which may part a picture from other text
    std::optional<KeyReader> keys_;
    Page page_;
    std::vector<Span> comments_;
    std::size_t next_ = 0; ///< in the page
};

} // namespace pagoda::notation
