// Brings a folder of generated files up to date, and leaves the user's work in it alone.
#pragma once

#include <map>
#include <string>

namespace pagoda::coq {

/// Writes the files, by name, and removes those of an earlier call that are no longer among them.
/// `BadInput`, with nothing changed, if that would replace what the user wrote or edited.
void update_folder(const std::string& folder, const std::map<std::string, std::string>& files);

} // namespace pagoda::coq
