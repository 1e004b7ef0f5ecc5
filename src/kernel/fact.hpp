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

/// What a fact says. Its data is a plain struct, which `Fact::as` finds: anyone can build one, and
/// only a rule can make it a `Fact`.
class Statement {
public:
    virtual ~Statement() = default;

    /// One sentence, with formulas between dollar signs: "$σ^{n} > 0$ for every integer $n$."
    virtual Prose sentence() const = 0;

    /// The exact number that the statement is about, if there is one.
    virtual std::optional<Q5> value() const = 0;

    /// A few words for the theorem's summary, such as "highest level: 4"; usually none.
    virtual std::string headline() const = 0;

private:
    friend class Fact;
    virtual Prose reason() const = 0;
    virtual void expound(Exposition& text) const = 0;
};

/// How a fact falls short of a proof for all parameters. Whatever rests on it inherits both.
struct Caveats {
    void add_range(const Formula& range) {
        if (std::ranges::find(ranges, range) == ranges.end()) {
            ranges.push_back(range);
        }
    }
    void add(const Caveats& more) {
        std::ranges::for_each(more.ranges, [&](const Formula& range) { add_range(range); });
        assumptions.insert(more.assumptions.begin(), more.assumptions.end());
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
    Prose reason() const { return statement().reason(); }
    const std::vector<Fact>& premises() const { return node_->premises; }
    const Caveats& caveats() const { return node_->caveats; }
    bool is_proved() const { return caveats().ranges.empty() && caveats().assumptions.empty(); }

    /// Adds the definitions and figures that help a reader with this step.
    void expound(Exposition& text) const { statement().expound(text); }

    /// The statement if it is of this kind, or null.
    template <class Kind> const Kind* as() const { return dynamic_cast<const Kind*>(&statement()); }

private:
    friend class Mint;
    struct Node {
        std::shared_ptr<const Statement> statement;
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
