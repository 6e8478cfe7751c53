#include "base/lists.hpp"
#include "text/commands/argument_reader.hpp"
#include "text/names.hpp"

// The verbs for what must be within a step, which walk to it first if it is not.
namespace ark::text {
namespace {

const TerrainDef* ground_at(const View& view, Point cell) {
    const auto terrain = view.size().contains(cell) ? view.terrain(cell) : std::nullopt;
    return terrain ? &view.content()[*terrain] : nullptr;
}

bool is_shut(const View& view, Point cell) {
    const TerrainDef* ground = ground_at(view, cell);
    return ground != nullptr && ground->opens_to;
}

bool is_ajar(const View& view, Point cell) {
    const TerrainDef* ground = ground_at(view, cell);
    return ground != nullptr && ground->closes_to;
}

bool has_spot(const View& view, Point cell) {
    const std::vector<SeenSpot> spots = view.spots();
    return find_by(spots, &SeenSpot::at, cell) != nullptr;
}

bool has_friend(const View& view, Point cell) {
    const std::vector<Resident> people = view.people();
    const auto actor = view.size().contains(cell) && cell != view.at() ? view.actor_at(cell) : std::nullopt;
    return actor ? !actor->is_foe() : find_by(people, &Resident::at, cell) != nullptr;
}

// From afar the rules do not say whether it would work.
bool may_take_item(const View& view, Point cell) {
    const TerrainDef* ground = ground_at(view, cell);
    return (ground != nullptr && ground->needs) || has_spot(view, cell) || has_friend(view, cell);
}

// Some talk has an answer for a hero who carries it.
bool is_asked_for(const Content& content, const SeenItem& item) {
    const auto needs_item = [&](const Answer& answer) {
        return answer.when && find_by(answer.when->carries, &Carried::item, item.kind()) != nullptr;
    };
    return std::ranges::any_of(content.dialogues.rows,
                               [&](const DialogueDef& talk) { return std::ranges::any_of(talk.answers, needs_item); });
}

}  // namespace

Request ArgumentReader::act_or_walk(const Action& action, Point target) const {
    if (is_far(target)) return request::Travel{target, action};
    return request::Act{action};
}

Request ArgumentReader::revive(Tokens rest) {
    const std::optional<ActorId> named = hero_named(*view_, typed_text(vocabulary_->without_particles(rest)));
    if (!rest.empty() && !named) return unclear("party.no_such_hero", rest);
    std::vector<SeenMember> fallen = view_->friends();
    std::erase_if(fallen, [&](const SeenMember& one) { return one.stands() || one.id != named.value_or(one.id); });
    if (fallen.empty()) return unclear("refusal.nobody_fallen");
    const Point cell =
        std::ranges::min(fallen, {}, [&](const SeenMember& one) { return distance(view_->at(), one.at); }).at;
    if (distance(view_->at(), cell) > 1) return request::Travel{cell, action::Revive{cell}};
    return request::Act{action::Revive{cell}};
}

Request ArgumentReader::close(Tokens rest) {
    const auto target = neighbour(
        rest, [&](Point cell) { return accepts(action::Close{cell}); },
        [&](Point cell) { return is_ajar(*view_, cell); }, "refusal.nothing_to_close");
    if (!target) return failure();
    if (is_far(*target) && !is_ajar(*view_, *target)) return unclear("refusal.nothing_to_close");
    return act_or_walk(action::Close{*target}, *target);
}

Request ArgumentReader::operate(Tokens rest) {
    const auto target = neighbour(
        rest, [&](Point cell) { return accepts(action::Operate{cell}); },
        [&](Point cell) { return has_spot(*view_, cell); }, "parse.none.operate");
    return target ? act_or_walk(action::Operate{*target}, *target) : failure();
}

Request ArgumentReader::talk(Tokens rest) {
    // A subject changes nothing: the answers on offer are the subjects.
    for (std::size_t i = 1; i + 1 < rest.size(); ++i)
        if (vocabulary_->is(Particle::about, rest[i]) && !names_any(namer().creatures().done(), rest))
            rest = rest.first(i);
    const auto target = neighbour(
        rest, [&](Point cell) { return accepts(action::Talk{cell}); },
        [&](Point cell) { return has_friend(*view_, cell); }, "parse.none.talk");
    return target ? act_or_walk(action::Talk{*target}, *target) : failure();
}

Request ArgumentReader::open(Tokens rest) {
    std::optional<Letter> key;
    if (const Tokens tool = take_instrument(rest); !tool.empty()) {
        key = only_item(tool);
        if (!key) return failure();
    }
    const auto opens_here = [&](Point cell) {
        return !is_far(cell) && (is_shut(*view_, cell) || accepts(action::Operate{cell}));
    };
    const auto may_open = [&](Point cell) {
        return key ? may_take_item(*view_, cell) : is_shut(*view_, cell) || has_spot(*view_, cell);
    };
    const auto target = neighbour(rest, opens_here, may_open, "parse.none.open");
    if (!target) return failure();
    return key ? use_on(*key, *target) : open_at(*target);
}

Request ArgumentReader::open_at(Point target) {
    const auto way = direction_towards(view_->at(), target);
    if (is_shut(*view_, target) && is_far(target)) return request::Travel{target, action::Step{}};
    if (is_shut(*view_, target) && way) return request::Act{action::Step{*way}};
    const bool works = is_far(target) ? has_spot(*view_, target) : accepts(action::Operate{target});
    return works ? act_or_walk(action::Operate{target}, target) : unclear("parse.none.open");
}

std::optional<Point> ArgumentReader::receiver(Letter item, Tokens rest) {
    return neighbour(
        rest, [&](Point cell) { return accepts(action::Use{item, cell}); },
        [&](Point cell) { return may_take_item(*view_, cell); }, "parse.needs.cell");
}

// What is aimed has a range of its own, and a potion is not worth a walk to a foe.
Request ArgumentReader::use_on(Letter item, Point target) const {
    const action::Use use{item, target};
    const auto held = view_->pack_item(item);
    const bool walks = held && held->item.kind() && !view_->aim_of(action::Use{item}) &&
                       (may_take_item(*view_, target) || held->item.category == Category::tool);
    return walks ? act_or_walk(use, target) : request::Act{use};
}

Request ArgumentReader::put(Tokens rest) {
    if (rest.empty()) return pick(Verb::drop);
    const auto item = take_item(rest);
    if (!item) return failure();
    if (rest.empty() || says(Particle::here, rest)) return request::Act{action::Drop{*item}};
    const auto target = receiver(*item, rest);
    if (!target) return failure();
    // A fixture may ask for it in a talk, as a person does.
    const auto held = view_->pack_item(*item);
    if (held && has_spot(*view_, *target) && is_asked_for(view_->content(), held->item) &&
        !accepts(action::Use{*item, target})) {
        const action::Operate handling{*target};
        if (!is_far(*target) || view_->aim_of(action::Use{*item})) return act_or_walk(handling, *target);
        return request::Travel{target, action::Use{*item, target}, handling};
    }
    return view_->aim_of(action::Use{*item}) ? unclear("refusal.nothing_happens") : use_on(*item, *target);
}

// "give the merchant the key": takes the merchant off `rest`.
Tokens ArgumentReader::take_leading_recipient(Tokens& rest) const {
    const Nameables pack = namer().pack().done();
    const Nameables creatures = namer().creatures().done();
    for (std::size_t length = 1; length < rest.size(); ++length) {
        const Tokens who = rest.first(length);
        const Tokens what = rest.subspan(length);
        if (vocabulary_->is(Particle::at, what[0]) && what.size() > 1) continue;
        const bool is_someone = (is_pronoun(who) && !vocabulary_->is(Particle::article, who.back())) || is_cell(who) ||
                                names_any(creatures, who);
        if (!is_someone || !names_any(pack, vocabulary_->without_particles(what).first(1))) continue;
        rest = what;
        return who;
    }
    return {};
}

// Giving is using the item on someone, and never aims it. A quest's item may change hands in a talk instead.
Request ArgumentReader::give(Tokens rest) {
    if (rest.empty()) return unclear("parse.needs.gift");
    const Tokens named_first = take_leading_recipient(rest);
    const auto letter = take_item(rest);
    if (!letter) return failure();
    const auto held = view_->pack_item(*letter);
    if (!held) return unclear("parse.needs.item");
    const auto is_friend = [&](Point cell) { return has_friend(*view_, cell); };
    const auto target = neighbour(
        rest.empty() ? named_first : rest, [&](Point cell) { return !is_far(cell) && is_friend(cell); }, is_friend,
        "parse.needs.gift");
    if (!target) return failure();

    if (const auto taker = view_->actor_at(*target); taker && !taker->kind)
        return act_or_walk(action::Pass{*letter, *target}, *target);
    const action::Use use{*letter, target};
    const action::Talk talk{*target};
    const bool can_hand = held->item.kind() && !view_->aim_of(action::Use{*letter});
    const bool can_mention = is_asked_for(view_->content(), held->item) && is_friend(*target);
    if (!is_far(*target)) {
        if (can_hand && accepts(use)) return request::Act{use};
        if (can_mention && view_->dialogue()) return unclear("parse.needs.answer");
        if (can_mention && accepts(talk)) return request::Act{talk};
    } else if (can_hand && may_take_item(*view_, *target)) {
        return request::Travel{target, use, can_mention ? std::optional<Action>{talk} : std::nullopt};
    } else if (can_mention) {
        return request::Travel{target, talk};
    }
    return unclear("parse.unwanted");
}

Request ArgumentReader::take_exit(Point exit) const {
    if (exit == view_->at()) return request::Act{action::Descend{}};
    return request::Travel{exit, action::Descend{}};
}

// Where there is no way back, only naming the stairs walks to them.
Request ArgumentReader::any_exit() {
    std::vector<Point> exits = view_->exits();
    if (contains(exits, view_->at())) return request::Act{action::Descend{}};
    if (exits.empty()) return unclear("stop.no_stairs_known");
    if (!view_->content()[view_->campaign()].keeps_places) return unclear("parse.none.exit");
    if (exits.size() == 1) return take_exit(exits.front());
    request::Which which{language_->say("parse.which"), {}};
    for (const Listed& one : list_exits(*language_, *view_))
        if (contains(exits, one.at))
            which.candidates.push_back({one.label, "enter " + reference_to(view_->content(), one.at)});
    return which;
}

Request ArgumentReader::enter(Tokens rest) {
    if (rest.empty()) return any_exit();
    if (const auto way = direction(rest)) return request::Act{action::Step{*way}};
    const std::vector<Point> exits = view_->exits();
    if (says(Particle::stairs, rest) && !view_->content()[view_->campaign()].keeps_places)
        return contains(exits, view_->at()) ? take_exit(view_->at()) : request::Travel{std::nullopt, action::Descend{}};
    const auto target = neighbour(
        rest, [&](Point cell) { return contains(exits, cell); },
        [&](Point cell) { return is_shut(*view_, cell) || is_ajar(*view_, cell); }, "");
    if (!target) return failure();
    if (contains(exits, *target)) return take_exit(*target);
    if (view_->walkable()[*target] && !view_->actor_at(*target) && !has_friend(*view_, *target))
        return request::Travel{target};
    return is_shut(*view_, *target) || has_spot(*view_, *target) ? open_at(*target) : unclear("parse.cannot.enter");
}

// "leave the inn" is a way out, whatever the place is called, and "leave the sword" is a thing to drop.
Request ArgumentReader::leave(Tokens rest) {
    const auto in_full = [&](const Nameables& things) {
        return is_named_in_full(things, vocabulary_->without_particles(rest), *vocabulary_);
    };
    if (!rest.empty() && (is_pronoun(rest) || in_full(namer().pack().done()))) return verb(Verb::drop, rest);
    if (view_->dialogue() && !accepts(action::Descend{})) return request::Act{action::Farewell{}};
    if (rest.empty() || says(Particle::here, rest) || in_full(namer().place().done())) return any_exit();
    return enter(rest);
}

}  // namespace ark::text
