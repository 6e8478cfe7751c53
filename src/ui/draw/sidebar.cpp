#include "ui/draw/sidebar.hpp"

#include <utility>

#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int hero_rows = 6;
constexpr int detail_rows = 3;  // Of those: the place, the depth and the gold.
constexpr int tall_sidebar = 30;
constexpr int rows_above_pack = 22;
constexpr int rows_lent_to_pack = 7;

}  // namespace

Rect pack_area(const Session& session, const View& view, Rect sidebar) {
    // Tiles are large, so a window has fewer rows. The pack gets some of those that only a battle needs.
    const int lent = session.can.tiles && !view.battle() ? rows_lent_to_pack : 0;
    if (sidebar.height + lent < tall_sidebar || session.viewport.is_compact()) return {};
    const int rows = std::min(count_of(view.pack()) + 1, sidebar.height + lent - rows_above_pack);
    return {sidebar.x, sidebar.bottom() - rows, sidebar.width, rows};
}

Sidebar::Sidebar(Buffer& buffer, const Session& session, const View& view, Rect area)
    : buffer_(&buffer),
      session_(&session),
      theme_(&session.preferences.theme()),
      view_(&view),
      status_(session, view),
      pack_area_(pack_area(session, view, area)),
      column_(buffer, *theme_, {area.x, area.y, area.width, area.height - pack_area_.height}),
      creatures_(session, view, status_.threats(), column_) {}

void Sidebar::draw_pack() {
    if (pack_area_.height <= 1) return;
    Column list(*buffer_, *theme_, pack_area_);
    const text::Language& language = session_->language();
    const std::vector<SeenPackItem> pack = text::pack_by_kind(*view_);
    list.heading(
        language.say("screen.pack.title", {{"count", pack.size()}, {"most", view_->content().tuning.pack_slots.value}}),
        Role::quiet);
    constexpr int indent = 2 * Column::entry_indent;
    int waiting = count_of(pack);
    for (const SeenPackItem& held : pack) {
        if (runs_out(list, waiting--)) return;
        const Look& look = look_of(view_->content(), held.item);
        buffer_->put(list.next(), static_cast<char32_t>(letter_char(held.letter)), (*theme_)[Role::key]);
        buffer_->put(list.next() + Point{Column::entry_indent, 0}, theme_->glyph(look), (*theme_)[look.colour]);
        const std::string_view use = held.worn ? std::string_view{session_->word("screen.pack.worn")} : "";
        const int room = column_.width() - indent - (held.worn ? text::width(use) + 1 : 0);
        list.left_and_right(text::shorten(text::label(language, held.item), room), (*theme_)[Role::quiet], use,
                            (*theme_)[Role::faint], indent);
    }
}

// True once the rest of a list has to be left out, which the last row then says.
bool Sidebar::runs_out(Column& list, int waiting) const {
    if (list.rows_left() == 1 && waiting > 1)
        list.left_and_right(session_->language().say("screen.side.more", {{"count", waiting}}), (*theme_)[Role::quiet]);
    return list.rows_left() <= 0;
}

void Sidebar::draw_hero() {
    const Session& session = *session_;
    const Theme& theme = *theme_;
    const SeenHero hero = view_->hero();
    const HeroLayout layout = lay_out_hero();
    const std::string& class_name = session.language().name(hero.class_);
    const int name_room = column_.width() - text::width(class_name) - 1;
    column_.left_and_right(text::shorten(hero.name, name_room), theme[Role::hero], class_name, theme[Role::quiet]);
    if (layout.has_details)
        column_.left_and_right(
            text::shorten(text::capitalised(session.language().name(view_->place())), column_.width()),
            theme[Role::story]);

    status_.draw_health(*buffer_, column_);
    status_.draw_mana(column_);
    if (layout.has_details) {
        column_.left_and_right(figure(session.word("screen.side.depth"), view_->depth()), theme[Role::plain],
                               figure(session.word("screen.side.turn"), view_->turn()), theme[Role::quiet]);
        column_.left_and_right(figure(session.word("screen.side.gold"), hero.gold), theme[Role::plain],
                               figure(session.word("screen.side.armour"), hero.body.stats.armour), theme[Role::quiet]);
    }
    column_.flow(layout.notes, 0);
}

// The hero's details and statuses give way to the foes, and the heading to the foes that matter most.
Sidebar::HeroLayout Sidebar::lay_out_hero() const {
    Pieces notes = status_.warnings();
    for (StyledText& stock : resource_pieces(*session_, view_->hero().body.resources))
        notes.push_back(std::move(stock));
    // They come last, or the hero's own statuses would read as theirs.
    const auto with_friends =
        [others = status_.friends(column_.width(), view_->friends().size() > 2 && !is_tall())](Pieces own) {
            own.insert(own.end(), others.begin(), others.end());
            return own;
        };
    const int warning_rows = column_.rows_of(with_friends(notes), 0);
    const int room = column_.rows_left();
    const int spare = room - hero_rows - warning_rows - creatures_.least_rows();
    const int most_rows =
        std::max(warning_rows + (spare > 0 ? 1 : 0), room - hero_rows - 1 - creatures_.rows_for_foes());

    std::vector<Affliction> statuses;
    for (const Affliction& status : view_->hero().body.statuses) statuses.push_back(status);
    const auto with_first = [&](std::size_t shown) {
        Pieces all = notes;
        const Pieces named = status_.first_statuses(statuses, shown);
        all.insert(all.end(), named.begin(), named.end());
        return all;
    };
    Pieces whole = with_first(statuses.size());
    for (StyledText& reminder : status_.reminders()) whole.push_back(std::move(reminder));
    whole = with_friends(std::move(whole));
    if (column_.rows_of(whole, 0) <= most_rows) return {spare >= 0, std::move(whole)};

    status_.put_harmful_first(statuses);
    // Without its details the hero's part has rows to spare.
    const int rows = spare < 0 && spare + detail_rows > 0 ? most_rows + 1 : most_rows;
    for (std::size_t shown = statuses.size() + 1; shown-- > 0;)
        if (Pieces some = with_friends(with_first(shown)); column_.rows_of(some, 0) <= rows)
            return {spare >= 0, std::move(some)};
    return {spare >= 0, with_friends(std::move(notes))};
}

void Sidebar::skip_hero() {
    const HeroLayout layout = lay_out_hero();
    column_.skip(hero_rows - (layout.has_details ? 0 : detail_rows) + column_.rows_of(layout.notes, 0));
}

void Sidebar::draw_sights() {
    if (can_spare(1)) column_.skip(1);
    creatures_.draw(*buffer_, column_, false);
    draw_things();
    if (is_tall()) draw_ground();
}

void Sidebar::draw_battle() {
    if (column_.rows_left() > creatures_.least_rows())
        column_.heading(session_->word("screen.battle.title"), Role::danger);
    if (can_spare(1)) status_.draw_order(*buffer_, column_);
    creatures_.draw(*buffer_, column_, true);
    column_.skip(1);
    if (is_tall()) draw_ground();
}

void Sidebar::draw_battle_result(const event::BattleEnded& result) {
    skip_hero();
    buffer_->fill({column_.next().x, column_.next().y, column_.width(), column_.rows_left()}, U' ',
                  (*theme_)[Role::plain]);
    const bool won = result.result == BattleResult::won;
    if (can_spare(1))
        column_.heading(session_->word(won ? "screen.battle.won" : "screen.battle.fled"),
                        won ? Role::good : Role::quiet);
    Pieces pieces;
    if (result.kills > 0)
        pieces.push_back({figure(session_->word("screen.battle.slain"), result.kills), (*theme_)[Role::plain]});
    if (result.gold > 0)
        pieces.push_back(
            {session_->word("screen.side.gold") + " +" + std::to_string(result.gold), (*theme_)[Role::loot]});
    if (can_spare(column_.rows_of(pieces, 0))) column_.flow(pieces, 0);
    draw_sights();
}

void Sidebar::draw_things() {
    const Content& content = view_->content();
    const text::Language& language = session_->language();
    for (const SeenFloorItem& item : view_->items_in_sight()) {
        if (column_.rows_left() <= 0) break;
        const Look& look = look_of(content, item.item);
        column_.entry(theme_->glyph(look), (*theme_)[look.colour],
                      text::label(language, item.item) + (item.price > 0 ? " $" + std::to_string(item.price) : ""));
    }
}

// In the content's order, so that the list stands still while the hero walks.
void Sidebar::draw_ground() {
    const Content& content = view_->content();
    std::vector<TerrainId> terrains;
    std::vector<CloudId> clouds;
    view_->sight().for_each([&](Point cell) {
        const TerrainId terrain = view_->remembered()[cell];
        if (terrain != content.tuning.floor && terrain != content.tuning.wall) add_once(terrains, terrain);
        if (const std::optional<CloudId> cloud = view_->cloud(cell)) add_once(clouds, *cloud);
    });
    const auto list = [&](auto& kinds) {
        std::sort(kinds.begin(), kinds.end());
        for (const auto kind : kinds)
            column_.entry(theme_->glyph(content[kind].look), (*theme_)[content[kind].look.colour],
                          session_->language().name(kind));
    };
    list(clouds);
    list(terrains);
}

}  // namespace ark::ui
