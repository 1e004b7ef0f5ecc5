// What a claim says of one problem, and where its evidence is. It is data: a theorem file and a
// module in C++ make the same value, and the runner, `solve`, `coq` and `report` all read it.
#pragma once

#include "games/evidence.hpp"
#include "problem/request.hpp"
#include "problem/verdict.hpp"
#include "support/argument.hpp"

#include <map>

namespace pagoda {

struct CertificateFile {
    Source open(const Evidence& evidence) const;
    /// Of a user's file.
    bool is_missing() const;

    std::string path;
    /// The theorem file that names it, and where. Without one it is a shipped certificate.
    std::string named_in = {};
    Place place = {};
};

/// A figure is from `least` to `most`, which are usually the same.
struct Figure {
    Figure(std::size_t exactly) : least(exactly), most(exactly) {}
    Figure(std::size_t least, std::size_t most) : least(least), most(most) {}

    std::string text() const;

    std::size_t least;
    std::size_t most;
};

/// The names of the figures of a play, and what each counts.
const std::map<std::string, std::size_t Tally::*>& figure_names();

struct Posed {
    enum class Says : std::uint8_t {
        reachable,
        impossible,
        minimal, ///< it is reachable, and by no smaller army
        highest  ///< its level is reachable, and the next is not
    };
    /// The problem may be only the first of a family, which the kernel rules out at once.
    enum class Extent : std::uint8_t { one, every_dimension, every_triangle };

    /// These take the shipped certificates.
    static Posed reachable(const Problem& problem, const std::string& play);
    static Posed impossible(const Problem& problem);
    /// Level 3n − 1 of orthogonal:n, for every n ≥ 1.
    static Posed in_every_dimension(const MoveRules& rules);
    /// The apex of triangular:l, for every l ≥ `lowest_lost_apex`.
    static Posed on_every_triangle(const MoveRules& rules);
    static constexpr Coord lowest_lost_apex = 7;

    Posed with(const std::string& name, Figure figure) const;

    /// The kernel's fact, or else `Refusal`. Nothing is searched for.
    Fact established(const Evidence& evidence) const;
    /// `FileError` if a file that it names is not there.
    void expect_files() const;

    /// What the file `bound` must show, or else the weight.
    CheckRequest bound_request() const;
    /// Each refuses unless the source is all that is asked of that file.
    Verdict play_verdict(const Source& source) const;
    Verdict bound_verdict(const Source& source) const;
    /// A sentence on the moves and the end of the play, if anything is claimed of those.
    std::string ending() const;

    Says says = Says::reachable;
    CheckRequest request = {};
    std::optional<CertificateFile> play = {};
    /// The refutation, of the problem or of the next level, or the lower bound. Without a
    /// refutation the weight is tried, and without a lower bound `play` must hold one.
    std::optional<CertificateFile> bound = {};
    std::optional<Argument> weight = {}; ///< in place of σ^distance
    std::map<std::string, Figure> figures = {};
    bool ends_stuck = false;
    Extent extent = Extent::one;
    std::string values = {}; ///< which case of a "for" it is, such as "n = 3"
    std::string advice = {}; ///< what to do if the weight is not enough
};

} // namespace pagoda
