#include "ui/screens/common/landmarks.hpp"
#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/room/room_play.hpp"

namespace ark::ui {

std::string cell_words(Point cell) { return std::to_string(cell.x) + ' ' + std::to_string(cell.y); }

std::vector<Landmark> landmarks(const Session& session, const View& view) {
    const Content& content = view.content();
    const text::Language& language = session.language();
    const std::vector<SeenSpot> spots = view.spots();
    std::vector<Landmark> found;
    const auto add_ground = [&](Point cell) {
        const std::optional<TerrainId> terrain = view.terrain(cell);
        if (!terrain || find_by(found, &Landmark::at, cell) != nullptr) return;
        const SeenSpot* spot = find_by(spots, &SeenSpot::at, cell);
        found.push_back(
            {cell, spot != nullptr ? language.name(spot->spot) : language.name(*terrain), content[*terrain].look});
    };
    for (const SeenMember& other : view.friends())
        found.push_back(
            {other.at, text::printable(other.name), Look{.glyph = {friend_glyph(other.id)}, .colour = Colour::green}});
    if (session.room)
        for (const RoomPlay::Mark& mark : session.room->marks())
            found.push_back({mark.at, language.say("room.mark_of", {{"name", mark.name}}),
                             Look{.glyph = {U'!'}, .colour = Colour::yellow}});
    for (const Way& way : view.ways())
        found.push_back({way.at, language.name(way.to), content[view.remembered()[way.at]].look});
    for (const Point exit : view.exits()) add_ground(exit);
    const auto exits = static_cast<std::ptrdiff_t>(found.size());
    for (const Resident& person : view.people())
        found.push_back({person.at, language.name(person.kind), content[person.kind].look});
    for (const SeenSpot& spot : spots) add_ground(spot.at);
    for (const SeenFloorItem& item : view.items())
        found.push_back({item.at, text::label(language, item), look_of(content, item.item)});

    view.known().for_each([&](Point cell) {
        const auto is_unseen = [&](Point step) {
            return view.size().contains(cell + step) && !view.known()[cell + step];
        };
        if (content[view.remembered()[cell]].opens_to &&
            (content[view.remembered()[cell]].needs || std::ranges::any_of(steps, is_unseen)))
            add_ground(cell);
    });

    const auto nearer = [from = view.at()](const Landmark& a, const Landmark& b) {
        return std::tuple{distance(from, a.at), a.at, std::string_view{a.label}} <
               std::tuple{distance(from, b.at), b.at, std::string_view{b.label}};
    };
    std::sort(found.begin(), found.begin() + exits, nearer);
    std::sort(found.begin() + exits, found.end(), nearer);
    return found;
}

}  // namespace ark::ui
