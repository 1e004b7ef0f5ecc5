#include "support/control.hpp"

#include "support/memory.hpp"
#include "support/text.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <limits>
#include <mutex>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

namespace pagoda {
namespace {

void run_tasks(std::size_t count, unsigned jobs,
               const std::function<void(std::size_t index, std::size_t worker)>& task) {
    std::atomic<std::size_t> next{0};
    std::mutex failing;
    std::exception_ptr failure;
    const auto work = [&](std::size_t worker) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                task(index, worker);
            }
        } catch (...) {
            next = count;
            const std::scoped_lock lock(failing);
            failure = failure ? failure : std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < std::min<std::size_t>(jobs, count); ++i) {
            try {
                helpers.emplace_back(work, i);
            } catch (const std::system_error&) {
                break; // fewer threads do the same work
            }
        }
        work(0);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace

std::string describe(Stop reason) {
    switch (reason) {
    case Stop::out_of_time:
        return "the time limit ran out";
    case Stop::out_of_memory:
        return "the memory limit ran out";
    case Stop::interrupted:
        return "interrupted";
    case Stop::out_of_effort:
        break;
    }
    return "the default effort is spent; --time-limit gives the search longer";
}

std::optional<Stop> run_within_budget(const std::function<void()>& work) {
    try {
        work();
    } catch (const Stopped& stopped) {
        return stopped.reason;
    } catch (const std::bad_alloc&) {
        return Stop::out_of_memory;
    }
    return std::nullopt;
}

std::optional<Stop> Control::stopped() const {
    if (was_interrupted() || (is_cancelled && is_cancelled())) {
        return Stop::interrupted;
    }
    return deadline && Clock::now() >= *deadline ? std::optional(Stop::out_of_time) : std::nullopt;
}

void Control::check() const {
    if (const std::optional<Stop> reason = stopped()) {
        throw Stopped(*reason);
    }
    if (is_memory_spent()) {
        throw Stopped(Stop::out_of_memory);
    }
}

void Control::check_fits(std::size_t bytes) const {
    if (bytes > memory_limit) {
        throw Stopped(Stop::out_of_memory);
    }
}

Control Control::for_seconds(double seconds) const {
    Control part = *this;
    if (seconds < seconds_left()) {
        part.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                           std::chrono::duration<double>(seconds));
    }
    return part;
}

double Control::seconds_left() const {
    return deadline ? std::max(0.0, std::chrono::duration<double>(*deadline - Clock::now()).count())
                    : std::numeric_limits<double>::infinity();
}

void Control::progress(const std::string& line) const {
    static std::mutex drawing;
    static Clock::time_point next_draw;
    if (!shows_progress) {
        return;
    }
    const std::scoped_lock lock(drawing);
    if (Clock::now() >= next_draw) {
        next_draw = Clock::now() + std::chrono::milliseconds(100);
        // With wrapping off, a long line cannot scroll a narrow terminal.
        std::fputs(("\r\033[K\033[?7l" + printable(line) + "\033[?7h").c_str(), stderr);
    }
}

void Control::clear_progress() const {
    if (shows_progress) {
        std::fputs("\r\033[K", stderr);
    }
}

void Control::report(const std::string& line) const {
    check();
    progress(line);
}

void Control::share(std::size_t tasks,
                    const std::function<void(std::size_t, std::size_t)>& work) const {
    run_tasks(tasks, jobs, [&](std::size_t task, std::size_t worker) {
        check();
        work(task, worker);
    });
}

unsigned available_cores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return static_cast<unsigned>(CPU_COUNT(&allowed));
    }
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& task) {
    run_tasks(count, jobs, [&](std::size_t index, std::size_t) { task(index); });
}

} // namespace pagoda
