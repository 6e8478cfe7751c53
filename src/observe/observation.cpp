#include "observe/observation.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "observe/event_json.hpp"

namespace ark::observe {
namespace {

// The members that describe the game.
class GameWriter {
public:
    GameWriter(JsonWriter& json, const View& view) : json_(json), view_(view), content_(view.content()) {}

    void write(std::uint64_t hash) {
        json_.key("seed").number(view_.seed());
        json_.key("turn").number(view_.turn());
        json_.key("depth").number(view_.depth());
        json_.key("place").text(content_[view_.place()].key);
        ladder();
        json_.key("hash").text(hash_text(hash));
        json_.key("hero").object([&] { hero(view_.hero()); });
        json_.key("map").list([&] { map(); });
        json_.key("visible").list([&] { visible(); });
        json_.key("actors").objects(view_.actors(), [&](const SeenActor& seen) { actor(seen); });
        json_.key("items").objects(view_.items(), [&](const SeenFloorItem& lying) {
            write_item_members(json_, content_, lying.item);
            point(lying.at);
            if (lying.price > 0) json_.key("price").number(lying.price);
            if (lying.offer > 0) json_.key("offer").number(lying.offer);
        });
        json_.key("inventory").objects(view_.pack(), [&](const SeenPackItem& held) {
            *json_.key("letter").blank_text(1) = letter_char(held.letter);
            write_item_members(json_, content_, held.item);
            json_.key("worn").flag(held.worn);
        });
        json_.key("threats").objects(view_.threats(), [&](const Threat& threat) {
            point(threat.at);
            json_.key("damage").number(threat.most_damage);
            json_.key("turns").number(threat.turns);
        });
        json_.key("ways").objects(view_.ways(), [&](const Way& way) {
            point(way.at);
            json_.key("to").text(content_[way.to].key);
        });
        if (const auto wear = view_.wear())
            json_.key("wear").object([&] {
                json_.key("now").number(wear->now);
                json_.key("limit").number(wear->limit);
            });
        if (view_.is_party()) party();
        json_.key("clouds").list([&] { clouds(); });
        json_.key("last_seen").objects(view_.last_seen(), [&](const LastSeen& mark) {
            json_.key("id").number(static_cast<std::int64_t>(mark.id));
            json_.key("kind").text(content_[mark.kind].key);
            point(mark.at);
            json_.key("turn").number(mark.turn);
            json_.key("asleep").flag(mark.asleep);
        });
    }

private:
    void point(Point at) {
        json_.key("x").number(at.x);
        json_.key("y").number(at.y);
    }

    void ladder() {
        json_.key("score").number(view_.score().total());
        json_.key("rank").number(view_.rank());
        if (const auto twist = view_.twist()) json_.key("twist").text(content_[*twist].key);
        json_.key("complications").list(view_.complications(), [&](ComplicationId one) {
            json_.text(content_[one].key);
        });
        json_.key("conducts").list(view_.conducts(), [&](const SeenConduct& seen) {
            if (seen.is_kept) json_.text(content_[seen.conduct].key);
        });
    }

    void party() {
        json_.key("friends").objects(view_.friends(), [&](const SeenMember& other) {
            json_.key("id").number(static_cast<std::int64_t>(other.id));
            json_.key("name").text(other.name);
            point(other.at);
            json_.key("hp").number(other.health);
            json_.key("max_hp").number(other.full_health);
            json_.key("in_danger").flag(other.is_in_danger);
        });
        json_.key("votes").objects(view_.votes(), [&](const Vote& vote) {
            json_.key("id").number(static_cast<std::int64_t>(vote.hero));
            if (vote.destination.place) json_.key("to").text(content_[*vote.destination.place].key);
        });
    }

    void body(const SeenActor& seen) {
        point(seen.at);
        json_.key("hp").number(seen.health);
        json_.key("max_hp").number(seen.stats.health);
        json_.key("effects").list(seen.statuses,
                                  [&](const Affliction& held) { json_.text(content_[held.status].key); });
        if (seen.resources.empty()) return;
        json_.key("resources").objects(seen.resources, [&](const Stock& stock) {
            json_.key("kind").text(content_[stock.resource].key);
            json_.key("count").number(stock.count);
            json_.key("most").number(content_[stock.resource].most);
        });
    }

    void hero(const SeenHero& seen) {
        json_.key("name").text(seen.name);
        json_.key("class").text(content_[seen.class_].key);
        body(seen.body);
        json_.key("risk").number(view_.risk());
        json_.key("mana").number(seen.mana);
        json_.key("max_mana").number(seen.body.stats.mana);
        json_.key("gold").number(seen.gold);
        json_.key("enchantments").number(seen.enchantments);
        keys("forms", seen.forms);
        keys("elements", seen.elements);
        keys("talents", view_.chosen_talents());
        keys("talent_choices", view_.talent_choices());
        json_.key("skills").objects(view_.skills(), [&](const SeenSkill& skill) {
            json_.key("kind").text(content_[skill.ability].key);
            json_.key("ready_in").number(skill.ready_in);
        });
    }

    void keys(std::string_view name, const auto& ids) {
        json_.key(name).list(ids, [&](auto id) { json_.text(content_[id].key); });
    }

    void actor(const SeenActor& seen) {
        json_.key("id").number(static_cast<std::int64_t>(seen.id));
        json_.key("kind").text(seen.kind ? std::string_view{content_[*seen.kind].key} : "hero");
        body(seen);
        json_.key("state").text(name_of(seen.mood));
        json_.key("side").text(name_of(seen.side));
        if (seen.kind) json_.key("intent").text(name_of(view_.intent(seen.id).kind));
    }

    void map() {
        const Size size = view_.size();
        const Grid<TerrainId>& remembered = view_.remembered();
        std::string row;
        for (int y = 0; y < size.height; ++y) {
            row.assign(static_cast<std::size_t>(size.width), ' ');
            for (int x = 0; x < size.width; ++x)
                if (const TerrainId terrain = remembered[{x, y}]; terrain.is_set())
                    row[x] = static_cast<char>(content_[terrain].look.glyph.code);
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

}  // namespace

void write_json(JsonWriter& json, const Observation& observation, const MoreMembers& more) {
    const std::optional<ObservedGame>& game = observation.game;
    json.object([&] {
        json.key("screens").texts(observation.screens);
        json.key("ok").flag(observation.ok);
        json.key("messages").list(observation.messages, [&](const text::Message& one) { json.text(one.text); });
        json.key("legal").texts(observation.legal);
        if (game && game->view.ending()) json.key("outcome").text(name_of(game->view.ending()->outcome));
        else json.key("outcome").null();
        if (game) write_events(json.key("events"), game->view, observation.events);
        else json.key("events").list([] {});
        if (more) more(json);
        if (game) GameWriter{json, game->view}.write(game->hash);
    });
}

}  // namespace ark::observe
