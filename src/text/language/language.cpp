#include "text/language/language.hpp"

#include <unordered_map>

#include "base/lists.hpp"
#include "content/language_codes.hpp"
#include "content/library.hpp"
#include "text/language/declension.hpp"
#include "text/language/message_format.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

struct KeyHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view key) const { return std::hash<std::string_view>{}(key); }
};

// Only ever searched, so its order cannot matter.
template <class Value>
using ByKey = std::unordered_map<std::string, Value, KeyHash, std::equal_to<>>;

template <class Value, class Make>
Value& kept(ByKey<Value>& map, std::string_view key, Make make) {
    const auto found = map.find(key);
    return (found != map.end() ? found : map.emplace(key, make()).first)->second;
}

std::string joined(const Language& language, std::span<const std::string> parts, std::string_view last_joint) {
    if (parts.empty()) return "";
    std::string start = parts.front();
    for (std::size_t i = 1; i + 1 < parts.size(); ++i) start.append(", ").append(parts[i]);
    if (parts.size() == 1) return start;
    // Spanish "y" and "o" change before their own sound.
    const std::string next = fold(parts.back());
    const bool silent_h = next.starts_with('h') && !next.starts_with("hie");
    const std::string_view sound = std::string_view{next}.substr(silent_h ? 1 : 0, 1);
    return language.say(last_joint, {{"first", start}, {"last", parts.back()}, {"sound", sound}});
}

}  // namespace

struct Language::Cache {
    struct Wording {
        MessageFormat pattern;
        const LanguageRules* rules;
    };
    struct Entry {
        std::vector<Wording> wordings;  // The best first; further ones are read only if it fails.
        std::size_t sources_tried = 0;
        std::optional<std::string> plain;
    };
    struct Named {
        Noun noun;
        std::string bare;
    };
    struct Source {
        const Catalogue* catalogue;
        std::shared_ptr<const Declension> declension;
        LanguageRules rules;
        Source(const Catalogue& messages, std::shared_ptr<const Declension> declared)
            : catalogue(&messages), declension(std::move(declared)), rules(messages.language(), declension.get()) {}
    };

    const Library* library;
    std::string code;
    std::vector<std::unique_ptr<Source>> sources{};  // This language, then its fallbacks.
    ByKey<Entry> entries{};
    ByKey<Named> nouns{};
    std::string scratch{};

    Entry& entry(std::string_view key) {
        return kept(entries, key, [] { return Entry{}; });
    }

    bool read_next(Entry& entry, std::string_view key) {
        while (entry.sources_tried < sources.size()) {
            Source& source = *sources[entry.sources_tried++];
            if (const auto raw = source.catalogue->find(key)) {
                entry.wordings.push_back(
                    {MessageFormat{raw->pattern, {.declension = source.declension.get()}}, &source.rules});
                return true;
            }
        }
        return false;
    }

    void write(std::string& out, Entry& entry, std::string_view key, std::span<const Arg> args) {
        for (std::size_t i = 0; i < entry.wordings.size() || read_next(entry, key); ++i)
            if (entry.wordings[i].pattern.append(out, args, *entry.wordings[i].rules)) return;
        out += printable(key);
    }

    // All of a noun's keys come from the language that has its name.
    Noun read_noun(const std::string& stem, std::string_view fallback) const {
        for (const auto& source : sources) {
            const auto field = [&](std::string_view name) {
                const auto raw = source->catalogue->find(stem + "." + std::string{name});
                return raw ? std::string{trimmed(printable(raw->pattern))} : "";
            };
            std::string name = field("name");
            if (name.empty()) continue;
            Noun noun{source->rules.grammar(),
                      std::move(name),
                      enum_named<Gender>(field("gender")),
                      enum_named<Usage>(field("usage")).value_or(Usage::common),
                      field("plural"),
                      field("definite"),
                      field("counted"),
                      field("oblique"),
                      field("article"),
                      field("aliases")};
            if (const Declension* declension = source->declension.get()) {
                if (contains(declension->genders(), field("gender"))) noun.declared_gender = field("gender");
                declension->decline(noun, field);
                // The player may type any of them.
                for (const Noun::DeclaredForm& form : noun.forms) noun.aliases.append(" ").append(form.text);
            }
            return noun;
        }
        return {.name = std::string{fallback}};
    }

    const Named& named(std::string_view table, std::string_view key) {
        scratch.assign(table).append(".").append(key);
        return kept(nouns, scratch, [&] {
            Named made{read_noun(scratch, key), {}};
            made.bare = inflect({&made.noun});
            return made;
        });
    }
};

Language::Language(const Library& library, std::string_view code)
    : cache_(std::make_unique<Cache>(Cache{&library, std::string{code}})) {
    std::vector<std::string_view> languages{code};
    add_once(languages, base_language(code));
    for (const std::string& fallback : library.fallbacks) add_once(languages, std::string_view{fallback});
    // A variant and its base share their forms, so that the names of one fit the sentences of the other.
    const std::shared_ptr<const Declension> own = Declension::of(library, code);
    for (const std::string_view language : languages) {
        const Catalogue* catalogue = library.catalogue(language);
        if (catalogue == nullptr) continue;
        const bool is_own = language == code || language == base_language(code);
        cache_->sources.push_back(
            std::make_unique<Cache::Source>(*catalogue, is_own ? own : Declension::of(library, language)));
    }
}

Language::Language(Language&&) noexcept = default;
Language& Language::operator=(Language&&) noexcept = default;
Language::~Language() = default;

std::string_view Language::code() const { return cache_->code; }
const Library& Language::library() const { return *cache_->library; }
const Content& Language::content() const { return cache_->library->content; }

bool Language::has(std::string_view key) const {
    Cache::Entry& entry = cache_->entry(key);
    return !entry.wordings.empty() || cache_->read_next(entry, key);
}

const std::string& Language::say(std::string_view key) const {
    Cache::Entry& entry = cache_->entry(key);
    if (!entry.plain) cache_->write(entry.plain.emplace(), entry, key, {});
    return *entry.plain;
}

std::string Language::say(std::string_view key, std::initializer_list<Arg> args) const {
    std::string text;
    append(text, key, args);
    return text;
}

std::string Language::say_with(std::string_view key, std::span<const Arg> args) const {
    std::string text;
    cache_->write(text, cache_->entry(key), key, args);
    return text;
}

void Language::append(std::string& out, std::string_view key, std::initializer_list<Arg> args) const {
    cache_->write(out, cache_->entry(key), key, {args.begin(), args.size()});
}

std::string Language::all_of(std::span<const std::string> parts) const { return joined(*this, parts, "grammar.and"); }
std::string Language::one_of(std::span<const std::string> parts) const { return joined(*this, parts, "grammar.or"); }

const Noun& Language::noun(std::string_view table, std::string_view key) const {
    return cache_->named(table, key).noun;
}

const std::string& Language::name(std::string_view table, std::string_view key) const {
    return cache_->named(table, key).bare;
}

std::string_view Language::description(std::string_view table, std::string_view key) const {
    const std::string full = std::string{table}.append(".").append(key).append(".description");
    return has(full) ? std::string_view{say(full)} : std::string_view{};
}

}  // namespace ark::text
