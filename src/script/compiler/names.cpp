#include "base/spelling.hpp"
#include "script/compiler/passes.hpp"

namespace ark::script {
namespace {

constexpr std::uint32_t unbound = ~std::uint32_t{0};
constexpr std::size_t most_locals = 250;
// Leaves room for intermediate results among the registers that the optimiser follows.
constexpr std::size_t most_top_registers = 48;

class NameResolver {
public:
    NameResolver(Tree& tree, const Library& library, Mistakes& mistakes)
        : tree_(tree), library_(library), mistakes_(mistakes), meanings_(tree.symbols.size()) {}

    void resolve() {
        for (Routine& routine : tree_.routines) gather(routine, routine.body);
        declare_functions();
        Routine& top = tree_.routines.front();
        for (const NodeId id : top.nodes)
            if (const Node* target = target_of(id)) global_for(symbol_in(*target));
        for (const Routine& routine : tree_.routines)
            for (const Mention& name : routine.globals) global_for(name.symbol);
        for (Routine& routine : tree_.routines) resolve(routine);
        place_top_variables(top);
    }

private:
    struct Meaning {
        std::uint32_t local = unbound;
        std::uint32_t global = unbound;
        std::uint32_t function = unbound;
    };

    static Symbol symbol_in(const Node& node) { return static_cast<Symbol>(node.value); }
    std::string quoted(Symbol symbol) const { return in_quotes(tree_.symbols[symbol]); }

    void gather(Routine& routine, NodeId chain) {
        for (NodeId id = chain; id != 0; id = tree_[id].next) {
            if (tree_[id].a != 0) gather(routine, tree_[id].a);
            if (tree_[id].b != 0) gather(routine, tree_[id].b);
            routine.nodes.push_back(id);
        }
    }

    // The variable that this node gives a value, if any.
    const Node* target_of(NodeId id) const {
        const Node& target = tree_[tree_[id].a];
        return gives_value(tree_[id].form) && target.form == Form::variable ? &target : nullptr;
    }

    std::uint32_t new_variable(const Variable& variable) {
        tree_.variables.push_back(variable);
        return static_cast<std::uint32_t>(tree_.variables.size() - 1);
    }

    void global_for(Symbol symbol) {
        if (meanings_[symbol].global == unbound)
            meanings_[symbol].global = new_variable({.symbol = symbol, .is_global = true});
    }

    void declare_functions() {
        for (std::uint32_t index = 1; index < tree_.routines.size(); ++index) {
            const Mention name = tree_.routines[index].name;
            std::uint32_t& function = meanings_[name.symbol].function;
            if (function == unbound) function = index;
            else mistakes_.add(name.at, "there is already a function " + quoted(name.symbol));
        }
    }

    void add_local(Routine& routine, Mention name, bool is_parameter) {
        if (routine.registers.size() == most_locals)
            mistakes_.add(name.at, "a function may have at most " + counted(most_locals, "variable"));
        const auto place = static_cast<std::uint32_t>(routine.registers.size());
        meanings_[name.symbol].local =
            new_variable({.symbol = name.symbol, .is_parameter = is_parameter, .place = place});
        routine.registers.push_back(meanings_[name.symbol].local);
    }

    void declare_locals(Routine& routine) {
        for (const Mention& name : routine.parameters) {
            if (meanings_[name.symbol].local != unbound)
                mistakes_.add(name.at, "there is already a parameter " + quoted(name.symbol));
            add_local(routine, name, true);
        }
        for (const Mention& name : routine.globals) {
            Meaning& meaning = meanings_[name.symbol];
            if (meaning.local == unbound) meaning.local = meaning.global;
            if (meaning.local != meaning.global)
                mistakes_.add(name.at, quoted(name.symbol) + " cannot be both a parameter and a global");
        }
        for (const NodeId id : routine.nodes) {
            const Node* target = target_of(id);
            if (target != nullptr && meanings_[symbol_in(*target)].local == unbound)
                add_local(routine, {symbol_in(*target), target->at}, false);
        }
    }

    void resolve(Routine& routine) {
        const bool is_top = &routine == tree_.routines.data();
        if (!is_top) declare_locals(routine);
        for (const NodeId id : routine.nodes) {
            Node& node = tree_[id];
            if (node.form == Form::variable) resolve_variable(node, is_top);
            else if (node.form == Form::call) resolve_call(node);
            else if (const Node* target = target_of(id)) note_value(node, *target, is_top);
        }
        for (const std::uint32_t index : routine.registers) meanings_[tree_.variables[index].symbol].local = unbound;
        for (const Mention& name : routine.globals) meanings_[name.symbol].local = unbound;
    }

    void resolve_variable(Node& node, bool is_top) {
        const Meaning& meaning = meanings_[symbol_in(node)];
        const std::uint32_t index = meaning.local != unbound ? meaning.local : meaning.global;
        if (index == unbound) return refuse_variable(node);
        node.value = index;
        if (!is_top) tree_.variables[index].is_seen_by_functions = true;
    }

    void refuse_variable(Node& node) {
        node.form = Form::broken;
        if (mistakes_.full()) return;
        const std::string_view name = tree_.symbols[symbol_in(node)];
        if (meanings_[symbol_in(node)].function != unbound || library_.index_of(name))
            return mistakes_.add(node.at, in_quotes(name) + " is a function; call it with \"()\"");
        std::vector<std::string_view> known{"true", "false"};
        for (Symbol symbol = 0; symbol < meanings_.size(); ++symbol)
            if (meanings_[symbol].local != unbound || meanings_[symbol].global != unbound)
                known.push_back(tree_.symbols[symbol]);
        mistakes_.add(node.at, "unknown variable " + in_quotes(name) + suggestion(name, known));
    }

    // `did_you_mean` expects lower case of its candidates. Any single letter is one slip from any other.
    static std::string suggestion(std::string_view name, const std::vector<std::string_view>& known) {
        constexpr std::size_t longest_compared = 64;
        if (name.size() > longest_compared) return "";
        std::vector<std::string> lowered;
        lowered.reserve(known.size());
        for (const std::string_view candidate : known) lowered.push_back(ascii_lower(candidate));
        const std::vector<std::string_view> views(lowered.begin(), lowered.end());
        const auto nearest = nearest_spelling(name, views);
        if (!nearest || (name.size() == 1 && *nearest != ascii_lower(name))) return "";
        return "; did you mean " + in_quotes(known[std::ranges::find(views, *nearest) - views.begin()]) + "?";
    }

    // A script's own function comes before a built-in, so that a new built-in breaks no script.
    void resolve_call(Node& node) {
        const std::string_view name = tree_.symbols[symbol_in(node)];
        const std::size_t given = tree_.length_of(node.a);
        std::string fault;
        if (const std::uint32_t function = meanings_[symbol_in(node)].function; function != unbound) {
            node.value = function;
            const std::size_t wanted = tree_.routines[function].parameters.size();
            if (given != wanted)
                fault = in_quotes(name) + " takes " + counted(wanted, "argument") + ", not " + std::to_string(given);
        } else if (const auto builtin = library_.index_of(ascii_lower(name))) {
            node.form = Form::builtin;
            node.value = static_cast<std::int64_t>(*builtin);
            fault = library_[*builtin].wrong_count(given);
        } else {
            fault = "unknown function " + in_quotes(name) + (mistakes_.full() ? "" : suggestion(name, functions()));
        }
        if (fault.empty()) return;
        mistakes_.add(node.at, std::move(fault));
        node.form = Form::broken;
    }

    std::vector<std::string_view> functions() const {
        std::vector<std::string_view> known;
        for (std::size_t i = 1; i < tree_.routines.size(); ++i)
            known.push_back(tree_.symbols[tree_.routines[i].name.symbol]);
        for (const std::string_view name : library_.names()) known.push_back(name);
        return known;
    }

    // `n = n + 1` cannot be what gives `n` its first value.
    bool builds_on(const Node& value, const Node& target) const {
        const Node* first = &value;
        while (first->form == Form::arithmetic || first->form == Form::join) first = &tree_[first->a];
        return first->form == Form::variable && first->value == target.value;
    }

    void note_value(const Node& statement, const Node& target, bool is_top) {
        Variable& variable = tree_.variable_of(target);
        const bool is_assignment = statement.form == Form::assign;
        if (is_assignment && builds_on(tree_[statement.b], target)) return;
        if (variable.is_global && !is_top) variable.is_set_by_functions = true;
        else
            variable.first_value =
                std::min(variable.first_value, is_assignment ? static_cast<Offset>(statement.value) : statement.at);
    }

    void mark_looped(NodeId chain, bool is_inside) {
        for (NodeId id = chain; id != 0; id = tree_[id].next) {
            const Node& node = tree_[id];
            if (is_inside && node.form == Form::variable) tree_.variable_of(node).is_in_loop = true;
            mark_looped(node.a, is_inside || is_loop(node.form));
            mark_looped(node.b, is_inside || is_loop(node.form));
        }
    }

    // What only the top level's loops use is quicker in a register.
    void place_top_variables(Routine& top) {
        mark_looped(top.body, false);
        for (std::uint32_t index = 0; index < tree_.variables.size(); ++index) {
            Variable& variable = tree_.variables[index];
            if (!variable.is_global) continue;
            variable.is_global =
                variable.is_seen_by_functions || !variable.is_in_loop || top.registers.size() == most_top_registers;
            std::vector<std::uint32_t>& places = variable.is_global ? tree_.globals : top.registers;
            variable.place = static_cast<std::uint32_t>(places.size());
            places.push_back(index);
        }
    }

    Tree& tree_;
    const Library& library_;
    Mistakes& mistakes_;
    std::vector<Meaning> meanings_;  // By symbol.
};

}  // namespace

void resolve_names(Tree& tree, const Library& library, Mistakes& mistakes) {
    NameResolver(tree, library, mistakes).resolve();
}

}  // namespace ark::script
