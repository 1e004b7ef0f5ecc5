// A Coq project: the library, the theorems, and the certificates that prove them.
//
//   Statements.v  the theorems, and the boards and starts that they name; for people to read
//   Terms.v       those boards and starts again, for the proofs
//   Part1.v, ...  a lemma for each certificate, in files that make can compile side by side
//   Proofs.v      the theorems, from the lemmas
//
// Nothing here is trusted. Whatever it writes, Coq proves what Statements.v says or fails.
#pragma once

#include "coq/syntax.hpp"
#include "exact/errors.hpp"
#include "support/embedded.hpp"

#include <functional>
#include <set>

namespace pagoda {
std::vector<EmbeddedFile> embedded_coq_library();
}

namespace pagoda::coq {

struct Proved {
    std::string statement;
    std::string proof;            ///< a term
    std::string definitions = {}; ///< the library's file that defines its words, beside Game.v
};

/// Both at once.
Proved conjunction(const Proved& one, const Proved& other);

/// The error for a certificate that no checker of the library takes.
struct Unsupported : BadInput {
    explicit Unsupported(const std::string& what) : BadInput("Coq cannot yet take " + what) {}
};

class Project {
public:
    /// A name for `body` in Statements.v: `stem`, with a number if that is taken.
    std::string define(const std::string& stem, const std::string& body);
    /// Makes a file of the library available to the proofs.
    void use(const std::string& file) { add_once(imports_, file); }
    /// The term for a theorem in a file of the library, none of whose other names come into view.
    std::string from_library(const std::string& file, const std::string& name);

    /// A lemma with these tactics for its proof. The same one is not added twice.
    Proved lemma(const std::string& statement, const Data& data, const std::string& tactics);
    /// A lemma whose proof is the soundness `theorem` of the checker in `file`, and a run of it.
    Proved checked(const std::string& file, const std::string& statement, const Data& data,
                   const std::string& theorem);

    /// If `work` throws, the definitions, lemmas and imports that it added are taken out again.
    void all_or_nothing(const std::function<void()>& work);

    /// Adds a theorem to Statements.v, and returns its name: `stem`, with a number if need be.
    std::string state(const std::string& stem, const Proved& theorem);
    std::size_t theorems() const { return names_.size() - definitions_.size(); }

    /// Creates the folder, or brings an earlier project in it up to date; see `update_folder`.
    void write(const std::string& folder) const;

private:
    struct Definition {
        std::string name;
        std::string body;
        std::string text() const {
            return wrapped("\nDefinition " + name + " :=\n  " + body + ".\n");
        }
    };

    std::string unused_name(const std::string& stem);

    std::vector<std::string> imports_{"Balance"};
    std::set<std::string> required_; ///< files that are loaded, and not imported
    std::set<std::string> games_;    ///< the files of definitions that the theorems use
    std::set<std::string> names_;
    std::vector<Definition> definitions_;
    std::vector<std::string> lemmas_; ///< the text of each module
    std::string proofs_;
    std::string statements_; ///< the definitions too, each before its first theorem
};

} // namespace pagoda::coq
