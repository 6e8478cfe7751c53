#include "ui/screens/parts.hpp"

#include "base/lists.hpp"
#include "text/names.hpp"
#include "ui/play/controller.hpp"

namespace ark::ui {

Reply GameMenu::pass_to_game(const text::Request& request) { return session().controller->take(request); }

void Panel::draw(Buffer& buffer) const {
    session().display.draw_map(buffer, session(), game(), session().log);
    Menu::draw(buffer);
}

void Panel::update() {
    const int extra = (session().viewport.size().width - least_size.width) / 4;
    session().display.follow(session(), game(), session().log, {}, width() + extra);
}

Reply use_pack(Session& session, const std::string& id) {
    const LibraryOrError found = session.words.library_with({id});
    if (const auto* cause = std::get_if<std::string>(&found)) {
        session.say(session.language().say("screen.title.pack_failed", {{"cause", *cause}}), text::Tone::bad);
        return Reply::refused;
    }
    session.words.use_library(*std::get<const Library*>(found));
    return Reply::done;
}

Choice entry(const Session& session, std::string_view word) {
    std::string line{word};
    std::replace(line.begin(), line.end(), '_', ' ');
    return {session.word("screen.entry." + std::string{word}), line};
}

Page page_of(text::Sheet sheet) {
    Page page{std::move(sheet.title)};
    if (!sheet.flavour.empty()) {
        page.add({std::move(sheet.flavour), text::Tone::story});
        if (!sheet.facts.empty()) page.add({});
    }
    for (text::Message& fact : sheet.facts) page.add(std::move(fact));
    return page;
}

// Facts come first, as the end of a long detail is on a later page.
std::string detail_of(const Session& session, const text::Sheet& sheet) {
    std::string detail;
    const std::string_view gap = session.can.selection ? "\n" : " ";
    for (const text::Message& fact : sheet.facts) detail.append(detail.empty() ? "" : gap).append(fact.text);
    if (detail.empty()) return sheet.flavour;
    return session.can.selection && !sheet.flavour.empty() ? detail + "\n\n" + sheet.flavour : detail;
}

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
