#include "coq/checker.hpp"

#include "coq/claims.hpp"
#include "coq/project.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace pagoda::coq {
namespace {

namespace fs = std::filesystem;

using Results = std::vector<ClaimResult*>;

constexpr std::size_t most_quoted_lines = 12;

class TemporaryFolder {
public:
    TemporaryFolder() {
        std::error_code fault;
        path_ = fs::temp_directory_path(fault) / "pagoda-coq-XXXXXX";
        if (fault || mkdtemp(path_.data()) == nullptr) {
            throw BadInput(
                "cannot make a temporary folder for Coq; set TMPDIR, or give --coq-project");
        }
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

/// Those that Coq cannot take are struck off the list.
Project project_of(Results& results, const Evidence& evidence) {
    Project project;
    std::erase_if(results, [&](const ClaimResult* result) {
        try {
            add_claim(project, result->claim, evidence);
            return false;
        } catch (const Unsupported&) {
            return true;
        }
    });
    return project;
}

/// Whether Coq has judged a file that was written from the claims. An error in the library, or a
/// lack of memory, is no verdict on them.
bool is_refusal(const std::string& complaint) {
    const auto is_in = [&](const char* file) {
        return complaint.starts_with(std::string("File \"./") + file);
    };
    const auto says = [&](const char* words) { return complaint.find(words) != std::string::npos; };
    return std::ranges::any_of(std::array{"Part", "Terms.v", "Proofs.v", "Statements.v"}, is_in) &&
           says("Error:") && !says("Out of memory") && !says("Stack overflow");
}

struct Checker {
    const CheckerSettings& settings;
    std::string folder;

    /// The caller's MAKEFLAGS could have make skip a file, or ignore an error.
    bool make(const std::string& argument,
              const std::function<void(const std::string&)>& take_line = {}) const {
        return run_process({"env", "MAKEFLAGS=", "make", "--no-print-directory",
                            "--directory=" + folder, "--jobs=" + std::to_string(settings.jobs),
                            argument},
                           take_line);
    }

    /// Coq's words if it refuses any theorem of these claims, or else nothing.
    std::optional<std::string> refusal(const Project& project, const Results& results) const {
        project.write(folder);
        const std::string success =
            fmt::format("Proved with no axiom: {0} of {0}.", project.theorems());
        std::size_t files = 0;
        make("--dry-run",
             [&](const std::string& line) { files += line.starts_with("echo coqc ") ? 1U : 0U; });
        std::size_t begun = 0;
        bool is_proved = false;
        std::vector<std::string> complaints;
        const bool has_ended_well = make("all", [&](const std::string& line) {
            if (line.starts_with("coqc ")) {
                settings.progress(fmt::format("Coq, {}: file {} of {}, {}",
                                              counted(results.size(), "claim"), ++begun, files,
                                              line.substr(line.find(' ') + 1)));
            } else if (line == success) {
                is_proved = true;
            } else if (!line.starts_with("Closed under") && complaints.size() < most_quoted_lines) {
                complaints.emplace_back(trim(line));
            }
        });
        if (has_ended_well && is_proved) {
            return std::nullopt;
        }
        const std::string complaint = join(complaints, " ");
        if (!is_refusal(complaint)) {
            throw BadInput("Coq could not check the claims (it is tested with Coq 8.16): " +
                           complaint);
        }
        return complaint.substr(0, complaint.find(" make: "));
    }

    /// Claims share files, so a refusal is traced by halving them.
    void judge(const Project& project, const Results& results) const {
        const std::optional<std::string> words = refusal(project, results);
        if (!words) {
            for (ClaimResult* result : results) {
                result->confirm(states_all_of(result->claim));
            }
        } else if (results.size() == 1) {
            results[0]->status = Status::failed;
            results[0]->error = "Coq refuses it. " + *words;
        } else {
            const auto middle = results.begin() + (std::ssize(results) / 2);
            for (Results half :
                 {Results(results.begin(), middle), Results(middle, results.end())}) {
                judge(project_of(half, settings.evidence), half);
            }
            project.write(folder); // the user may keep it
        }
    }
};

} // namespace

SecondChecker checker(CheckerSettings settings) {
    for (const auto& [program, package] : {std::pair{"coqc", "coq"}, {"make", "make"}}) {
        if (!run_process({program, "--version"})) {
            throw BadInput(fmt::format("--coq needs the program {}; install the package {}",
                                       program, package));
        }
    }
    return [settings = std::move(settings)](Results results) {
        const Project project = project_of(results, settings.evidence);
        if (results.empty()) {
            return;
        }
        std::optional<TemporaryFolder> temporary;
        const Checker checker{settings,
                              settings.folder ? *settings.folder : temporary.emplace().path()};
        project.write(checker.folder);
        checker.make("clean"); // what an earlier run compiled counts for nothing
        checker.judge(project, results);
    };
}

} // namespace pagoda::coq
