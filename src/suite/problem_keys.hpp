// The keys of a claim about a board: the problem, what is said of it, and the files that show it.
#pragma once

#include "games/flags.hpp"
#include "suite/posed.hpp"
#include "suite/scope.hpp"

namespace pagoda {

class ProblemKeys {
public:
    /// Tells `keys` of all that it knows.
    static void take_all(Keys& keys);

    /// Without `is_built_in`, paths are relative to the theorem's file.
    ProblemKeys(Keys& keys, const Scope& scope, bool is_built_in);

    /// The case for these values of the variables.
    Posed at(const Values& values) const;

    Posed::Says says() const { return says_; }
    bool is_question() const { return is_question_; }
    bool ends_stuck() const { return ends_stuck_; }
    /// By their keys. Only "target" may have several.
    const std::map<std::string, std::vector<Template>>& texts() const { return texts_; }

private:
    void read_expectation();
    void expect_evidence() const;
    void add_template(const Scope& scope, const std::string& key, const std::string& text);

    std::optional<std::string> folder() const;
    std::string beside(const std::string& path) const;
    void expect_beside(const std::string& key, const std::string& value) const;
    std::optional<std::string> text(const std::string& key, const Values& values) const;
    std::optional<CertificateFile> file(const std::string& key, const Values& values) const;
    Figure figure(const std::string& key, const Values& values) const;
    ProblemFlags flags(const Values& values) const;
    void resolve_problem(Posed& posed, const ProblemFlags& typed, const Values& values) const;

    Keys& keys_;
    bool is_built_in_;
    std::vector<std::string> flag_keys_;
    FlagValues reading_;
    std::map<std::string, std::vector<Template>> texts_;
    Posed::Says says_ = Posed::Says::reachable;
    bool is_question_ = false;
    bool ends_stuck_ = false;
};

/// What the keys say, in words. `first` is any one of its cases.
Prose problem_sentence(const ProblemKeys& problem, const Scope& scope, const Posed& first);

} // namespace pagoda
