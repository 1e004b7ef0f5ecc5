#include "cli/limit_flags.hpp"

#include "support/memory.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <charconv>

namespace pagoda {
namespace {

Flag jobs_flag() { return {"-j,--jobs", "N", "Threads to use (default: one for each core)"}; }

unsigned thread_count(const FlagValues& given) {
    return static_cast<unsigned>(given.count("--jobs", 1024).value_or(available_cores()));
}

/// A positive decimal number, times the unit that follows it.
double parse_quantity(const std::string& text, const std::map<std::string, double>& units,
                      double most, const std::string& complaint) {
    double number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number, std::chars_format::fixed);
    const auto unit = units.find(lower_case({stop, end}));
    if (error != std::errc() || unit == units.end() ||
        !(number > 0 && number * unit->second <= most)) {
        throw BadInput(complaint + ", not " + in_quotes(text));
    }
    return number * unit->second;
}

std::size_t parse_bytes(const std::string& text) {
    std::map<std::string, double> units{{"", 1 << 20}, {"b", 1}};
    double size = 1;
    for (const std::string prefix : {"k", "m", "g", "t"}) {
        size *= 1024;
        units[prefix] = units[prefix + "b"] = units[prefix + "ib"] = size;
    }
    return static_cast<std::size_t>(parse_quantity(
        text, units, 1e18, "--memory-limit takes a positive size such as 500M or 2G"));
}

} // namespace

Flag seconds_flag(const std::string& name, const std::string& help) {
    return {name, "SECONDS", help + "; also 10m or 2h"};
}

std::optional<double> seconds_of(const FlagValues& given, const std::string& name) {
    if (!given.has(name)) {
        return std::nullopt;
    }
    return parse_quantity(*given.text(name),
                          {{"", 1}, {"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}}, 1e9,
                          name + " takes a positive time such as 30, 0.5, 10m or 2h");
}

Flags runner_flags() {
    return {jobs_flag(),
            {"--deep", "", "Run the slow claims too"},
            {"--certificates", "DIR",
             "Read the evidence from a copy of certificates/, not the built-in one"}};
}

RunSettings run_settings(const FlagValues& given) {
    const std::optional<std::string> folder = given.text("--certificates");
    return {folder ? Evidence(*folder) : Evidence(), thread_count(given), given.has("--deep")};
}

Flags limit_flags() {
    return {
        seconds_flag("--time-limit", "Give up after this long"),
        {"--memory-limit", "SIZE", "Such as 500M or 2G; a bare number is megabytes (default: 4G)"}};
}

Flags search_flags() {
    Flags all = limit_flags();
    all.push_back(jobs_flag());
    all.push_back({"--seed", "N", "Seed of the random choices (default: 1)"});
    return all;
}

Control start_limits(const FlagValues& given) {
    const std::optional<double> seconds = seconds_of(given, "--time-limit");
    Control control = seconds ? Control().for_seconds(*seconds) : Control();
    if (const auto size = given.text("--memory-limit")) {
        control.memory_limit = parse_bytes(*size);
    }
    if (const auto seed = given.number("--seed", 0, INT64_MAX)) {
        control.seed = static_cast<std::uint64_t>(*seed);
    }
    control.jobs = thread_count(given);
    control.shows_progress = is_decorated(STDERR_FILENO);
    limit_memory(control.memory_limit);
    return control;
}

Control start_search(const FlagValues& given) {
    catch_interrupts();
    return start_limits(given);
}

} // namespace pagoda
