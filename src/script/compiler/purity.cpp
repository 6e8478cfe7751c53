#include "base/spelling.hpp"
#include "script/compiler/passes.hpp"

namespace ark::script {
namespace {

// A pure function leaves no trace but its result. It may change only the lists and maps that it has made itself.
class PurityChecker {
public:
    PurityChecker(const Tree& tree, const Library& library, Mistakes& mistakes)
        : tree_(tree),
          library_(library),
          mistakes_(mistakes),
          checked_(tree.routines.size()),
          borrowed_(tree.variables.size()) {}

    void check(std::size_t root) {
        root_ = root;
        for (pending_ = {root}; !pending_.empty();) {
            routine_ = pending_.back();
            pending_.pop_back();
            if (checked_[routine_]) continue;
            checked_[routine_] = true;
            for (const NodeId id : tree_.routines[routine_].nodes) note_borrowing(tree_[id]);
            for (const NodeId id : tree_.routines[routine_].nodes) check(tree_[id]);
        }
    }

private:
    const Builtin& builtin_of(const Node& node) const { return library_[static_cast<std::size_t>(node.value)]; }

    bool is_new(const Node& value) const {
        return value.form == Form::list || value.form == Form::map ||
               (value.form == Form::builtin && builtin_of(value).effect == Effect::makes);
    }

    void note_borrowing(const Node& node) {
        if (!gives_value(node.form) || tree_[node.a].form != Form::variable) return;
        if (node.form != Form::assign || !is_new(tree_[node.b]))
            borrowed_[static_cast<std::size_t>(tree_[node.a].value)] = true;
    }

    void check_change(const Node& collection) {
        if (is_new(collection)) return;
        if (collection.form == Form::variable) {
            const Variable& variable = tree_.variable_of(collection);
            if (!variable.is_global && !variable.is_parameter && !borrowed_[static_cast<std::size_t>(collection.value)])
                return;
        }
        refuse(collection.at, "change a list or a map that it may not have made itself");
    }

    void check(const Node& node) {
        const Node& first = tree_[node.a];
        if (node.form == Form::call) {
            pending_.push_back(static_cast<std::size_t>(node.value));
        } else if (node.form == Form::builtin) {
            const Builtin& builtin = builtin_of(node);
            if (builtin.effect == Effect::changes) check_change(first);
            if (builtin.effect > Effect::changes) refuse(node.at, "call " + in_quotes(builtin.name));
        } else if (gives_value(node.form) && first.form == Form::index) {
            check_change(tree_[first.a]);
        } else if (gives_value(node.form) && first.form == Form::variable && tree_.variable_of(first).is_global) {
            refuse(first.at, "change the global " + in_quotes(tree_.symbols[tree_.variable_of(first).symbol]));
        }
    }

    void refuse(Offset at, const std::string& deed) {
        const auto name = [&](std::size_t index) {
            const Routine& routine = tree_.routines[index];
            return routine.hook ? in_quotes("on " + routine.hook->event.text)
                                : in_quotes(tree_.symbols[routine.name.symbol]);
        };
        mistakes_.add(at, name(root_) + " must be pure, so " +
                              (routine_ == root_ ? "it" : name(routine_) + ", which it calls,") + " cannot " + deed);
    }

    const Tree& tree_;
    const Library& library_;
    Mistakes& mistakes_;
    std::vector<bool> checked_;   // By routine.
    std::vector<bool> borrowed_;  // By variable: it may hold what was made elsewhere.
    std::vector<std::size_t> pending_;
    std::size_t root_ = 0;
    std::size_t routine_ = 0;
};

}  // namespace

void check_purity(const Tree& tree, const Library& library, Mistakes& mistakes) {
    PurityChecker checker(tree, library, mistakes);
    for (std::size_t index = 1; index < tree.routines.size(); ++index)
        if (tree.routines[index].must_be_pure) checker.check(index);
}

}  // namespace ark::script
