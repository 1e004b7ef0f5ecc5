// The report's links to its own claims and to its bibliography.
#pragma once

#include "suite/runner.hpp"

#include <set>
#include <string>

namespace pagoda::page {

class ReportLinks {
public:
    explicit ReportLinks(const RunResult& run);

    /// A link to the claim, or just its id if the run does not hold it.
    std::string claim(const std::string& id) const;
    /// A remark on a claim, typeset, with links to the claims that correct it or that it repeats.
    std::string remark(const Prose& markup, const Claim& about) const;
    /// The claim's source with a link to each known work, and a link to the claim.
    std::string byline(const Claim& claim) const;
    /// A list item for each work that the run cites.
    std::string bibliography() const;

private:
    struct Work {
        std::string short_name; ///< as a claim's source has it
        std::string citation;   ///< in HTML
    };

    std::set<std::string> ids_;
    std::vector<Work> cited_;
};

} // namespace pagoda::page
