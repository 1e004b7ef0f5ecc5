#include "support/argument.hpp"

#include "support/text.hpp"

#include <filesystem>
#include <map>
#include <mutex>

namespace pagoda {
namespace {

constexpr std::string_view literal_prefix = "literal:";

} // namespace

Argument::Argument(const std::string& value, const std::optional<std::string>& folder)
    : text_(value) {
    if (value.starts_with(literal_prefix)) {
        text_.erase(0, literal_prefix.size());
    } else if (folder) {
        path_ = (std::filesystem::path(*folder) / value).string();
        std::error_code ignored;
        const std::filesystem::file_status status = std::filesystem::status(*path_, ignored);
        is_file_ = path_ == "-" || (exists(status) && !is_directory(status));
    }
}

Source Argument::open() const {
    static std::mutex reading;
    static std::map<std::string, Source> streams;
    if (!path_) {
        throw BadInput(in_quotes(text_) + " is not read as a file here");
    }
    std::error_code ignored;
    if (path_ != "-" && std::filesystem::is_regular_file(*path_, ignored)) {
        return Source::open(*path_);
    }
    const std::scoped_lock lock(reading);
    if (!streams.contains(*path_)) {
        streams.emplace(*path_, Source::open(*path_));
    }
    return streams.at(*path_);
}

void Argument::expect_one_meaning(const std::function<void(const Argument&)>& read) const {
    if (!is_file_ || text_ == "-" || text_.starts_with("./")) {
        return;
    }
    try {
        read(Argument(text_, std::nullopt));
    } catch (const BadInput&) {
        return;
    }
    throw BadInput(in_quotes(text_) + " has a meaning of its own, and is the name of a file too: " +
                   "write ./" + text_ + " for the file, or " + std::string(literal_prefix) + text_ +
                   " for the other");
}

} // namespace pagoda
