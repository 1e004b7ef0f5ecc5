#include "coq/folder.hpp"

#include "support/inputs.hpp"
#include "support/source.hpp"
#include "support/text.hpp"
#include "support/write_file.hpp"

#include <filesystem>
#include <optional>
#include <set>

namespace pagoda::coq {
namespace {

namespace fs = std::filesystem;

/// Has a `receipt` on a line for each file as it was written.
constexpr const char* receipts_name = ".pagoda";

std::string receipt(const std::string& name, std::string_view text) {
    return std::to_string(std::hash<std::string_view>()(text)) + " " + name;
}

std::optional<std::string> contents_of(const fs::path& path) {
    if (!fs::exists(fs::symlink_status(path))) {
        return std::nullopt;
    }
    std::string text(Source::open(path.string()).text());
    allow_replacing(path.string()); // it was read only to be compared
    return text;
}

void write_receipts(const fs::path& folder, const std::set<std::string>& receipts) {
    write_file((folder / receipts_name).string(),
               join({receipts.begin(), receipts.end()}, "\n") + "\n");
}

void prepare_folder(const fs::path& folder) {
    if (fs::exists(folder) && !fs::is_directory(folder)) {
        throw BadInput(folder.string() + " is a file, and a Coq project is a folder");
    }
    fs::create_directories(folder);
    if (!fs::is_empty(folder) && !fs::exists(folder / receipts_name)) {
        throw BadInput(folder.string() +
                       " holds files that pagoda did not write; give a new or empty folder");
    }
}

void update(const fs::path& folder, const std::map<std::string, std::string>& files) {
    prepare_folder(folder);
    const std::vector<std::string> lines =
        split(trim(contents_of(folder / receipts_name).value_or("")), '\n');
    const std::set<std::string> earlier(lines.begin(), lines.end());
    std::set<std::string> receipts;
    std::vector<std::string> outdated; // the others keep their time, so that make passes them by
    std::vector<std::string> edited;
    for (const auto& [name, text] : files) {
        receipts.insert(receipt(name, text));
        if (const auto present = contents_of(folder / name); present != text) {
            (!present || earlier.contains(receipt(name, *present)) ? outdated : edited)
                .push_back(name);
        }
    }
    if (!edited.empty()) {
        throw BadInput(folder.string() + " was not changed, as that would lose your work in " +
                       join(edited, ", ") + "; move that away, or give another folder");
    }
    std::set<std::string> both = earlier; // so that a run that is cut short can be repeated
    both.insert(receipts.begin(), receipts.end());
    write_receipts(folder, both);
    for (const std::string& name : outdated) {
        write_file((folder / name).string(), files.at(name));
    }
    for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
        const std::string name = path.filename().string();
        if (path.extension() == ".v" && !files.contains(name) && fs::is_regular_file(path) &&
            earlier.contains(receipt(name, *contents_of(path)))) {
            fs::remove(path);
        }
    }
    write_receipts(folder, receipts);
}

} // namespace

void update_folder(const std::string& folder, const std::map<std::string, std::string>& files) {
    try {
        update(folder, files);
    } catch (const fs::filesystem_error& error) {
        throw BadInput("cannot write the folder " + folder + ": " + error.code().message());
    }
}

} // namespace pagoda::coq
