#include "text/language/message_lint.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "text/commands/vocabulary.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/declension.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

using Names = std::vector<std::string_view>;

// These mean something else beside a name, or after an argument.
constexpr auto reserved_forms = std::to_array<std::string_view>(
    {"name", "description", "gender", "usage", "aliases", "bare", "lower", "count", "n"});

struct Field {
    std::string_view table;  // Or empty for all.
    std::string_view name;
    std::array<std::string_view, 2> arguments{};
};

constexpr std::array sentence_fields{
    Field{"", "description"},
    Field{"place", "danger"},
    Field{"place", "reward"},
    Field{"status", "gained", {"who", "status"}},
    Field{"status", "gained_you", {"who", "status"}},
    Field{"status", "ended", {"who", "status"}},
    Field{"status", "ended_you", {"who", "status"}},
    Field{"ability", "announced", {"who", "ability"}},
    Field{"ability", "used", {"who", "ability"}},
    Field{"ability", "used_you", {"who", "ability"}},
    Field{"element", "spell", {"form", "element"}},
    Field{"terrain", "formed", {"was", "now"}},
    Field{"terrain", "hurt", {"who", "n"}},
    Field{"terrain", "hurt_you", {"who", "n"}},
    Field{"terrain", "sprung", {"who", "trap"}},
    Field{"terrain", "sprung_you", {"who", "trap"}},
    Field{"talent", "gained_you", {"who", "name"}},
};

constexpr std::array named_tables{ComplicationDef::table, ConductDef::table, AbilityDef::table,  CampaignDef::table,
                                  ClassDef::table,        CloudDef::table,   DisguiseDef::table, ElementDef::table,
                                  FormDef::table,         ItemDef::table,    MonsterDef::table,  PlaceDef::table,
                                  QuestDef::table,        RegionDef::table,  ResourceDef::table, StatusDef::table,
                                  TalentDef::table,       TerrainDef::table};

template <class Def>
bool needs_name(const Def& def) {
    if constexpr (std::is_same_v<Def, SpotDef>) return !def.hidden;
    else return contains(named_tables, Def::table);
}

bool is_led_to_by_way(const Content& content, const PlaceDef& place) {
    const auto is_it = [&](PlaceId id) { return &content[id] == &place; };
    const auto has_it = [&](const WayChoice& choice) { return std::ranges::any_of(choice.among, is_it); };
    return std::ranges::any_of(content.places.rows,
                               [&](const PlaceDef& from) { return std::ranges::any_of(from.ways, has_it); });
}

// Calls visit(TextKey) for each one anywhere inside the value.
template <class Value, class Visit>
void for_each_text(const Value& value, const Visit& visit) {
    if constexpr (std::is_same_v<Value, TextKey>) {
        visit(value);
    } else if constexpr (HasFields<Value>) {
        for_each_field(value, [&](std::string_view /*name*/, const auto& field) { for_each_text(field, visit); });
    } else if constexpr (requires { value.has_value(); }) {
        if (value) for_each_text(*value, visit);
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        std::visit([&](const auto& one) { for_each_text(one, visit); }, value);
    } else if constexpr (requires { value.begin(); } && !std::is_same_v<Value, std::string>) {
        for (const auto& one : value) for_each_text(one, visit);
    }
}

std::string quoted(std::string_view text) { return "\"" + shorten(printable(text), 80) + "\""; }

std::string in_braces(const std::vector<std::string>& names) {
    return names.empty() ? "none" : "{" + join(names, "}, {") + "}";
}

class Linter {
public:
    Linter(const Library& library, bool trusts_builtin) : library_(&library), trusts_builtin_(trusts_builtin) {}

    Problems run() {
        for_each_field(library_->content, [&](std::string_view /*name*/, const auto& table) {
            if constexpr (requires { table.rows; })
                for (const auto& def : table.rows) check_definition(def);
        });
        for (auto& [table, keys] : definitions_) std::sort(keys.begin(), keys.end());
        for (const Catalogue& catalogue : library_->catalogues) {
            declension_ = Declension::of(*library_, catalogue.language());
            for (std::size_t i = 0; i < catalogue.size(); ++i)
                if (!trusts_builtin_ || catalogue[i].pack != core_pack) check_message(catalogue[i]);
            check_commands(catalogue);
        }
        return std::move(problems_);
    }

private:
    void report(const RawMessage& message, const std::string& cause) {
        problems_.push_back({message.location(), quoted(message.key) + ": " + cause});
    }

    bool anywhere(std::string_view key) const {
        return std::any_of(library_->catalogues.begin(), library_->catalogues.end(),
                           [&](const Catalogue& catalogue) { return catalogue.find(key).has_value(); });
    }

    template <class Def>
    void check_definition(const Def& def) {
        const std::string stem = key_of(Def::table, def.key);
        const auto origin = library_->origins.find(stem);
        const auto require = [&](const std::string& key) {
            if (library_->message(core_language, key)) return;
            problems_.push_back({origin != library_->origins.end() ? origin->second : Location{"locales"},
                                 anywhere(key) ? "the message " + quoted(key) + " is missing in the pack's own language"
                                               : "no language has the message " + quoted(key)});
        };
        definitions_[Def::table].push_back(def.key);
        if (needs_name(def)) require(stem + ".name");
        if constexpr (std::is_same_v<Def, PlaceDef>)
            if (is_led_to_by_way(library_->content, def)) {
                require(stem + ".danger");
                require(stem + ".reward");
            }
        // The loader reports a text that no language has, at the line that names it.
        for_each_text(def, [&](const TextKey& text) {
            if (story_texts_.insert(text.key).second && anywhere(text.key)) require(text.key);
        });
    }

    void check_message(const RawMessage& message) {
        const std::string_view key = message.key;
        if (Declension::is_declaration(key)) return check_declaration(message);
        const std::string_view table = key.substr(0, key.find('.'));
        const std::string_view field = key.substr(key.rfind('.') + 1);
        const bool story = story_texts_.contains(key);
        const bool of_definition =
            !story && definitions_.contains(table) && std::count(key.begin(), key.end(), '.') == 2;
        if (of_definition)
            check_owner(message, table, key.substr(table.size() + 1, key.size() - table.size() - field.size() - 2));
        const bool of_noun = of_definition || key.starts_with("grammar.something.");
        if (of_noun && contains(grammar_fields(), field)) return check_grammar(message, field);
        check_translated(message);
        if (trimmed(message.pattern).empty()) return report(message, "it is empty");
        if (of_noun && field == "name") return check_grammar(message, field);

        const MessageFormat pattern{message.pattern, {.declension = declension_.get()}};
        if (!is_sound(message, pattern)) return;
        if (message.pattern.find("'{") != std::string_view::npos &&
            message.pattern.find("''{") == std::string_view::npos)
            return report(message, "an apostrophe before a brace hides the argument; use other quotation marks");
        if (story) check_arguments(message, pattern, {"hero"});
        else if (of_definition) check_sentence(message, pattern, table, field);
        else check_against_english(message, pattern);
    }

    bool is_sound(const RawMessage& message, const MessageFormat& pattern) {
        if (!pattern.error().empty()) report(message, pattern.error());
        else if (!pattern.warning().empty()) report(message, pattern.warning());
        return pattern.error().empty();
    }

    Names declared_forms() const {
        return declension_ ? Names{declension_->forms().begin(), declension_->forms().end()} : Names{};
    }

    Names grammar_fields() const {
        Names fields = declared_forms();
        fields.insert(fields.end(), noun_fields.begin(), noun_fields.end());
        return fields;
    }

    void check_declaration(const RawMessage& message) {
        if (message.key == Declension::genders_key) return;
        const bool is_counted = message.key.starts_with(Declension::counted_prefix);
        const std::string_view form =
            message.key.substr((is_counted ? Declension::counted_prefix : Declension::form_prefix).size());
        Names known = declared_forms();
        if (is_counted && form != "name" && !contains(known, form) && !enum_named<Form>(form))
            return report(message, "there is no form " + quoted(form) + did_you_mean(form, known));
        if (!is_counted && (!is_identifier(form) || contains(reserved_forms, form)))
            return report(message, "a form cannot be called " + quoted(form));
        const MessageFormat pattern{message.pattern, {.built_in = false}};
        if (!is_sound(message, pattern)) return;
        for (const std::string_view name : {"name", "plural", "gender", "usage", "n"}) add_once(known, name);
        const std::size_t earlier_problems = problems_.size();
        check_arguments(message, pattern, known);
        if (!is_counted && problems_.size() == earlier_problems && is_made_from(message.language, form, form))
            report(message, "this form is made from itself");
    }

    bool is_made_from(std::string_view language, std::string_view form, std::string_view part) const {
        std::vector<std::string> parts{std::string{form}};
        for (std::size_t i = 0; i < parts.size(); ++i) {  // NOLINT(modernize-loop-convert): the list grows.
            const auto raw = library_->message(language, std::string{Declension::form_prefix} + parts[i]);
            if (!raw) continue;
            for (const std::string& used : MessageFormat{raw->pattern, {.built_in = false}}.arguments()) {
                if (used == part) return true;
                add_once(parts, used);
            }
        }
        return false;
    }

    void check_gender(const RawMessage& message, std::string_view gender) {
        std::vector<std::string> genders{"m", "f", "n"};
        if (declension_) genders.insert(genders.end(), declension_->genders().begin(), declension_->genders().end());
        if (gender != "pl" && !contains(genders, gender))
            report(message, "a gender is " + join(genders, ", ") + " or pl");
    }

    void check_owner(const RawMessage& message, std::string_view table, std::string_view key) {
        const Names& keys = definitions_[table];
        if (!std::binary_search(keys.begin(), keys.end(), key))
            report(message, "there is no " + std::string{table} + " " + quoted(key) + did_you_mean(key, keys));
    }

    // What the built-in pack says, it says in all of its languages.
    void check_translated(const RawMessage& message) {
        if (message.pack != core_pack) return;
        for (const Catalogue& other : library_->catalogues) {
            const auto own_word = other.find("grammar.and");
            if (own_word && own_word->pack == core_pack && !other.find(message.key) &&
                missing_.insert(key_of(other.language(), message.key)).second)
                report(message, "it is missing in the language " + quoted(other.language()));
        }
    }

    void check_grammar(const RawMessage& message, std::string_view field) {
        const std::string_view value = trimmed(message.pattern);
        if (field == "gender") check_gender(message, value);
        if (field == "usage" && !enum_named<Usage>(value)) report(message, "a usage is common, mass, unique or proper");
        if (value.find_first_of("{}") != std::string_view::npos)
            report(message, "a name is plain text, with no arguments");
        if (value.find('*') != std::string_view::npos && !message.language.starts_with("de"))
            report(message, "only German marks adjective endings with *");
    }

    void check_sentence(const RawMessage& message, const MessageFormat& pattern, std::string_view table,
                        std::string_view name) {
        Names known = grammar_fields();
        known.emplace_back("name");
        for (const Field& field : sentence_fields) {
            if (!field.table.empty() && field.table != table) continue;
            if (field.name == name)
                return check_arguments(message, pattern, {field.arguments.begin(), field.arguments.end()});
            known.push_back(field.name);
        }
        report(message, "nothing uses this message" + did_you_mean(name, known));
    }

    void check_arguments(const RawMessage& message, const MessageFormat& pattern, Names allowed) {
        std::erase(allowed, "");
        for (const std::string& name : pattern.arguments())
            if (!contains(allowed, name))
                report(message, "unknown argument {" + printable(name) + "}; it can use " +
                                    in_braces({allowed.begin(), allowed.end()}));
    }

    void check_against_english(const RawMessage& message, const MessageFormat& pattern) {
        const Catalogue* english = library_->catalogue(core_language);
        const auto model =
            english != nullptr && message.language != core_language ? english->find(message.key) : std::nullopt;
        if (!model) return;
        const MessageFormat expected{model->pattern};
        if (expected.error().empty() && expected.arguments() != pattern.arguments())
            report(message, "its arguments are " + in_braces(pattern.arguments()) + ", but the English message's are " +
                                in_braces(expected.arguments()));
    }

    void check_commands(const Catalogue& catalogue) {
        std::map<std::string, RawMessage> meanings;
        const auto add = [&](const Catalogue& source, bool reports) {
            for (std::size_t i = source.lower_bound("command.");
                 i < source.size() && source[i].key.starts_with("command."); ++i) {
                for (const std::string_view spelling : spellings_in(source[i].pattern)) {
                    const RawMessage& first = meanings.emplace(normalised(spelling), source[i]).first->second;
                    if (!reports || first.key == source[i].key) continue;
                    // Of a pack's word and a built-in one, the pack's is at fault.
                    const bool swap = first.pack != core_pack && source[i].pack == core_pack;
                    const RawMessage other = swap ? source[i] : first;
                    report(swap ? first : source[i], quoted(spelling) + " collides with " + quoted(other.key) +
                                                         " in the language " + quoted(other.language));
                }
            }
        };
        const Catalogue* english = library_->catalogue(core_language);
        if (english != nullptr && english != &catalogue) add(*english, false);
        add(catalogue, true);
    }

    const Library* library_;
    bool trusts_builtin_;  // Its messages are most of the work, and are checked when the game is built.
    std::unique_ptr<Declension> declension_;  // Of the language at hand.
    Problems problems_;
    std::map<std::string_view, Names> definitions_;
    std::set<std::string, std::less<>> story_texts_;
    std::set<std::string> missing_;
};

}  // namespace

Problems lint(const Library& library) { return Linter{library, false}.run(); }

void lint_messages(Checked& checked) {
    if (!checked.is_whole) return;
    for (Problem& problem : Linter{checked.library, checked.pack != core_pack}.run())
        checked.problems.push_back(std::move(problem));
}

}  // namespace ark::text
