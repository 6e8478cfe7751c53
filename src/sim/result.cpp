#include "sim/result.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/json_writer.hpp"

namespace ark::sim {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t longest_line = 1 << 20;
constexpr int deepest_level = 99;

constexpr std::array<std::pair<const char*, std::vector<std::string> RunResult::*>, 7> key_lists{
    {{"talents", &RunResult::talents},
     {"relics", &RunResult::relics},
     {"runes", &RunResult::runes},
     {"route", &RunResult::route},
     {"bosses", &RunResult::bosses},
     {"lost_to", &RunResult::lost_to},
     {"granted", &RunResult::granted}}};

// Keys go into the report as they stand, so nothing else may pass for one.
bool is_key(std::string_view text) {
    return text.size() <= 64 && std::ranges::all_of(text, [](char c) {
               return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
           });
}

class FieldReader {
public:
    FieldReader(const Json& object, std::string& cause) : object_(object), cause_(cause) {}

    template <class Number>
    Number number(const char* name, Number most = std::numeric_limits<Number>::max()) const {
        const auto field = object_.find(name);
        if (field != object_.end() && field->is_number_unsigned() &&
            field->get<std::uint64_t>() <= static_cast<std::uint64_t>(most))
            return field->get<Number>();
        fail(name, "a whole number from 0 to " + std::to_string(most));
        return 0;
    }

    std::string key(const char* name, bool is_required = true) const {
        const auto field = object_.find(name);
        if (!is_required && (field == object_.end() || field->is_null())) return {};
        if (field != object_.end() && field->is_string() && is_key(field->get_ref<const std::string&>()))
            return field->get<std::string>();
        fail(name, "a string of lower-case letters, digits and underscores");
        return {};
    }

    std::vector<std::string> keys(const char* name) const {
        const auto field = object_.find(name);
        if (field == object_.end()) return {};
        const auto holds_key = [](const Json& one) {
            return one.is_string() && is_key(one.get_ref<const std::string&>());
        };
        if (field->is_array() && std::all_of(field->begin(), field->end(), holds_key))
            return field->get<std::vector<std::string>>();
        fail(name, "a list of ids");
        return {};
    }

    void fail(const char* name, const std::string& expected) const {
        if (cause_.empty()) cause_ = std::string{"\""} + name + "\" must be " + expected;
    }

private:
    const Json& object_;
    std::string& cause_;
};

}  // namespace

std::string to_json(const RunResult& result) {
    std::string line;
    {
        JsonWriter json{line};
        json.object([&] {
            json.key("seed").number(result.seed);
            json.key("class").text(result.class_key);
            json.key("bot").text(result.bot);
            json.key("rank").number(result.rank);
            json.key("outcome").text(name_of(result.outcome));
            json.key("depth").number(result.depth);
            json.key("turns").number(result.turns);
            json.key("commands").number(result.commands);
            json.key("hash").text(result.hash);
            json.key("region").text(result.region);
            if (result.killer.empty()) json.key("killer").null();
            else json.key("killer").text(result.killer);
            json.key("items_used").object([&] {
                for (const auto& [item, count] : result.items_used) json.key(item).number(count);
            });
            json.key("gold_found").number(result.gold_found);
            json.key("gold_left").number(result.gold_left);
            if (result.weapon.empty()) json.key("weapon").null();
            else json.key("weapon").text(result.weapon);
            for (const auto& [name, list] : key_lists) json.key(name).texts(result.*list);
            json.key("scars").number(result.scars);
            if (result.understudy_lost_to) json.key("understudy_lost_to").texts(*result.understudy_lost_to);
        });
    }
    return line;
}

std::optional<RunResult> from_json(std::string_view line, std::string& cause) {
    cause.clear();
    if (line.size() > longest_line) {
        cause = "the line is longer than " + std::to_string(longest_line) + " bytes";
        return std::nullopt;
    }
    const Json object = Json::parse(line, nullptr, false);
    if (!object.is_object()) {
        cause = "the line is not a JSON object, as --simulate --json writes";
        return std::nullopt;
    }
    const FieldReader read{object, cause};
    RunResult result{read.number<std::uint32_t>("seed"), read.key("class"), read.key("bot", false)};
    const auto outcome = enum_named<RunOutcome>(read.key("outcome"));
    if (!outcome) read.fail("outcome", "won, died or stalled");
    result.outcome = outcome.value_or(RunOutcome::stalled);
    result.depth = read.number<int>("depth", deepest_level);
    if (object.contains("rank")) result.rank = read.number<int>("rank");
    result.turns = read.number<int>("turns");
    result.commands = read.number<int>("commands");
    result.hash = read.key("hash");
    result.region = read.key("region", false);
    result.killer = read.key("killer", false);
    if (object.contains("gold_found")) result.gold_found = read.number<int>("gold_found");
    if (object.contains("gold_left")) result.gold_left = read.number<int>("gold_left");
    result.weapon = read.key("weapon", false);
    for (const auto& [name, list] : key_lists) result.*list = read.keys(name);
    if (object.contains("scars")) result.scars = read.number<int>("scars");
    if (object.contains("understudy_lost_to")) result.understudy_lost_to = read.keys("understudy_lost_to");
    if (const auto used = object.find("items_used"); used != object.end()) {
        if (!used->is_object()) read.fail("items_used", "an object of counts");
        for (const auto& item : used->items()) {
            if (!is_key(item.key())) read.fail("items_used", "an object of counts by item key");
            if (cause.empty())
                result.items_used.emplace_back(item.key(), FieldReader{*used, cause}.number<int>(item.key().c_str()));
        }
    }
    return cause.empty() ? std::optional{std::move(result)} : std::nullopt;
}

}  // namespace ark::sim
