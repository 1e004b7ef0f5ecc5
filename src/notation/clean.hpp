// Stage 1: one spelling for each character, and blanks for comments. Every offset stays as it is.
#pragma once

#include "io/picture_finder.hpp"
#include "support/source.hpp"

#include <vector>

namespace pagoda::notation {

class Cleaner {
public:
    Cleaner(const Source& source, const PictureFinder& pictures)
        : source_(source), pictures_(pictures) {}

    bool is_done() const { return next_ == source_.text().size(); }
    /// Appends about `bytes` more to `text`, and the comments in them to `comments`.
    void read(std::size_t bytes, std::string& text, std::vector<Span>& comments);

private:
    const Source& source_;
    const PictureFinder& pictures_;
    std::size_t next_ = 0;
};

} // namespace pagoda::notation
