// The budget of a search, its line of progress, and the reasons why it may stop.
#pragma once

#include "exact/errors.hpp"
#include "exact/polling.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace pagoda {

enum class Stop : std::uint8_t { out_of_time, out_of_memory, interrupted, out_of_effort };

/// A clause, such as "the time limit ran out".
std::string describe(Stop reason);

class Stopped : public OutOfBudget {
public:
    explicit Stopped(Stop reason) : OutOfBudget(describe(reason)), reason(reason) {}

    Stop reason;
};

/// Why the work was cut short, if it was. A failed allocation counts as the memory limit.
std::optional<Stop> run_within_budget(const std::function<void()>& work);

/// Safe to share between threads.
struct Control {
    using Clock = std::chrono::steady_clock;

    std::optional<Clock::time_point> deadline;
    /// In bytes. Searches plan by it, and `limit_memory` holds the process to it.
    std::size_t memory_limit = std::size_t{4} << 30U;
    unsigned jobs = 1;
    std::uint64_t seed = 1;
    bool shows_progress = false;
    /// If set, it is asked at each poll whether the work is still wanted.
    std::function<bool()> is_cancelled;

    /// Set once the deadline has passed, the user has pressed Ctrl-C or the work is cancelled.
    std::optional<Stop> stopped() const;
    bool should_stop() const { return stopped().has_value(); }
    /// Throws `Stopped` if `should_stop`, or if the process has passed its memory limit.
    void check() const;
    /// While the result lives, readers and the kernel `check` too, on this thread.
    [[nodiscard]] Polling polling() const {
        return Polling([this] { check(); });
    }
    /// Throws `Stopped` if a search that needs this much, by its own estimate, would not fit.
    void check_fits(std::size_t bytes) const;
    /// The same budget, with a deadline at most this far off.
    Control for_seconds(double seconds) const;
    /// Infinite if there is no deadline.
    double seconds_left() const;
    /// Replaces the progress line, at most ten times a second.
    void progress(const std::string& line) const;
    void clear_progress() const;
    /// Checks, and shows a line of progress.
    void report(const std::string& line) const;

    /// Runs the tasks in order on up to `jobs` threads, and checks before each. A worker is one of
    /// those threads, from 0.
    void share(std::size_t tasks,
               const std::function<void(std::size_t task, std::size_t worker)>& work) const;
};

/// From now on Ctrl-C and SIGTERM ask searches to stop; a second Ctrl-C ends the program.
void catch_interrupts();
bool was_interrupted();

/// Those that this process may run on.
unsigned available_cores();

/// Calls `task` for each index below `count`, on up to `jobs` threads. The first exception
/// cancels the tasks not yet begun, and is thrown again here.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& task);

} // namespace pagoda
