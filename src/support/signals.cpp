#include "support/signals.hpp"

#include "support/control.hpp"
#include "support/exit_code.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <map>
#include <mutex>

namespace pagoda {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP};

std::atomic<bool> stops_searches{false};
std::atomic<bool> interrupted{false};
std::atomic<int> writers{0};
std::atomic<const char*> temporary_path{nullptr};

struct WatchedMapping {
    std::size_t size = 0;
    std::string complaint;
};

// SIGBUS is raised by the read itself, and no thread reads a file while it holds this lock.
std::mutex watch_lock;
std::map<std::uintptr_t, WatchedMapping> watched_mappings;

void say_last_words(std::string_view words) {
    if (const char* const path = temporary_path) {
        unlink(path);
    }
    [[maybe_unused]] const ssize_t ignored = ::write(STDERR_FILENO, words.data(), words.size());
}

/// Dying of the signal, and not by an exit code, lets a shell stop its loop too.
void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_ending_signal(int signal) {
    // Supervisors send SIGTERM more than once, and the search must still save what it has.
    const bool is_request = interrupted ? signal == SIGTERM : signal != SIGHUP && writers == 0;
    if (stops_searches && is_request) {
        interrupted = true;
        return;
    }
    say_last_words("pagoda: interrupted\n");
    die_of(signal);
}

void on_bus_error(int signal, siginfo_t* fault, void* /*context*/) {
    const auto address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
    if (fault->si_code == BUS_ADRERR) {
        const std::scoped_lock lock(watch_lock);
        for (const auto& [start, mapping] : watched_mappings) {
            if (address - start < mapping.size) {
                say_last_words(mapping.complaint);
                _exit(static_cast<int>(ExitCode::not_judged));
            }
        }
    }
    die_of(signal);
}

} // namespace

void report_fatal_signals() {
    for (const int signal : ending_signals) {
        if (std::signal(signal, SIG_IGN) != SIG_IGN) {
            std::signal(signal, on_ending_signal);
        }
    }
    struct sigaction action{};
    action.sa_sigaction = on_bus_error;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGBUS, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN); // a closed pipe or a full quota is then a failed write
    std::signal(SIGXFSZ, SIG_IGN);
}

void catch_interrupts() {
    stops_searches = true;
    std::signal(SIGINT, on_ending_signal);
    std::signal(SIGTERM, on_ending_signal);
}

bool was_interrupted() { return interrupted; }

Writing::Writing() { ++writers; }

Writing::~Writing() { --writers; }

HeldSignals::HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : ending_signals) {
        sigaddset(&held, signal);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before_);
}

HeldSignals::~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

TemporaryFile::TemporaryFile(std::string pattern) : path_(std::move(pattern)) {
    const HeldSignals held; // so that none comes between making the file and noting its name
    descriptor_ = mkstemp(path_.data());
    temporary_path = descriptor_ < 0 ? nullptr : path_.c_str();
}

TemporaryFile::~TemporaryFile() {
    if (descriptor_ >= 0) {
        unlink(path());
    }
    temporary_path = nullptr;
}

MappingWatch::MappingWatch(const std::string& path, const void* start, std::size_t size)
    : start_(start) {
    const std::scoped_lock lock(watch_lock);
    watched_mappings[reinterpret_cast<std::uintptr_t>(start)] = {
        size, "pagoda: " + printable(path) + ": cannot read: the file shrank while it was open\n"};
}

MappingWatch::~MappingWatch() {
    const std::scoped_lock lock(watch_lock);
    watched_mappings.erase(reinterpret_cast<std::uintptr_t>(start_));
}

} // namespace pagoda
