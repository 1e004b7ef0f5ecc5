#include "tests/fuzz/targets.hpp"

#include "problem/certificate.hpp"
#include "problem/verdict_text.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <filesystem>

namespace pagoda::fuzz {
namespace {

void examine_wording(const Verdict& verdict) {
    const bool is_accepted = verdict.is_accepted();
    ensure(is_accepted != verdict.error.has_value(), "a verdict is accepted or has an error");
    if (verdict.error) {
        const std::string& message = verdict.error->message;
        ensure(!message.starts_with("internal error") && message != "out of memory", message);
    }
    const Source json = Source::of_text("verdict", verdict_json("input", verdict, 0));
    ensure(succeeds([&] { JsonView::parse(json); }), "the verdict is not JSON");
    for (const std::string& line : split(uncoloured(verdict_text("input", verdict, 0)), '\n')) {
        ensure(printable(line) == line, "not safe for a terminal: " + printable(line));
    }
}

void examine_accepted_play(const Record& record) {
    if (record.play.jumps.empty()) {
        return;
    }
    std::string text;
    if (!succeeds([&] { text = write_certificate(record.problem, record.play); })) {
        return;
    }
    const Verdict again = check_source(Source::of_text("written", text), {}).at(0);
    ensure(again.is_accepted(),
           "an accepted play fails once written: " + verdict_text("written", again, 0));
}

} // namespace

Target target_named(const std::string& name) {
    const std::map<std::string, Target> targets{{"certificate", certificate_target},
                                                {"move_list", move_list_target},
                                                {"board", board_target},
                                                {"formula", formula_target},
                                                {"theorem", theorem_target}};
    ensure(targets.contains(name), "there is no fuzz target " + in_quotes(name));
    return targets.at(name);
}

void ensure(bool condition, const std::string& what) {
    if (!condition) {
        throw std::logic_error(what);
    }
}

bool succeeds(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Refusal&) {
        return false;
    } catch (const BadInput&) {
        return false;
    } catch (const OutOfBudget&) {
        return false;
    }
}

std::pair<std::vector<std::string>, std::string_view> split_heading(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    return {split(bytes.substr(0, end), ' '), bytes.substr(std::min(end + 1, bytes.size()))};
}

bool names_no_file(const std::string& value) {
    std::error_code ignored;
    return value != "-" && value.find_first_of("/.") == std::string::npos &&
           !std::filesystem::exists(value, ignored);
}

std::vector<Verdict> examined_verdicts(const Source& source, CheckRequest request) {
    // A certificate may ask for a search, which is meant to last until it is stopped.
    request.control.deadline = Control::Clock::now() + std::chrono::milliseconds(200);
    request.control.memory_limit = std::size_t{64} << 20U;
    request.keeps_play = true;
    const std::vector<Verdict> verdicts = check_source(source, request);
    ensure(!verdicts.empty(), "there is no verdict");
    for (const Verdict& verdict : verdicts) {
        examine_wording(verdict);
        if (verdict.record && verdict.is_accepted()) {
            examine_accepted_play(*verdict.record);
        }
    }
    return verdicts;
}

} // namespace pagoda::fuzz
