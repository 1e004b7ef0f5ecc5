// A Fact is a statement that a kernel rule has established. As in an LCF prover its constructor
// is private, so code outside the kernel can fail to prove something but cannot claim it.
#pragma once

#include "exact/errors.hpp"
#include "exact/q5.hpp"
#include "kernel/prose.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace pagoda {

struct Exposition;

/// What a fact says, as data. Anyone can build one; only a rule can make it a `Fact`.
struct Statement {
    Statement() = default;
    Statement(const Statement&) = default;
    Statement(Statement&&) = default;
    Statement& operator=(const Statement&) = default;
    Statement& operator=(Statement&&) = default;
    virtual ~Statement() = default;

    /// One sentence, with formulas between dollar signs: "$σ^{n} > 0$ for every integer $n$."
    virtual Prose sentence() const = 0;

    /// The exact number that the statement is about, if there is one.
    virtual std::optional<Q5> value() const { return std::nullopt; }

    /// A few words for the theorem's summary, such as "highest level: 4"; usually none.
    virtual std::string headline() const { return {}; }
};

/// How a fact falls short of a proof for all parameters. Whatever rests on it inherits both.
struct Caveats {
    void add_range(const Formula& range) {
        if (std::ranges::find(ranges, range) == ranges.end()) {
            ranges.push_back(range);
        }
    }

    std::vector<Formula> ranges;
    std::set<std::string> assumptions;
};

class Fact {
public:
    // Copy only: a moved-from fact would be a fact without a statement.
    Fact(const Fact&) = default;
    Fact& operator=(const Fact&) = default;
    ~Fact() = default;

    const Statement& statement() const { return *node_->statement; }
    /// Why it follows from its premises, in the markup of `Statement::sentence`.
    Prose reason() const { return node_->reason(); }
    const std::vector<Fact>& premises() const { return node_->premises; }
    const Caveats& caveats() const { return node_->caveats; }
    bool is_proved() const { return caveats().ranges.empty() && caveats().assumptions.empty(); }

    /// Adds the definitions and figures that help a reader with this step.
    void expound(Exposition& text) const { node_->expound(text); }

    /// The statement if it is of this kind, or null.
    template <class Kind> const Kind* as() const { return dynamic_cast<const Kind*>(&statement()); }

private:
    friend class Mint;
    struct Node {
        std::shared_ptr<const Statement> statement;
        std::function<Prose()> reason;
        std::function<void(Exposition&)> expound;
        std::vector<Fact> premises;
        Caveats caveats;
    };
    explicit Fact(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

    std::shared_ptr<const Node> node_;
};

/// A fact whose kind of statement is known, so that a rule can ask for the premise it needs.
template <class Kind> class FactOf : public Fact {
public:
    explicit FactOf(const Fact& fact) : Fact(fact) {
        require(as<Kind>() != nullptr, "a fact of another kind was given");
    }
    const Kind& operator*() const { return dynamic_cast<const Kind&>(statement()); }
    const Kind* operator->() const { return &**this; }
};

} // namespace pagoda
