#include "problem/verdict.hpp"

#include "support/shown_error.hpp"
#include "wording/core/boards.hpp"

#include <filesystem>

namespace pagoda {

Verdict Verdict::accepted(const Fact& fact, Proves proves) {
    require(fact.is_proved(), "the certificate leaves a step unproved");
    Verdict verdict(ExitCode::holds, std::nullopt);
    verdict.fact_ = fact;
    verdict.proves_ = proves;
    return verdict;
}

Verdict Verdict::of_exception() {
    try {
        throw;
    } catch (const MisplacedItem& item) {
        return rejected({item.what(), item.place, item.move});
    } catch (const Refusal& refusal) {
        return rejected({refusal.what()});
    } catch (const ShownError& error) {
        const auto* const placed = dynamic_cast<const FileError*>(&error);
        Verdict verdict = unreadable(placed != nullptr ? Error{placed->cause, placed->place}
                                                       : Error{error.what()});
        verdict.excerpt = error.excerpt;
        return verdict;
    } catch (const BadInput& error) {
        return unreadable({error.what()});
    } catch (const OutOfBudget& error) {
        return {ExitCode::undecided, Error{error.what()}};
    } catch (const std::bad_alloc&) {
        return {ExitCode::undecided, Error{"out of memory"}};
    } catch (const std::filesystem::filesystem_error& error) {
        return unreadable({error.path1().string() + ": " + error.code().message()});
    } catch (const std::exception& error) {
        return unreadable({std::string("internal error: ") + error.what()});
    }
}

std::string Verdict::sentence() const {
    return problem ? wording::sentence(fact(), problem->name) : fact().statement().sentence();
}

void Verdict::hold_strictly(bool needs_goal) {
    const bool is_play = tally && (!is_accepted() || proves_ == Proves::reachable);
    Verdict strict = unreadable({});
    if (is_play && !ignored.empty()) {
        strict.error = {
            "--strict allows no ignored line, and this one was neither played nor checked",
            {ignored[0], 1}};
    } else if (is_play && needs_goal && !has_goal) {
        strict.error = {"--strict asks for a goal: give --level, --target or --finish"};
    } else if (is_accepted() && has_chosen_start) {
        strict.error = {"--strict does not let the file choose its own start: give it with " +
                        std::string(problem ? "--vacate, --army or --start" : "--start")};
    } else {
        return;
    }
    strict.ignored = std::move(ignored);
    strict.record = std::move(record);
    *this = std::move(strict);
}

void Verdict::set_setting(std::shared_ptr<const Problem> judged) {
    problem = std::move(judged);
    board = problem->board.without_region().name();
    if (const auto& own = problem->board.region()) {
        region = own->text(problem->board.dimension(), true);
    }
    rules = problem->rules.names();
    append(notes, wording::name_warnings(problem->board));
}

} // namespace pagoda
