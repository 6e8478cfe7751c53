#include "web/module/workshop/outline.hpp"

#include <set>

#include "base/field_walk.hpp"
#include "base/utf8.hpp"
#include "content/language_codes.hpp"
#include "content/load/draft.hpp"
#include "text/language/language.hpp"
#include "text/language/message_key.hpp"

namespace ark::web {
namespace {

std::string text_of(Glyph glyph) {
    std::string text;
    append_character(text, glyph.code);
    return text;
}

// Where the things that are drawn in one place can take a hero.
class WayFinder {
public:
    explicit WayFinder(const Content& content) : content_(&content) {}

    template <class T>
    void search(const T& value) {
        const auto follow = [this]<class Def>(Id<Def> id) {
            if constexpr (std::is_same_v<Def, PlaceDef>) places.insert(id);
            else if constexpr (is_one_of<Def, SpotDef, MonsterDef, ItemDef, DialogueDef, ScriptDef>)
                if (const Def& def = (*content_)[id]; seen_.insert(&def).second)
                    to_search_.emplace_back([this, &def] { this->search(def); });
        };
        // The spot where a hero arrives is another place's, and a condition leads nowhere.
        for_each_part(value,
                      Overloaded{follow, [](const std::same_as<Condition> auto&) {},
                                 [this](const std::same_as<Exit> auto& exit) { places.insert(exit.to); },
                                 [this](const std::same_as<effect::Travel> auto& way) { places.insert(way.to); }});
    }

    // Not by recursion, as a chain of dialogues can be long.
    void finish() {
        while (!to_search_.empty()) {
            const std::function<void()> next = std::move(to_search_.back());
            to_search_.pop_back();
            next();
        }
    }

    std::set<PlaceId> places;

private:
    const Content* content_;
    std::set<const void*> seen_;
    std::vector<std::function<void()>> to_search_;
};

class Outliner {
public:
    Outliner(JsonWriter& json, const Library& library, std::string_view language)
        : json_(json), library_(library), content_(library.content), language_(library, language) {}

    template <class Def>
    void write_table(const Table<Def>& table) {
        json_.key(Def::table).objects(table.by_key, [&](Id<Def> id) {
            const Def& def = table[id];
            json_.key("id").text(def.key);
            if (language_.has(text::key_of(Def::table, def.key, "name"))) json_.key("name").text(language_.name(id));
            if constexpr (requires { def.look; }) write_look(def.look);
            const auto origin = library_.origins.find(full_name(Def::table, def.key));
            if (origin == library_.origins.end()) return;
            json_.key("at").object([&] { write_location(json_, origin->second); });
            if constexpr (requires { def.sketch; }) write_legend(def.sketch.legend);
            if constexpr (std::is_same_v<Def, PlaceDef>) write_ways(def);
        });
    }

    template <class Legends>
    void write_legend(const Legends& legend) {
        json_.key("legend").objects(legend, [&](const Legend& sign) {
            json_.key("sign").text(text_of(sign.glyph));
            if (sign.monster) write_meaning(*sign.monster);
            else if (sign.item) write_meaning(*sign.item);
            else write_meaning(sign.terrain.value_or(content_.tuning.floor));
            if (sign.spot) json_.key("spot").text(content_[*sign.spot].key);
        });
    }

private:
    void write_look(const Look& look) {
        json_.key("glyph").text(text_of(look.glyph));
        json_.key("colour").word(name_of(look.colour));
    }

    template <class Def>
    void write_meaning(Id<Def> id) {
        json_.key("table").word(Def::table);
        json_.key("id").text(content_[id].key);
    }

    void write_ways(const PlaceDef& place) {
        WayFinder finder(content_);
        finder.search(place);
        finder.finish();
        json_.key("ways").list(finder.places, [&](PlaceId to) { json_.text(content_[to].key); });
    }

    JsonWriter& json_;
    const Library& library_;
    const Content& content_;
    text::Language language_;
};

}  // namespace

void write_location(JsonWriter& json, const Location& at) {
    json.key("file").text(at.file);
    json.key("line").number(at.line);
    json.key("column").number(at.column);
}

void write_outline(JsonWriter& json, const Library& library, const Pack& pack, std::string_view language) {
    const Content& content = library.content;
    Outliner outliner(json, library, closest_language(library.catalogues, language).value_or(core_language));
    json.key("language").text(pack.language);
    json.key("start").text(content[content[content.tuning.campaign].start].key);
    outliner.write_legend(content.tuning.legend);
    json.key("tables").object([&] {
        for_each_field(
            content, Overloaded{[&]<class Def>(std::string_view, const Table<Def>& all) { outliner.write_table(all); },
                                [](std::string_view, const auto&) {}});
    });
    std::set<std::string_view> keys;
    for (const Catalogue& catalogue : library.catalogues)
        for (std::size_t i = 0; i < catalogue.size(); ++i)
            if (catalogue[i].pack == pack.id) keys.insert(catalogue[i].key);
    json.key("messages").texts(keys);
}

}  // namespace ark::web
