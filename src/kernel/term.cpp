#include "kernel/term.hpp"

#include "kernel/internal/term_mint.hpp"

#include <algorithm>
#include <cctype>

namespace pagoda {

using Node = Formula::Kind;

// Without this, a long sum would keep the closed form of each of its beginnings.
static Formula opening(Formula x) {
    return x.is(Node::plus, Node::minus) ? std::move(x).meaning({}) : x;
}

Term::Term(Formula tree, ClosedForm form, const std::vector<Term>& sources)
    : tree_(std::move(tree).meaning(std::move(form))) {
    for (const Term& source : sources) {
        for (const auto& [name, least] : source.domain_) {
            domain_[name] = std::max(domain_[name], least); // "no bound" is the smallest
        }
        premises_.insert(premises_.end(), source.premises_.begin(), source.premises_.end());
    }
}

Term::Term(const Q5& number) : Term(Node::value, number, {}) {}
Term Term::sigma() { return {Node::sigma, Q5::sigma(), {}}; }
Term Term::phi() { return {Node::phi, Q5::phi(), {}}; }

Term Term::variable(const std::string& name, std::optional<std::int64_t> least) {
    require(name.size() == 1 && std::isalpha(static_cast<unsigned char>(name[0])) != 0,
            "a variable is named by one letter");
    Term result({Node::name, {}, name}, ClosedForm::variable(name), {});
    result.domain_[name] = least;
    return result;
}

Term Term::value_of(const Fact& fact) {
    const std::optional<Q5> value = fact.statement().value();
    require(value.has_value(), "the fact has no value");
    return TermMint::resting_on(*value, fact);
}

Q5 Term::number() const {
    const std::optional<Q5> value = form().constant();
    if (!value) {
        throw Refusal("$" + written() + "$ is not a number");
    }
    return *value;
}

bool Term::is_nonnegative() const {
    ClosedForm shifted = form();
    for (const auto& [name, least] : domain_) {
        if (least) {
            shifted = shifted.substituted(name, ClosedForm::variable(name) + Q5(*least));
        } else if (form().mentions(name)) {
            return false;
        }
    }
    return shifted.has_positive_terms();
}

std::string Term::variable_name() const {
    require(tree_.kind == Node::name, "$" + written() + "$ is not a variable");
    return tree_.text;
}

// Frees this term from the variable `index`, which is about to take values from `least` upward.
Term Term::without(const Term& index, const Term& least) const {
    require(least.form().is_integer_linear(), "$" + least.written() + "$ may not be an integer");
    Term result = *this;
    const std::optional<std::int64_t> bound = result.domain_[index.variable_name()];
    require(!bound || (least - *bound).is_nonnegative(),
            "$" + least.written() + "$ may be outside the domain of $" + index.written() + "$");
    result.domain_.erase(index.variable_name());
    return result;
}

Term operator+(const Term& x, const Term& y) {
    return {{Node::plus, {opening(x.tree_), y.tree_}}, x.form() + y.form(), {x, y}};
}

Term operator-(const Term& x, const Term& y) {
    return {{Node::minus, {opening(x.tree_), y.tree_}}, x.form() - y.form(), {x, y}};
}

Term operator-(const Term& x) { return {{Node::negative, {x.tree_}}, x.form() * Q5(-1), {x}}; }

Term operator*(const Term& x, const Term& y) {
    return {{Node::times, {x.tree_, y.tree_}}, x.form() * y.form(), {x, y}};
}

Term operator/(const Term& x, const Term& y) {
    return {{Node::over, {x.tree_, y.tree_}}, x.form() * (1 / y.number()), {x, y}};
}

Term pow(const Term& base, const Term& exponent) {
    ClosedForm form;
    if (const std::optional<Q5> number = base.form().constant(); number && *number != 0) {
        form = ClosedForm::exponential(*number, exponent.form());
    } else {
        const Q5 whole = exponent.number();
        require(whole.is_integer() && whole.a().get_num().fits_uint_p(),
                "$" + base.written() + "$ has only whole powers");
        form = base.form().raised(static_cast<unsigned>(whole.a().get_num().get_ui()));
    }
    return {{Node::power, {base.tree_, exponent.tree_}}, form, {base, exponent}};
}

Term abs(const Term& x) {
    const Term size = x.is_nonnegative() ? x : -x;
    require(size.is_nonnegative(), "the sign of $" + x.written() + "$ is not known");
    return {{Node::absolute, {x.tree_}}, size.form(), {x}};
}

Term sum(const Term& index, const Term& first, const Term& last, const Term& body) {
    const std::string name = index.variable_name();
    const Term count = last - first + 1;
    require(!count.domain_.contains(name), "the limits of a sum mention its index");
    require(count.form().is_integer_linear() && count.is_nonnegative(),
            "the sum over $" + name + "$ may run backwards");
    const ClosedForm partial = body.form().antidifference(name);
    const ClosedForm form =
        partial.substituted(name, last.form() + Q5(1)) - partial.substituted(name, first.form());
    const Formula tree(Node::sum, {first.tree_, last.tree_, body.tree_}, name);
    return {tree, form, {body.without(index, first), count}};
}

Term series(const Term& index, const Term& first, const Term& body) {
    const std::string name = index.variable_name();
    require(!first.domain_.contains(name), "the limits of a sum mention its index");
    const ClosedForm form = body.form().series(name, first.form());
    const Formula tree(Node::sum, {first.tree_, Node::unbounded, body.tree_}, name);
    return {tree, form, {body.without(index, first), first}};
}

Term at(const Term& body, const Term& index, const Term& value) {
    const ClosedForm form = body.form().substituted(index.variable_name(), value.form());
    const Formula tree(Node::at, {body.tree_, value.tree_}, index.tree_.text);
    return {tree, form, {body.without(index, value), value}};
}

Term TermMint::shown(const Term& value, Formula tree, std::vector<Term> sources) {
    sources.insert(sources.begin(), value);
    return {std::move(tree), value.form(), sources};
}

Term TermMint::resting_on(Term term, const Fact& definition) {
    term.premises_.push_back(definition);
    return term;
}

} // namespace pagoda
