#include "content/programs/harm_bounds.hpp"

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "content/defs/effect.hpp"
#include "content/programs/game_library.hpp"
#include "script/compiler/syntax.hpp"

namespace ark::programs {
namespace {

template <class Combine>
void combine_bounds(HarmBound& into, const HarmBound& other, Combine combine) {
    for (int HarmBound::* part : {&HarmBound::to_anyone, &HarmBound::to_me, &HarmBound::to_other})
        into.*part = std::min(unbounded_harm, combine(into.*part, other.*part));
    constexpr std::size_t most_scripts = 16;
    for (const std::string& script : other.scripts) add_once(into.scripts, script);
    for (const std::string& function : other.functions) add_once(into.functions, function);
    if (into.scripts.size() + into.functions.size() > most_scripts) into = {unbounded_harm};
}

class HarmFinder {
public:
    explicit HarmFinder(const script::Tree& tree) : tree_(tree), bounds_(tree.routines.size()) {}

    // First each routine alone. Then with what it calls; past one level of calls there is no bound.
    std::vector<HarmBound> find() {
        std::vector<std::vector<std::size_t>> callers(bounds_.size());
        std::vector<std::size_t> harmful;
        for (std::size_t index = 0; index < bounds_.size(); ++index) {
            for (const script::NodeId id : tree_.routines[index].nodes)
                if (tree_[id].form == Form::call) callers[static_cast<std::size_t>(tree_[id].value)].push_back(index);
            bounds_[index] = of_routine(index);
            if (!bounds_[index].is_harmless()) harmful.push_back(index);
        }
        called_ = bounds_;
        for (HarmBound& bound : called_)
            bound = {bound.to_anyone + bound.to_me + bound.to_other, 0, 0, std::move(bound.scripts),
                     std::move(bound.functions)};
        std::vector<bool> calls_harm(bounds_.size());
        while (!harmful.empty()) {
            const std::size_t callee = harmful.back();
            harmful.pop_back();
            for (const std::size_t caller : callers[callee]) {
                if (calls_harm[caller]) continue;
                calls_harm[caller] = true;
                called_[caller] = {unbounded_harm};
                harmful.push_back(caller);
            }
        }
        for (std::size_t index = 0; index < bounds_.size(); ++index)
            if (calls_harm[index]) bounds_[index] = of_routine(index);
        return std::move(bounds_);
    }

private:
    using Form = script::Form;
    using Node = script::Node;

    HarmBound of_routine(std::size_t index) {
        reassigned_.clear();
        for (const script::NodeId id : tree_.routines[index].nodes)
            if (const Node& target = tree_[tree_[id].a]; script::gives_value(tree_[id].form) &&
                                                         target.form == Form::variable &&
                                                         tree_.variable_of(target).is_parameter)
                add_once(reassigned_, target.value);
        return of_chain(tree_.routines[index].body);
    }

    HarmBound of_chain(script::NodeId chain) const {
        HarmBound sum;
        for (script::NodeId id = chain; id != 0; id = tree_[id].next)
            combine_bounds(sum, of_node(tree_[id]), std::plus{});
        return sum;
    }

    HarmBound of_node(const Node& node) const {
        HarmBound bound;
        if (node.form == Form::if_) {
            HarmBound worst;
            for (script::NodeId id = node.a; id != 0; id = tree_[id].next) {
                combine_bounds(bound, of_chain(tree_[id].a), std::plus{});
                combine_bounds(worst, of_chain(tree_[id].b), [](int a, int b) { return std::max(a, b); });
            }
            combine_bounds(bound, worst, std::plus{});
            return bound;
        }
        if (node.form == Form::call && !called_.empty()) bound = called_[static_cast<std::size_t>(node.value)];
        if (node.form == Form::builtin) bound = of_builtin(node);
        for (const script::NodeId chain : {node.a, node.b}) combine_bounds(bound, of_chain(chain), std::plus{});
        if (script::is_loop(node.form) && !waits_each_round(node))
            combine_bounds(bound, {}, [](int harm, int /*none*/) { return harm > 0 ? unbounded_harm : 0; });
        return bound;
    }

    static const script::Builtin& builtin_of(const Node& node) {
        return game_library()[static_cast<std::size_t>(node.value)];
    }

    // In this chain, and not only in one of its branches or inner loops.
    bool surely_waits(script::NodeId chain) const {
        for (script::NodeId id = chain; id != 0; id = tree_[id].next) {
            const Node& node = tree_[id];
            if (node.form == Form::builtin && builtin_of(node).effect == script::Effect::waits) return true;
            const bool may_skip_the_rest = node.form == Form::logic || script::is_loop(node.form);
            if (node.form == Form::if_ ? surely_waits(tree_[node.a].a)
                                       : surely_waits(node.a) || (!may_skip_the_rest && surely_waits(node.b)))
                return true;
        }
        return false;
    }

    bool waits_each_round(const Node& loop) const {
        return (loop.form == Form::while_ && surely_waits(loop.a)) || surely_waits(loop.b);
    }

    int most_of(const Node& amount) const {
        const bool is_roll = amount.form == Form::builtin && builtin_of(amount).name == "roll";
        const Node& high = is_roll || amount.form == Form::list ? tree_[tree_[amount.a].next] : amount;
        return high.form == Form::number ? static_cast<int>(std::clamp<std::int64_t>(high.value, 0, unbounded_harm))
                                         : unbounded_harm;
    }

    HarmBound aimed_at(const Node& who, int amount) const {
        if (who.form != Form::variable || !tree_.variable_of(who).is_parameter || contains(reassigned_, who.value))
            return {amount};
        const std::string_view name = tree_.symbols[tree_.variable_of(who).symbol];
        return name == "me"      ? HarmBound{.to_me = amount}
               : name == "other" ? HarmBound{.to_other = amount}
                                 : HarmBound{amount};
    }

    std::string_view text_in(const Node& node) const {
        return node.form == Form::text ? tree_.texts[static_cast<std::size_t>(node.value)] : std::string_view{};
    }

    // The empty node if the map has no such key.
    const Node& entry_in(const Node& map, std::string_view key) const {
        for (script::NodeId id = map.form == Form::map ? map.a : 0; id != 0; id = tree_[tree_[id].next].next)
            if (text_in(tree_[id]) == key) return tree_[tree_[id].next];
        return tree_[0];
    }

    HarmBound of_run(const Node& script) const {
        return script.form == Form::text ? HarmBound{.scripts = {ascii_lower(text_in(script))}}
                                         : HarmBound{unbounded_harm};
    }

    HarmBound of_call_by_name(const Node& function) const {
        return function.form == Form::text ? HarmBound{.functions = {std::string{text_in(function)}}}
                                           : HarmBound{unbounded_harm};
    }

    HarmBound of_effect(const Node& fields) const {
        const std::string kind = ascii_lower(text_in(entry_in(fields, "do")));
        if (kind == effect::RunScript::tag) return of_run(entry_in(fields, "script"));
        if (kind == effect::Call::tag) return of_call_by_name(entry_in(fields, "function"));
        const bool has_no_bound = kind.empty() || kind == effect::Strike::tag || kind == effect::Perish::tag;
        if (has_no_bound) return {unbounded_harm};
        return {kind == effect::Damage::tag ? most_of(entry_in(fields, "amount")) : 0};
    }

    HarmBound of_builtin(const Node& call) const {
        const std::string_view name = builtin_of(call).name;
        const Node& first = tree_[call.a];
        // A text names a kind of monster.
        if (name == "hurt" && first.form != Form::text) return aimed_at(first, most_of(tree_[first.next]));
        if (name == "run") return of_run(first);
        if (name == "call") return of_call_by_name(first);
        return name == "effect" ? of_effect(first) : HarmBound{};
    }

    const script::Tree& tree_;
    std::vector<HarmBound> bounds_;
    std::vector<HarmBound> called_;  // What a call of each adds.
    std::vector<std::int64_t> reassigned_;
};

}  // namespace

std::vector<HarmBound> harm_bounds(const script::Tree& tree) { return HarmFinder{tree}.find(); }

}  // namespace ark::programs
