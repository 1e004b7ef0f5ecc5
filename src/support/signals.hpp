// What Ctrl-C and its like do. They end the program with a message and leave no temporary file,
// unless `catch_interrupts` (control.hpp) has asked that they only stop a search.
#pragma once

#include <csignal>
#include <string>

namespace pagoda {

/// For `main`. A signal that the caller chose to ignore, as nohup does, stays ignored.
void report_fatal_signals();

/// While one lives, Ctrl-C ends the program even after `catch_interrupts`: there is no search to
/// stop, and a write to a pipe can wait for ever.
class Writing {
public:
    Writing();
    Writing(const Writing&) = delete;
    Writing& operator=(const Writing&) = delete;
    ~Writing();
};

/// While one lives, the signals that end the program wait, on this thread.
class HeldSignals {
public:
    HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();

private:
    sigset_t before_{};
};

/// A new file, which the destructor or a fatal signal removes unless it has been renamed.
/// There may be one at a time.
class TemporaryFile {
public:
    /// `pattern` is as for `mkstemp`.
    explicit TemporaryFile(std::string pattern);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    const char* path() const { return path_.c_str(); }
    /// For the caller to close. Negative, with `errno` set, if there is no file.
    int descriptor() const { return descriptor_; }

private:
    std::string path_;
    int descriptor_ = -1;
};

/// To touch the lost end of a mapped file that has shrunk raises SIGBUS. While one of these lives,
/// that ends the program with an error that names the file.
class MappingWatch {
public:
    MappingWatch(const std::string& path, const void* start, std::size_t size);
    MappingWatch(const MappingWatch&) = delete;
    MappingWatch& operator=(const MappingWatch&) = delete;
    ~MappingWatch();

private:
    const void* start_;
};

} // namespace pagoda
