#include "ui/draw/creature_list.hpp"

#include <algorithm>
#include <tuple>

#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

void append_odds(std::string& out, const Odds& odds) {
    out += ' ' + std::to_string(odds.percent) + "% " + std::to_string(odds.least);
    if (odds.most != odds.least) out += '-' + std::to_string(odds.most);
}

bool is_about_to_harm(IntentKind intent) {
    return intent == IntentKind::attack || intent == IntentKind::shoot || intent == IntentKind::ability ||
           intent == IntentKind::wind_up;
}

}  // namespace

Column::Pieces status_pieces(const Session& session, std::span<const Affliction> statuses) {
    Column::Pieces pieces;
    for (const Affliction& status : statuses)
        pieces.push_back({session.language().name(status.status) + ' ' + std::to_string(status.turns.value),
                          session.preferences.theme()[session.language().content()[status.status].colour]});
    return pieces;
}

Column::Pieces resource_pieces(const Session& session, std::span<const Stock> resources) {
    Column::Pieces pieces;
    for (const Stock& stock : resources)
        pieces.push_back({text::label(session.language(), stock),
                          session.preferences.theme()[session.language().content()[stock.resource].colour]});
    return pieces;
}

CreatureList::CreatureList(const Session& session, const View& view, std::span<const Threat> threats,
                           const Column& column)
    : session_(&session), view_(&view), threats_(threats) {
    for (const SeenActor& actor : text::creatures_by_distance(view)) {
        // A friend's health has a row of its own.
        if (!actor.kind && !actor.is_foe() && actor.statuses.empty()) continue;
        Entry& entry = entries_.emplace_back(Entry{actor, {}});
        if (!actor.kind || !actor.is_foe()) continue;
        const Intent intent = view.intent(actor.id);
        if (intent.kind != IntentKind::strike && find_by(threats, &Threat::from, actor.id) == nullptr) continue;
        entry.blow.push_back({text::label(session.language(), intent), session.preferences.theme()[Role::danger]});
        entry.rows += column.rows_of(entry.blow, Column::entry_indent);
    }
    for (auto next = entries_.begin(), front = next; next != entries_.end(); ++next)
        if (!next->blow.empty()) std::rotate(front++, next, next + 1);
}

int CreatureList::rows_for_foes() const {
    int rows = 0;
    for (const Entry& entry : entries_) rows += entry.actor.is_foe() ? entry.rows : 0;
    return rows + (entries_.empty() || entries_.back().actor.is_foe() ? 0 : 1);
}

int CreatureList::least_rows() const {
    int rows = 0;
    for (const Entry& entry : entries_) {
        if (rows > 0 && entry.blow.empty()) return rows + 1;
        rows += entry.rows;
    }
    return rows;
}

// A blow that will land on the hero, any other announced blow, one that is due, and then the hardest hitter.
CreatureList::Entries CreatureList::by_danger() const {
    using Danger = std::tuple<int, bool, bool, bool, bool, int>;
    std::vector<std::pair<Danger, const Entry*>> ranked;
    for (const Entry& entry : entries_) {
        const SeenActor& actor = entry.actor;
        if (!actor.kind || !actor.is_foe()) {
            ranked.emplace_back(Danger{-1, false, false, false, false, 0}, &entry);
            continue;
        }
        int harm = 0;
        bool reaches_hero = false;
        for (const Threat& threat : threats_) {
            if (threat.from != actor.id || threat.at != view_->at()) continue;
            harm += threat.most_damage;
            reaches_hero = true;
        }
        ranked.emplace_back(
            Danger{harm, reaches_hero, !entry.blow.empty(), is_about_to_harm(view_->intent(actor.id).kind),
                   actor.mood != Mood::asleep, view_->duel(actor.id).theirs.most},
            &entry);
    }
    std::ranges::sort(ranked, [](const auto& one, const auto& other) {
        return one.first != other.first ? one.first > other.first : one.second < other.second;
    });
    Entries sorted;
    for (const auto& one : ranked) sorted.push_back(*one.second);
    return sorted;
}

Column::Pieces CreatureList::notes_on(const SeenActor& actor) const {
    const Theme& theme = session_->preferences.theme();
    Column::Pieces pieces;
    if (actor.kind) {
        if (!actor.is_foe())
            pieces.push_back({session_->word(actor.side == Side::ally ? "screen.side.ally" : "screen.side.neutral"),
                              theme[Role::good]});
        if (actor.side != Side::neutral) {
            const Intent intent = view_->intent(actor.id);
            const bool looming =
                actor.is_foe() && (intent.kind == IntentKind::strike || intent.kind == IntentKind::wind_up);
            pieces.push_back({text::label(session_->language(), intent), theme[looming ? Role::danger : Role::quiet]});
        }
    }
    for (StyledText& stock : resource_pieces(*session_, actor.resources)) pieces.push_back(std::move(stock));
    for (StyledText& status : status_pieces(*session_, actor.statuses)) pieces.push_back(std::move(status));
    return pieces;
}

// For each foe. If one line is too long with the word for "you", all have the hero's sign instead.
std::vector<Column::Pieces> CreatureList::odds_against(const Entries& entries, int room) const {
    const Theme& theme = session_->preferences.theme();
    std::string_view you = word_for_hero(*session_, *view_);
    std::vector<std::pair<std::string, std::string>> duels(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (!entries[index].actor.is_foe()) continue;
        auto& [mine, theirs] = duels[index];
        const Duel duel = view_->duel(entries[index].actor.id);
        append_odds(mine, duel.mine);
        if (duel.theirs.most == 0) continue;
        // Its own letter, though the map shows every sleeper alike.
        const std::optional<MonsterId> kind = entries[index].actor.kind;
        text::append_character(theirs, kind ? theme.glyph(view_->content()[*kind].look) : U'@');
        append_odds(theirs, duel.theirs);
        if (text::width(you) + text::width(mine) + Column::piece_gap + text::width(theirs) > room) you = "@";
    }
    std::vector<Column::Pieces> lines;
    lines.reserve(duels.size());
    for (auto& [mine, theirs] : duels) {
        Column::Pieces& line = lines.emplace_back(Column::Pieces{{mine.insert(0, you), theme[Role::plain]}});
        if (!theirs.empty()) line.push_back({std::move(theirs), theme[Role::plain]});
    }
    return lines;
}

// A sleeper's letter is nowhere else on the screen, so its name stands in for it where there is room.
Column::Pieces CreatureList::with_name(Column::Pieces odds, const SeenActor& actor) const {
    if (actor.mood == Mood::asleep && actor.kind && odds.size() > 1)
        odds.back().text.replace(0, odds.back().text.find(' '), session_->language().name(*actor.kind));
    return odds;
}

void CreatureList::draw(Buffer& buffer, Column& column, bool with_odds) const {
    constexpr int indent = Column::entry_indent;
    const Theme& theme = session_->preferences.theme();
    int spare = column.rows_left();
    for (const Entry& entry : entries_) spare -= entry.rows;
    const bool is_cut = spare < 0;
    Entries listed = is_cut ? by_danger() : entries_;
    if (is_cut) --spare;
    for (; spare < 0 && !listed.empty(); listed.pop_back()) spare += listed.back().rows;

    const int room = column.width() - indent;
    const std::vector<Column::Pieces> odds = with_odds ? odds_against(listed, room) : std::vector<Column::Pieces>{};
    const auto affords = [&](int rows) {
        const bool fits = rows <= spare;
        if (fits) spare -= rows;
        return fits;
    };
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const auto& [actor, blow, rows] = listed[index];
        const std::string name = text::label(session_->language(), *view_, actor);
        const std::string health = std::to_string(actor.health) + '/' + std::to_string(actor.stats.health);
        const int beside_health = room - text::width(health) - 1;
        Column::Pieces notes = notes_on(actor);
        if (text::width(name) > beside_health) notes.insert(notes.begin(), {health, theme[Role::plain]});
        const bool is_full = affords(1 + column.rows_of(notes, indent) - rows);
        const bool has_row_to_itself = is_full && text::width(name) > beside_health;

        const Cell look = look_of(theme, *view_, actor);
        buffer.put(column.next(), look.glyph, look.style);
        column.bar(text::shorten(name, has_row_to_itself ? room : beside_health), has_row_to_itself ? "" : health,
                   actor.health, actor.stats.health, actor.is_foe() ? Role::foe_bar : Role::friend_bar, indent);
        column.flow(is_full ? notes : blow, indent);
        if (!is_full || !with_odds || !actor.is_foe()) continue;
        if (const Column::Pieces named = with_name(odds[index], actor); affords(column.rows_of(named, indent)))
            column.flow(named, indent);
        else if (affords(column.rows_of(odds[index], indent))) column.flow(odds[index], indent);
    }
    if (is_cut)
        column.left_and_right(
            session_->language().say("screen.side.more", {{"count", entries_.size() - listed.size()}}),
            theme[Role::quiet]);
}

std::vector<CreatureList::Summary> CreatureList::summaries(int room) const {
    const Entries listed = by_danger();
    std::vector<Column::Pieces> odds = view_->battle() ? odds_against(listed, room) : std::vector<Column::Pieces>{};
    std::vector<Summary> all;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const SeenActor& actor = listed[index].actor;
        all.push_back({actor, notes_on(actor), {}, !listed[index].blow.empty()});
        if (actor.is_foe() && !odds.empty()) all.back().odds = std::move(odds[index]);
    }
    return all;
}

bool looks_on(const Session& session, const View& view) {
    return session.room && session.room->own_hero() != view.hero_id();
}

std::string_view word_for_hero(const Session& session, const View& view) {
    if (looks_on(session, view)) return "@";
    return session.word("screen.battle.you");
}

}  // namespace ark::ui
