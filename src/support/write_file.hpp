// Writes the files that the user names, and loses nothing else that was there.
#pragma once

#include <string>
#include <string_view>

namespace pagoda {

/// The whole file or, with `BadInput`, no change at all. "-" is standard output, and a name such
/// as /dev/fd/3 is that stream. If the run has read the file, the original is kept beside it, and a
/// note says so.
void write_file(const std::string& path, std::string_view content);

/// Fails as `write_file` would, so that a long search does not end at a mistyped path.
void check_writable(const std::string& path);

/// Whether `write_file` would replace a file, and not make one or write to a stream.
bool would_replace(const std::string& path);

/// False, with nothing written, if there is such a file already.
bool write_new_file(const std::string& path, std::string_view content, unsigned mode = 0666);

/// Writes to the first of `path`, `path`.2, … that is free, and returns its name.
std::string write_under_free_name(const std::string& path, std::string_view content,
                                  unsigned mode = 0666);

} // namespace pagoda
