#include "ui/narrow/status_strip.hpp"

#include <limits>

#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int usual_note_rows = 3;

Column::Pieces operator+(Column::Pieces pieces, const Column::Pieces& more) {
    pieces.insert(pieces.end(), more.begin(), more.end());
    return pieces;
}

}  // namespace

StatusStrip::StatusStrip(const Session& session, const View& view, int width)
    : session_(&session),
      theme_(&session.preferences.theme()),
      view_(&view),
      status_(session, view),
      ruler_(nowhere_, *theme_, {0, 0, width, 0}) {
    const int room = ruler_.width() - Column::entry_indent;
    for (const CreatureList::Summary& one : CreatureList(session, view, threats(), ruler_).summaries(room)) {
        const std::string health = ' ' + fraction(one.actor.health, one.actor.stats.health);
        const std::string name = text::label(session.language(), view, one.actor);
        const auto title = [&](int most) {
            return Column::Pieces{{text::shorten(name, most - text::width(health)) + health,
                                   (*theme_)[one.actor.is_foe() ? Role::foe_bar : Role::friend_bar]}};
        };
        // The name gives way to the intent, down to half of the row.
        const Column::Pieces intent(one.notes.begin(), one.notes.begin() + (one.notes.empty() ? 0 : 1));
        const int beside = room - (intent.empty() ? 0 : text::width(intent.front().text) + Column::piece_gap);
        // The two sides' odds stay on one row if they can.
        Column::Pieces odds = one.odds;
        if (odds.size() == 2 && rows_of(odds) == 1) odds = {{odds[0].text + "  " + odds[1].text, odds[0].style}};
        creatures_.push_back({one.actor, title(beside >= room / 2 ? beside : room) + intent,
                              title(room) + one.notes + odds, one.has_announced});
    }
}

int StatusStrip::rows_of(const Column::Pieces& pieces, int indent) const { return ruler_.rows_of(pieces, indent); }

// Reminders give way first, and then statuses, the harmless ones before the others.
Column::Pieces StatusStrip::notes_within(int rows) const {
    const SeenActor hero = view_->hero().body;
    const Column::Pieces first = status_.warnings() + resource_pieces(*session_, hero.resources);
    const Column::Pieces friends = status_.friends(ruler_.width(), true);
    std::vector<Affliction> statuses;
    for (const Affliction& status : hero.statuses) statuses.push_back(status);
    status_.put_harmful_first(statuses);

    Column::Pieces notes = first + status_.first_statuses(statuses, statuses.size()) + status_.reminders() + friends;
    for (std::size_t shown = statuses.size() + 1; shown-- > 0 && rows_of(notes, 0) > rows;)
        notes = first + status_.first_statuses(statuses, shown) + friends;
    return notes;
}

int StatusStrip::least_creature_rows() const {
    int rows = 0;
    for (const Creature& creature : creatures_) {
        if (rows > 0 && !creature.is_urgent) return rows + 1;
        rows += rows_of(rows == 0 ? creature.full : creature.brief);
    }
    return rows;
}

int StatusStrip::least_rows() const { return rows_of(notes_within(usual_note_rows), 0) + least_creature_rows(); }

int StatusStrip::wanted_rows() const {
    int rows = rows_of(notes_within(std::numeric_limits<int>::max()), 0);
    for (const Creature& creature : creatures_) rows += rows_of(creature.full);
    return rows;
}

void StatusStrip::draw_bars(Buffer& buffer) const {
    const SeenHero hero = view_->hero();
    const int full = hero.body.stats.mana;
    const int mana_width = text::width(session_->word("screen.side.mana")) + 1 + text::width(fraction(full, full));
    Column health(buffer, *theme_, {0, 0, ruler_.width() - mana_width - 1, 1});
    Column mana(buffer, *theme_, {ruler_.width() - mana_width, 0, mana_width, 1});
    status_.draw_health(buffer, health);
    status_.draw_mana(mana);
}

void StatusStrip::draw_facts(Buffer& buffer, Point at) const {
    Column column(buffer, *theme_, {at.x, at.y, ruler_.width(), 1});
    if (view_->battle()) return status_.draw_order(buffer, column);
    const auto fact = [&](std::string_view key, int number, Role role) {
        return StyledText{figure(session_->word(key), number), (*theme_)[role]};
    };
    column.flow({fact("screen.side.depth", view_->depth(), Role::plain),
                 fact("screen.side.gold", view_->hero().gold, Role::plain),
                 fact("screen.side.armour", view_->hero().body.stats.armour, Role::quiet),
                 fact("screen.side.turn", view_->turn(), Role::quiet)},
                0);
}

void StatusStrip::draw(Buffer& buffer, Rect area) const {
    Column column(buffer, *theme_, area);
    const int for_notes = std::max(area.height - least_creature_rows(), 1);
    column.flow(notes_within(area.height >= wanted_rows() ? for_notes : std::min(for_notes, usual_note_rows)), 0);
    draw_creatures(buffer, column);
}

void StatusStrip::draw_as_sidebar(Buffer& buffer, Rect area) const {
    Column column(buffer, *theme_, area);
    status_.draw_health(buffer, column);
    status_.draw_mana(column);
    draw_facts(buffer, column.next());
    column.skip(1);
    draw(buffer, {area.x, column.next().y, area.width, column.rows_left()});
}

// The most dangerous is told in full. Then as many as fit are listed, and rows that are left tell more of them.
void StatusStrip::draw_creatures(Buffer& buffer, Column& column) const {
    const auto rows_at_least = [&](int index) {
        return rows_of(index == 0 ? creatures_[0].full : creatures_[index].brief);
    };
    int listed = count_of(creatures_);
    int spare = column.rows_left();
    for (int index = 0; index < listed; ++index) spare -= rows_at_least(index);
    if (spare < 0) --spare;
    while (spare < 0 && listed > 1) spare += rows_at_least(--listed);

    for (int index = 0; index < listed && column.rows_left() > 0; ++index) {
        const Creature& creature = creatures_[index];
        const int more = rows_of(creature.full) - rows_at_least(index);
        const bool is_full = more <= std::max(spare, 0);
        if (is_full) spare -= more;
        const Cell look = look_of(*theme_, *view_, creature.actor);
        buffer.put(column.next(), look.glyph, look.style);
        column.flow(is_full ? creature.full : creature.brief, Column::entry_indent);
    }
    if (listed < count_of(creatures_))
        column.left_and_right(session_->language().say("screen.side.more", {{"count", count_of(creatures_) - listed}}),
                              (*theme_)[Role::quiet]);
}

}  // namespace ark::ui
