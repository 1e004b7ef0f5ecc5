#include "support/inputs.hpp"

#include <sys/stat.h>

#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace pagoda {
namespace {

struct Inputs {
    std::mutex mutex;
    std::map<std::pair<dev_t, ino_t>, bool> is_replaceable;
};

Inputs& inputs() {
    static Inputs instance;
    return instance;
}

/// Nothing if it was not read.
std::optional<bool> may_replace(const std::string& path) {
    const std::scoped_lock lock(inputs().mutex);
    const auto& known = inputs().is_replaceable;
    struct stat status{};
    const auto found =
        stat(path.c_str(), &status) == 0 ? known.find({status.st_dev, status.st_ino}) : known.end();
    return found == known.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

void note_input(int descriptor) {
    const std::scoped_lock lock(inputs().mutex);
    if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        inputs().is_replaceable.try_emplace({status.st_dev, status.st_ino}, false);
    }
}

bool is_input(const std::string& path) { return may_replace(path) == false; }

bool is_replaceable_input(const std::string& path) { return may_replace(path) == true; }

void allow_replacing(const std::string& path) {
    const std::scoped_lock lock(inputs().mutex);
    if (struct stat status{}; stat(path.c_str(), &status) == 0) {
        inputs().is_replaceable[{status.st_dev, status.st_ino}] = true;
    }
}

} // namespace pagoda
