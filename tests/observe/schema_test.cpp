#include <nlohmann/json.hpp>
#include <set>

#include "base/bytes.hpp"
#include "content/packs.hpp"
#include "room/protocol.hpp"
#include "rules/event.hpp"
#include "support/catch.hpp"

// docs/frame.schema.json, held against the lists in the program, so that it has what no test game happens to give.
namespace ark::test {
namespace {

using Names = std::set<std::string>;

const nlohmann::json& definition(const std::string& name) {
    static const auto schema = nlohmann::json::parse(file_text(checkout + "/docs/frame.schema.json"));
    INFO(name);
    REQUIRE(schema["$defs"].contains(name));
    return schema["$defs"][name];
}

// Past a reference, and past the null beside one.
const nlohmann::json& followed(const nlohmann::json& schema) {
    if (schema.contains("oneOf")) return followed(schema["oneOf"][0]);
    if (!schema.contains("$ref")) return schema;  // NOLINT(bugprone-return-const-ref-from-parameter)
    const std::string path = schema["$ref"];
    return definition(path.substr(path.rfind('/') + 1));
}

Names names_in(const auto& list) {
    Names names;
    for (const std::string_view name : list) names.emplace(name);
    return names;
}

Names fields_in(const nlohmann::json& schema) {
    Names names;
    for (const auto& field : schema.at("properties").items()) names.insert(field.key());
    names.erase("type");
    return names;
}

template <class T>
void check_against(const nlohmann::json& given);

template <class Held>
std::string member_for() {
    if constexpr (std::is_same_v<Held, Mishap>) return "mishap";
    else if constexpr (std::is_same_v<Held, Sway>) return "sway";
    else if constexpr (is_a<Held, Id>) return []<class Def>(Id<Def>) { return std::string{Def::table}; }(Held{});
    else return std::string{Held::tag};
}

template <class... Held>
void check_alternatives(const nlohmann::json& schema, const std::variant<Held...>& /*any*/) {
    REQUIRE(fields_in(schema) == Names{member_for<Held>()...});
    (check_against<Held>(schema["properties"][member_for<Held>()]), ...);
}

template <class T>
void check_against(const nlohmann::json& given) {
    const nlohmann::json& schema = followed(given);
    INFO(schema.value("description", ""));
    if constexpr (NamedEnum<T>) {
        CHECK(schema.at("enum").get<Names>() == names_in(names_of<T>));
    } else if constexpr (is_a<T, std::optional>) {
        check_against<typename T::value_type>(given);
    } else if constexpr (is_a<T, std::vector>) {
        check_against<typename T::value_type>(schema.at("items"));
    } else if constexpr (is_a<T, std::variant>) {
        check_alternatives(schema, T{});
    } else if constexpr (std::is_same_v<T, Who> || std::is_same_v<T, SeenItem>) {
        CHECK(schema["type"] == "object");
    } else if constexpr (HasFields<T> && !std::is_same_v<T, TextKey>) {
        REQUIRE(fields_in(schema) == names_in(T::field_names));
        const T any{};
        for_each_field(any, [&]<class Field>(std::string_view name, const Field&) {
            check_against<Field>(schema["properties"][std::string{name}]);
        });
    } else {
        constexpr bool is_number = std::is_convertible_v<T, int>;
        CHECK(schema["type"] == (std::is_same_v<T, bool> ? "boolean" : is_number ? "integer" : "string"));
    }
}

template <class... Facts>
void check_events(const std::variant<Facts...>& /*any*/) {
    CHECK(definition("event")["oneOf"].size() == sizeof...(Facts));
    (check_against<Facts>(definition("event_" + std::string{Facts::tag})), ...);
}

TEST_CASE("the schema has every type of event, with its fields and their values") { check_events(EventKind{}); }

TEST_CASE("the schema has every value of the other enums, every stat and every part of the score") {
    check_against<IntentKind>(definition("intent"));
    check_against<Mood>(definition("state"));
    check_against<Side>(definition("side"));
    check_against<Shape>(definition("shape"));
    check_against<AttackPattern>(definition("pattern"));
    check_against<Trait>(definition("trait"));
    check_against<Ground>(definition("ground_flag"));
    check_against<Category>(definition("category"));
    check_against<room::Phase>(definition("room_state"));
    check_against<room::Absence>(definition("absence"));
    check_against<room::Occupant>(definition("occupant"));
    check_against<Stats>(definition("stats"));
    check_against<Score>(definition("points"));
}

}  // namespace
}  // namespace ark::test
