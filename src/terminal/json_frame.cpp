#include "terminal/json_frame.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/json_writer.hpp"

namespace ark::terminal {
namespace {

// The members that describe a run.
class RunWriter {
public:
    RunWriter(JsonWriter& json, const View& view) : json_(json), view_(view), content_(view.content()) {}

    void write(std::uint64_t hash) {
        json_.key("seed").number(view_.seed());
        json_.key("turn").number(view_.turn());
        json_.key("depth").number(view_.depth());
        json_.key("place").text(content_[view_.place()].key);
        json_.key("hash").text(hash_text(hash));
        json_.key("hero").object([&] { hero(view_.hero()); });
        json_.key("map").list([&] { map(); });
        json_.key("visible").list([&] { visible(); });
        json_.key("actors").objects(view_.actors(), [&](const SeenActor& seen) { actor(seen); });
        json_.key("items").objects(view_.items(), [&](const SeenFloorItem& lying) {
            item(lying.item);
            point(lying.at);
            if (lying.price > 0) json_.key("price").number(lying.price);
        });
        json_.key("inventory").objects(view_.pack(), [&](const SeenPackItem& held) {
            *json_.key("letter").blank_text(1) = letter_char(held.letter);
            item(held.item);
            json_.key("worn").flag(held.worn);
        });
        json_.key("threats").objects(view_.threats(), [&](const Threat& threat) {
            point(threat.at);
            json_.key("damage").number(threat.most_damage);
            json_.key("turns").number(threat.turns);
        });
        json_.key("clouds").list([&] { clouds(); });
    }

private:
    void point(Point at) {
        json_.key("x").number(at.x);
        json_.key("y").number(at.y);
    }

    void body(const SeenActor& seen) {
        point(seen.at);
        json_.key("hp").number(seen.health);
        json_.key("max_hp").number(seen.stats.health);
        json_.key("effects").list(seen.statuses,
                                  [&](const Affliction& held) { json_.text(content_[held.status].key); });
    }

    void hero(const SeenHero& seen) {
        json_.key("name").text(seen.name);
        json_.key("class").text(content_[seen.class_].key);
        body(seen.body);
        json_.key("mana").number(seen.mana);
        json_.key("max_mana").number(seen.body.stats.mana);
        json_.key("gold").number(seen.gold);
    }

    void actor(const SeenActor& seen) {
        json_.key("id").number(static_cast<std::int64_t>(seen.id));
        json_.key("kind").text(seen.kind ? std::string_view{content_[*seen.kind].key} : "hero");
        body(seen);
        json_.key("state").text(name_of(seen.mood));
        json_.key("side").text(name_of(seen.side));
        if (seen.kind) json_.key("intent").text(name_of(view_.intent(seen.id).kind));
    }

    void item(const SeenItem& seen) {
        std::visit([&](auto id) { json_.key("kind").text(content_[id].key); }, seen.appearance);
        json_.key("category").text(name_of(seen.category));
        json_.key("count").number(seen.count);
        if (!seen.kind()) json_.key("unknown").flag(true);
        if (seen.enchant != 0) json_.key("enchant").number(seen.enchant);
        if (seen.category == Category::wand) json_.key("charges").number(seen.charges);
    }

    void map() {
        const Size size = view_.size();
        const BitGrid& known = view_.known();
        const TerrainDef* const kinds = content_.terrains.rows.data();
        const Grid<TerrainId>& remembered = view_.remembered();
        std::string row(static_cast<std::size_t>(size.width), ' ');
        for (int y = 0; y < size.height; ++y) {
            if (known.row(y) == 0) {
                std::fill_n(json_.blank_text(row.size()), row.size(), ' ');
                continue;
            }
            const TerrainId* terrain = &remembered[{0, y}];
            for (char& cell : row) {
                cell = terrain->is_set() ? static_cast<char>(kinds[terrain->index].look.glyph.code) : ' ';
                ++terrain;
            }
            json_.text(row);
        }
    }

    void visible() {
        const Size size = view_.size();
        const Window& sight = view_.sight();
        const Point corner = sight.centre - Point{sight_radius, sight_radius};
        for (int y = 0; y < size.height; ++y) {
            char* row = json_.blank_text(static_cast<std::size_t>(size.width));
            std::fill_n(row, size.width, '0');
            if (magnitude(y - sight.centre.y) > sight_radius) continue;
            for (int x = std::max(0, corner.x); x < std::min(size.width, corner.x + Window::side); ++x)
                row[x] = sight[{x, y}] ? '1' : '0';
        }
    }

    void clouds() {
        view_.sight().for_each([&](Point at) {
            const auto cloud = view_.cloud(at);
            if (!cloud) return;
            json_.object([&] {
                json_.key("kind").text(content_[*cloud].key);
                point(at);
            });
        });
    }

    JsonWriter& json_;
    const View& view_;
    const Content& content_;
};

void write_page(JsonWriter& json, const ui::Page& page) {
    json.key("title").text(page.title);
    json.key("text").texts(page.text);
    json.key("choices").objects(page.choices, [&](const ui::Choice& choice) {
        json.key("label").text(choice.label);
        json.key("line").text(choice.line);
        if (!choice.value.empty()) json.key("value").text(choice.value);
        json.key("enabled").flag(choice.enabled);
    });
}

void write_frame(std::string& out, const ui::Frame& frame) {
    JsonWriter json{out};
    json.object([&] {
        const auto view = frame.view();
        json.key("screens").texts(frame.screens());
        json.key("ok").flag(frame.ok());
        json.key("messages").list(frame.messages(), [&](const text::Message& message) { json.text(message.text); });
        json.key("legal").texts(frame.legal());
        if (view && view->ending()) json.key("outcome").text(name_of(view->ending()->outcome));
        else json.key("outcome").null();
        if (const auto page = frame.page()) json.key("page").object([&] { write_page(json, *page); });
        if (const auto hash = frame.hash(); view && hash) RunWriter{json, *view}.write(*hash);
    });
}

}  // namespace

void append_json(std::string& out, const ui::Frame& frame) {
    write_frame(out, frame);
    out += '\n';
}

}  // namespace ark::terminal
