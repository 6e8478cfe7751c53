#include "ui/draw/hero_status.hpp"

#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/draw/creature_list.hpp"
#include "ui/low_health.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int order_shown = 8;

}  // namespace

std::string fraction(int value, int most) { return std::to_string(value) + '/' + std::to_string(most); }
std::string figure(std::string_view label, int number) { return std::string{label} + ' ' + std::to_string(number); }

HeroStatus::HeroStatus(const Session& session, const View& view)
    : session_(&session),
      theme_(&session.preferences.theme()),
      view_(&view),
      threats_(view.threats()),
      risk_(view.risk()) {}

void HeroStatus::draw_mana(Column& column) const {
    const SeenHero hero = view_->hero();
    column.bar(session_->word("screen.side.mana"), fraction(hero.mana, hero.body.stats.mana), hero.mana,
               hero.body.stats.mana, Role::mana_bar);
}

Column::Pieces HeroStatus::first_statuses(std::span<const Affliction> statuses, std::size_t shown) const {
    Column::Pieces pieces = status_pieces(*session_, statuses.first(shown));
    if (shown < statuses.size())
        pieces.push_back({'+' + std::to_string(statuses.size() - shown), (*theme_)[Role::quiet]});
    return pieces;
}

void HeroStatus::put_harmful_first(std::vector<Affliction>& statuses) const {
    for (auto next = statuses.begin(), front = next; next != statuses.end(); ++next)
        if (view_->content()[next->status].harmful) std::rotate(front++, next, next + 1);
}

// The part of the bar that is at risk stands out. If that is all of it, the whole row does, and says so.
void HeroStatus::draw_health(Buffer& buffer, Column& column) const {
    const SeenActor hero = view_->hero().body;
    const int health = std::max(0, hero.health);
    const int full = hero.stats.health;
    const int risk = risk_;
    const bool is_deadly = risk > 0 && risk >= health;
    const bool is_low = has_low_health(hero);
    const std::string_view usual = is_low ? "screen.side.low_health" : "screen.side.health";
    const std::string& label = session_->word(is_deadly ? "screen.side.deadly" : usual);
    std::string numbers = fraction(health, full);
    if (risk > 0) {
        const std::string worded = figure(session_->word("screen.side.risk"), risk);
        const bool fits = text::width(label) + text::width(numbers) + text::width(worded) + 2 <= column.width();
        numbers += ' ' + (fits ? worded : '-' + std::to_string(risk));
    }
    const Point start = column.next();
    column.bar(label, numbers, health, full, is_low ? Role::low_bar : Role::health_bar);
    if (risk == 0) return;

    Style at_risk = (*theme_)[Role::threat];
    at_risk.underline = true;
    const auto cells_for = [&](int value) { return (value * column.width() + full - 1) / full; };
    // Without colour, a whole row in reverse would look like a full bar.
    const int end = is_deadly && !at_risk.reverse ? column.width() : cells_for(health);
    for (int x = is_deadly ? 0 : std::min(end - 1, cells_for(health - risk)); x < end; ++x)
        buffer.restyle(start + Point{x, 0}, at_risk);
}

Column::Pieces HeroStatus::warnings() const {
    const Session& session = *session_;
    Column::Pieces pieces;
    int harm = 0;
    bool threatened = false;
    for (const Threat& threat : threats_) {
        if (threat.at != view_->at()) continue;
        threatened = true;
        harm += threat.most_damage;
    }
    if (risk_ > 0 && risk_ >= view_->health())
        pieces.push_back(
            {session.word(looks_on(session, *view_) ? "watched.screen.side.may_die" : "screen.side.may_die"),
             (*theme_)[Role::threat]});
    if (threatened)
        pieces.push_back(
            {session.language().say("screen.side.threatened", {{"damage", harm}}), (*theme_)[Role::threat]});
    if (const auto hazard = text::harm_underfoot(session.language(), *view_))
        pieces.push_back(
            {session.language().say("screen.side.standing_in", {{"hazard", *hazard}}), (*theme_)[Role::danger]});
    return pieces;
}

Column::Pieces HeroStatus::friends(int room, bool is_tight) const {
    const std::vector<SeenMember> others = view_->friends();
    const int width = is_tight ? (room - Column::piece_gap) / 2 : room;
    Column::Pieces pieces;
    for (const SeenMember& other : others) {
        std::string state = is_tight ? std::to_string(other.health) : fraction(other.health, other.full_health);
        if (!other.stands()) state = session_->word("party.side.down");
        else if (other.is_in_danger) state += '!';
        else if (other.has_voted) state += '>';
        const std::string name =
            text::shorten(text::printable(other.name), std::max(1, width - 3 - text::width(state)));
        const std::string gap(std::max(1, width - 2 - text::width(name) - text::width(state)), ' ');
        const Role role = !other.stands() || other.is_in_danger ? Role::danger
                          : other.presence == Presence::here    ? Role::good
                                                                : Role::quiet;
        std::string row = std::to_string(seat_of(other.id) + 1) + ' ' + name;
        if (is_tight) row.append(' ' + state).append(gap, 1);
        else row.append(gap).append(state);
        pieces.push_back({std::move(row), (*theme_)[role]});
    }
    return pieces;
}

Column::Pieces HeroStatus::reminders() const {
    const Session& session = *session_;
    Column::Pieces pieces;
    const std::optional<Allowance>& allowance = view_->content()[view_->campaign()].allowance;
    if (const std::optional<int> left = view_->turns_left(); left && allowance && *left <= allowance->warning) {
        pieces.push_back(
            {*left > 0 ? figure(session.word("screen.side.time_left"), *left) : session.word("screen.side.time_up"),
             (*theme_)[Role::danger]});
    }
    if (const std::optional<SeenWear> wear = view_->wear(); wear && wear->now > 0 && !view_->battle()) {
        const bool will_scar = wear->now + view_->hero().body.stats.health - view_->health() > wear->limit;
        pieces.push_back({session.word("screen.side.wear") + ' ' + fraction(wear->now, wear->limit),
                          (*theme_)[will_scar ? Role::danger : Role::quiet]});
    }
    if (view_->rank() > 0)
        pieces.push_back(
            {session.language().say("ladder.rank.side", {{"rank", view_->rank()}}), (*theme_)[Role::quiet]});
    if (const auto twist = view_->twist()) pieces.push_back({session.language().name(*twist), (*theme_)[Role::quiet]});
    if (session.saves.is_practice()) pieces.push_back({session.word("screen.side.practice"), (*theme_)[Role::quiet]});
    return pieces;
}

void HeroStatus::draw_order(Buffer& buffer, Column& column) const {
    if (column.rows_left() <= 0) return;
    const std::vector<SeenActor> actors = view_->actors();
    if (actors.empty())
        return column.left_and_right(session_->word("screen.battle.out_of_sight"), (*theme_)[Role::quiet]);
    Point at = column.next();
    const int right = at.x + column.width();
    column.skip(1);
    at.x += buffer.print(at, session_->word("screen.battle.order"), (*theme_)[Role::quiet], column.width()) + 1;
    const std::string_view you = word_for_hero(*session_, *view_);
    for (const ActorId id : view_->turn_order(order_shown)) {
        const SeenActor* actor = find_by(actors, &SeenActor::id, id);
        const int width = actor != nullptr ? 1 : text::width(you);
        if (at.x + width > right) break;
        if (actor != nullptr) {
            const Cell look = look_of(*theme_, *view_, *actor);
            buffer.put(at, look.glyph, look.style);
        } else {
            buffer.print(at, you, (*theme_)[Role::hero], width);
        }
        at.x += width + 1;
    }
}

}  // namespace ark::ui
