#include "content/programs/effect_maps.hpp"

#include "content/load/toml/toml_reader.hpp"
#include "script/vm/operations.hpp"

namespace ark::programs {
namespace {

void sort_tables(TomlNode& node) {
    if (node.kind == TomlNode::Kind::table)
        std::ranges::sort(node.children, {}, [](const TomlNode& one) { return std::tie(one.key, one.at.line); });
    for (TomlNode& child : node.children) sort_tables(child);
}

TomlNode node_of_value(script::Work& work, const script::Value& value, int depth) {
    constexpr std::uint64_t node_cost = 100;
    TomlNode node;
    if (depth > max_toml_nesting) work.fail("an effect cannot be nested so deeply");
    if (work.failed() || !work.pay(node_cost + value.length())) return node;
    if (value.is_text()) {
        node = {.kind = TomlNode::Kind::text, .text = std::string{value.text()}};
    } else if (value.is(script::Kind::list)) {
        node.kind = TomlNode::Kind::list;
        for (const script::Value& item : value.list().all())
            if (!work.failed()) node.children.push_back(node_of_value(work, item, depth + 1));
    } else if (value.is(script::Kind::map)) {
        for (const script::Entry& entry : value.map().all()) {
            if (entry.key.is(script::Kind::nothing)) continue;
            if (work.failed() || !script::expect_type(work, "an effect's key", script::type::text, entry.key)) break;
            work.pay(entry.key.length());
            node.children.emplace_back(node_of_value(work, entry.value, depth + 1)).key = entry.key.text();
        }
    } else {
        node.kind = value.is(script::Kind::number) ? TomlNode::Kind::integer : TomlNode::Kind::boolean;
        node.number = value.number();
    }
    return node;
}

}  // namespace

Effect effect_in(const Content& content, TomlNode table, Problems& problems) {
    sort_tables(table);
    const std::string no_file;
    Findings findings;
    Effect effect;
    TomlReader{content, no_file, "", findings}.read(table, effect);
    problems = std::move(findings.problems);
    return effect;
}

std::optional<Effect> effect_in(const Content& content, script::Work& work, const script::Value& map) {
    TomlNode table = node_of_value(work, map, 0);
    if (work.failed()) return std::nullopt;
    Problems problems;
    Effect effect = effect_in(content, std::move(table), problems);
    if (problems.empty()) return effect;
    work.fail(std::move(problems.front().cause));
    return std::nullopt;
}

}  // namespace ark::programs
