#include <bitset>

#include "base/spelling.hpp"
#include "script/compiler/passes.hpp"

namespace ark::script {
namespace {

class PathChecker {
public:
    PathChecker(Tree& tree, Routine& routine, Mistakes& mistakes)
        : tree_(tree), routine_(routine), mistakes_(mistakes), is_top_(&routine == tree.routines.data()) {}

    void check() {
        statements(routine_.body);
        if (!given_[unreachable]) routine_.result |= type::nothing;
    }

private:
    // The registers that have a value on every way here. Where no way leads, all bits are set, even the last.
    using Given = std::bitset<256>;
    static constexpr std::size_t unreachable = 255;

    struct Loop {
        Offset end;
        Given at_breaks = Given().set();
    };

    void statements(NodeId chain) {
        for (NodeId id = chain; id != 0; id = tree_[id].next) statement(tree_[id]);
    }

    void statement(Node& node) {
        switch (node.form) {
            case Form::assign:
                reads(node.b);
                if (tree_[node.a].form == Form::variable) give(tree_[node.a]);
                else reads(node.a);
                break;
            case Form::if_: branches(node.a); break;
            case Form::while_:
            case Form::count:
            case Form::each: loop(node); break;
            case Form::break_:
            case Form::continue_: leave_round(node); break;
            case Form::return_:
                if (is_top_ && node.a != 0) mistakes_.add(node.at, "only a function can return a value");
                if (node.a == 0) routine_.result |= type::nothing;
                reads(node.a);
                given_.set();
                break;
            default: reads(node.a);
        }
    }

    void branches(NodeId chain) {
        Given after = Given().set();
        bool has_else = false;
        for (NodeId id = chain; id != 0; id = tree_[id].next) {
            reads(tree_[id].a);
            has_else = tree_[id].a == 0;
            const Given before = given_;
            statements(tree_[id].b);
            after &= std::exchange(given_, before);
        }
        given_ = has_else ? after : after & given_;
    }

    void loop(const Node& node) {
        const Node& head = tree_[node.a];
        if (node.form != Form::while_) reads(head.next);
        loops_.push_back({static_cast<Offset>(node.value)});
        if (node.form == Form::while_) reads(node.a);
        if (node.form == Form::count) give(head);
        const bool is_endless = node.form == Form::while_ && head.form == Form::boolean && head.value != 0;
        const Given skipped = is_endless ? Given().set() : given_;
        if (node.form == Form::each) give(head);
        statements(node.b);
        given_ = skipped & loops_.back().at_breaks;
        loops_.pop_back();
    }

    void leave_round(const Node& node) {
        if (loops_.empty())
            return mistakes_.add(
                node.at, in_quotes(node.form == Form::break_ ? "break" : "continue") + " belongs inside a loop");
        if (node.form == Form::break_) loops_.back().at_breaks &= given_;
        given_.set();
    }

    void give(const Node& node) {
        if (node.form != Form::variable) return;
        const Variable& variable = tree_.variable_of(node);
        if (!variable.is_global && variable.place < unreachable) given_[variable.place] = true;
    }

    void reads(NodeId chain) {
        for (NodeId id = chain; id != 0; id = tree_[id].next) {
            Node& node = tree_[id];
            if (node.form == Form::variable) read(node);
            if (node.a != 0) reads(node.a);
            if (node.b != 0) reads(node.b);
        }
    }

    void read(Node& node) {
        Variable& variable = tree_.variable_of(node);
        if (variable.is_parameter || variable.is_set_by_functions) return;
        if (!variable.is_global) {
            if (variable.place >= unreachable || given_[variable.place]) return;
            node.may_lack_value = variable.starts_cleared = true;
        }
        // A function may be called at any time, and a loop may bring a value round from further down.
        const Offset latest = variable.is_global && !is_top_ ? ~Offset{0} - 1
                              : loops_.empty()               ? node.at
                                                             : loops_.front().end;
        if (variable.first_value > latest && !mistakes_.full()) mistakes_.add(node.at, used_early(variable));
    }

    bool has_namesake(const std::vector<std::uint32_t>& others, const Variable& variable) const {
        return std::ranges::any_of(others,
                                   [&](auto index) { return tree_.variables[index].symbol == variable.symbol; });
    }

    std::string used_early(const Variable& variable) const {
        const std::string name(tree_.symbols[variable.symbol]);
        const bool hides_global =
            !is_top_ && !variable.is_global &&
            (has_namesake(tree_.globals, variable) || has_namesake(tree_.routines.front().registers, variable));
        return in_quotes(name) + " is used before it has a value" +
               (hides_global ? "; to change the one outside this function, write \"global " + name + '"' : "");
    }

    Tree& tree_;
    Routine& routine_;
    Mistakes& mistakes_;
    bool is_top_;
    Given given_;
    std::vector<Loop> loops_;
};

}  // namespace

void check_paths(Tree& tree, Mistakes& mistakes) {
    for (Routine& routine : tree.routines) PathChecker(tree, routine, mistakes).check();
}

}  // namespace ark::script
