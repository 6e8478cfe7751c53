#include "base/spelling.hpp"
#include "script/compiler/passes.hpp"

namespace ark::script {
namespace {

// A variable may hold whatever is given to it anywhere, so only what is wrong on every way is reported.
class TypeChecker {
public:
    TypeChecker(Tree& tree, const Library& library, Mistakes& mistakes)
        : tree_(tree), library_(library), mistakes_(mistakes) {}

    void run() {
        infer();
        for (const Routine& routine : tree_.routines)
            for (const NodeId id : routine.nodes) check(tree_[id]);
    }

private:
    // Variables and then functions, numbered as one, since types flow between them all.
    using Holder = std::size_t;

    Types& types_in(Holder holder) {
        const std::size_t variables = tree_.variables.size();
        return holder < variables ? tree_.variables[holder].types : tree_.routines[holder - variables].result;
    }

    Types possible(const Node& node) const {
        const auto index = static_cast<std::size_t>(node.value);
        switch (node.form) {
            case Form::number:
            case Form::negate:
            case Form::arithmetic: return type::number;
            case Form::boolean:
            case Form::compare:
            case Form::logic:
            case Form::not_: return type::boolean;
            case Form::text:
            case Form::join: return type::text;
            case Form::list: return type::list;
            case Form::map: return type::map;
            case Form::variable: return tree_.variables[index].types;
            case Form::call: return tree_.routines[index].result;
            case Form::builtin: return library_[index].result;
            default: return type::any;
        }
    }

    // As a value. Where there is none, that is reported once, and nothing more.
    Types types_of(const Node& node) const {
        const Types types = possible(node) & type::any;
        return types == 0 ? type::any : types;
    }

    void flow(const Node& value, Holder into) {
        const auto index = static_cast<std::size_t>(value.value);
        if (value.form == Form::variable) flows_.emplace_back(index, into);
        else if (value.form == Form::call) flows_.emplace_back(tree_.variables.size() + index, into);
        else types_in(into) |= types_of(value);
    }

    void note_flows(const Node& node, Holder function) {
        const Node& first = tree_[node.a];
        if (node.form == Form::return_ && node.a != 0) flow(first, function);
        if (!gives_value(node.form) || first.form != Form::variable) return;
        if (node.form == Form::assign) flow(tree_[node.b], static_cast<Holder>(first.value));
        else tree_.variable_of(first).types |= node.form == Form::count ? type::number : type::any;
    }

    void infer() {
        for (Variable& variable : tree_.variables)
            if (variable.is_parameter) variable.types = type::any;
        for (std::size_t index = 0; index < tree_.routines.size(); ++index)
            for (const NodeId id : tree_.routines[index].nodes) note_flows(tree_[id], tree_.variables.size() + index);
        std::ranges::sort(flows_);
        std::vector<Holder> changed;
        for (const auto& [from, into] : flows_)
            if (changed.empty() || changed.back() != from) changed.push_back(from);
        while (!changed.empty()) {
            const Holder from = changed.back();
            changed.pop_back();
            const Types types = types_in(from) & type::any;
            for (const auto& edge : std::ranges::equal_range(flows_, from, {}, &Flow::first)) {
                if ((types & ~types_in(edge.second)) != 0) changed.push_back(edge.second);
                types_in(edge.second) |= types;
            }
        }
    }

    bool fits(NodeId id, Types wanted) const { return id == 0 || (types_of(tree_[id]) & wanted) != 0; }

    void want(NodeId id, Types wanted, std::string_view who, std::string_view hint = "") {
        if (!fits(id, wanted))
            mistakes_.add(tree_[id].at, wrong_type(who, wanted, types_of(tree_[id])) + std::string(hint));
    }

    void want_values(NodeId chain) {
        for (NodeId id = chain; id != 0; id = tree_[id].next) {
            Node& node = tree_[id];
            if (node.form != Form::call && node.form != Form::builtin) continue;
            const auto index = static_cast<std::size_t>(node.value);
            node.may_lack_value = (possible(node) & type::nothing) != 0;
            if (possible(node) != type::nothing) continue;
            const std::string_view name =
                node.form == Form::call ? tree_.symbols[tree_.routines[index].name.symbol] : library_[index].name;
            mistakes_.add(node.at, in_quotes(name) + " returns no value");
        }
    }

    void check(const Node& node) {
        if (node.a == 0) return;
        if (node.form != Form::evaluate) want_values(node.a);
        if (node.form <= Form::assign) want_values(node.b);
        switch (node.form) {
            case Form::negate: return want(node.a, type::number, "\"-\"");
            case Form::not_: return want(node.a, type::boolean, "\"not\"");
            case Form::arithmetic: return check_operands(node, type::number);
            case Form::logic: return check_operands(node, type::boolean);
            case Form::compare: return check_comparison(node);
            case Form::index: return check_index(node);
            case Form::builtin: return check_arguments(node);
            case Form::branch:
            case Form::while_: return want(node.a, type::boolean, "a condition");
            case Form::each: return want(tree_[node.a].next, type::collection, "\"for\"");
            case Form::count:
                for (NodeId id = tree_[node.a].next; id != 0; id = tree_[id].next) want(id, type::number, "\"for\"");
                return;
            case Form::map:
                for (NodeId id = node.a; id != 0; id = tree_[tree_[id].next].next) want(id, type::key, "a map's key");
                return;
            case Form::assign:
                if (tree_[node.a].form == Form::index)
                    want(tree_[node.a].a, type::list | type::map, "changing an item");
                return;
            default: return;
        }
    }

    void check_operands(const Node& node, Types wanted) {
        for (const NodeId id : {node.a, node.b}) {
            if (fits(id, wanted)) continue;
            const bool meant_join = node.sign == Token::plus && types_of(tree_[id]) == type::text;
            return want(id, wanted, in_quotes(spelling_of(node.sign)), meant_join ? "; join texts with \"&\"" : "");
        }
    }

    void check_comparison(const Node& node) {
        const Types left = types_of(tree_[node.a]);
        const Types right = types_of(tree_[node.b]);
        const Types comparable = node.sign == Token::equal || node.sign == Token::unequal ? type::any : type::ordered;
        if ((left & right) == 0) mistakes_.add(node.at, cannot_compare(left, right));
        else if ((left & right & comparable) == 0) check_operands(node, comparable);
    }

    void check_index(const Node& node) {
        want(node.a, type::collection, "\"[]\"");
        if (fits(node.a, type::map)) want(node.b, type::key, "an index");
        else if (fits(node.a, type::collection)) want(node.b, type::number, "an index");
    }

    void check_arguments(const Node& node) {
        const Builtin& builtin = library_[static_cast<std::size_t>(node.value)];
        std::size_t index = 0;
        for (NodeId id = node.a; id != 0; id = tree_[id].next, ++index)
            if (!fits(id, builtin.parameter(index).types))
                mistakes_.add(tree_[id].at, builtin.wrong_argument(index, types_of(tree_[id])));
    }

    using Flow = std::pair<Holder, Holder>;

    Tree& tree_;
    const Library& library_;
    Mistakes& mistakes_;
    std::vector<Flow> flows_;
};

}  // namespace

void check_types(Tree& tree, const Library& library, Mistakes& mistakes) { TypeChecker(tree, library, mistakes).run(); }

}  // namespace ark::script
