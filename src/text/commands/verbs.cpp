#include "base/lists.hpp"
#include "text/commands/answers.hpp"
#include "text/commands/argument_reader.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"

namespace ark::text {
namespace {

bool suits_verb(Verb verb, Category category) {
    switch (verb) {
        case Verb::drink: return category == Category::potion;
        case Verb::read:
            return category == Category::scroll || category == Category::rune || category == Category::tool;
        case Verb::zap: return category == Category::wand;
        default: return true;
    }
}

Wanted sort_of_target(Verb verb) {
    switch (verb) {
        case Verb::attack:
        case Verb::fight:
        case Verb::talk:
        case Verb::pass:
        case Verb::give: return Wanted::creature;
        case Verb::open:
        case Verb::close:
        case Verb::operate:
        case Verb::enter: return Wanted::fixture;
        default: return Wanted::cell;
    }
}

Messages tell_score(const Language& language, const View& view) {
    return {{language.say("parse.score",
                          {{"score", view.score().total()}, {"depth", view.depth()}, {"turn", view.turn()}})}};
}

}  // namespace

Action aimed_at(Action action, Point target) {
    std::visit(
        [&](auto& one) {
            if constexpr (requires { one.target; }) one.target = target;
        },
        action);
    return action;
}

Request ArgumentReader::bare(Request request, Tokens rest) {
    return rest.empty() ? std::move(request) : unclear("parse.extra", rest);
}

Request ArgumentReader::repeated(const Action& action, Tokens rest) {
    if (rest.size() == 2 && vocabulary_->is(Particle::times, rest[1])) rest = rest.first(1);
    if (rest.empty() || !number_in(rest[0])) return bare(request::Act{action}, rest);
    const auto times = number(rest, 1, most_repeats);
    return times ? request::Act{action, static_cast<int>(*times)} : failure();
}

Request ArgumentReader::step(Direction direction, Tokens rest) { return repeated(action::Step{direction}, rest); }

Request ArgumentReader::pick(Verb verb) const {
    const bool uses = verb == Verb::drink || verb == Verb::read || verb == Verb::zap;
    const std::string_view id = name_of(uses ? Verb::use : verb);
    return request::Pick{id, language_->say(key_of("parse.pick", id))};
}

Request ArgumentReader::aim(const Action& action, Tokens rest) {
    const auto shape = view_->aim_of(action);
    if (rest.empty()) {
        const bool lacks_target = std::holds_alternative<action::Throw>(action)
                                      ? shape.has_value()
                                      : view_->check(action).refusal == Refusal::needs_target;
        return lacks_target ? Request{request::Aim{action}} : request::Act{action};
    }
    const auto target = cell(rest, shape ? shape->range.value : 1, [&](const Meaning& meaning) {
        return accepts(aimed_at(action, std::get<Point>(meaning)));
    });
    return target ? request::Act{aimed_at(action, *target)} : failure();
}

template <class Handling>
Request ArgumentReader::handle(Verb verb, Tokens rest) {
    if (rest.empty()) return pick(verb);
    // A line that has items for its "all" has been split into one for each.
    if ((verb == Verb::drop || verb == Verb::remove) && vocabulary_->is(Particle::all, rest[0]))
        return rest.size() == 1 ? unclear(key_of("parse.none", verb)) : unclear("parse.none.such_items", rest);
    const auto item =
        only_item(rest, [&](const Meaning& meaning) { return accepts(Handling{std::get<Letter>(meaning)}); });
    return item ? request::Act{Handling{*item}} : failure();
}

Request ArgumentReader::go(Tokens rest) {
    if (rest.empty()) return unclear("parse.needs.direction");
    for (const auto& match : vocabulary_->matches(vocabulary_->without_particles(rest)))
        if (match.entry->direction) return step(*match.entry->direction, match.rest);
    // "go 3 east", "go 3 steps east"
    if (rest.size() > 1 && number_in(rest[0]))
        if (const auto way = direction(rest.subspan(vocabulary_->is(Particle::times, rest[1]) ? 2 : 1)))
            return step(*way, rest.first(1));
    return travel(rest);
}

Request ArgumentReader::travel(Tokens rest) {
    if (rest.empty()) return pick(Verb::travel);
    if (says(Particle::stairs, rest)) return request::Travel{};
    if (const auto way = direction(rest)) return request::RunToward{*way};
    const auto goal = cell(rest);
    return goal ? request::Travel{goal} : failure();
}

// A thing that is named but lies elsewhere is walked to first.
Request ArgumentReader::fetch(const Action& action, Tokens rest) {
    if (rest.empty() || says(Particle::all, rest)) return request::Act{action};
    if (says(Particle::stairs, rest)) return request::Act{action::Descend{}};
    rest = vocabulary_->without_particles(rest);
    // A pile is listed with its count: "2 potions of life".
    if (rest.size() > 1 && number_in(rest[0]) && !vocabulary_->direction(rest.subspan(1, 1)) &&
        is_named_in_full(namer().floor_items().done(), rest.subspan(1), *vocabulary_))
        rest = rest.subspan(1);
    std::optional<Point> at;
    if (number_in(rest[0])) {
        at = cell(rest);
    } else if (is_pronoun(rest)) {
        if (const auto meaning = recall(rest[0], Wanted::lying)) at = std::get<Point>(*meaning);
    } else {
        const Nameables lying = namer().floor_items().done();
        // "take the key from the box"
        for (std::size_t length = rest.size() - 1; length > 0 && !names_any(lying, rest); --length)
            if (vocabulary_->is_joint(rest[length]) && names_any(namer().features().done(), rest.subspan(length)))
                rest = rest.first(length);
        const auto is_here = [&](const Meaning& meaning) { return std::get<Point>(meaning) == view_->at(); };
        if (const auto meaning = choose(lying, rest, "parse.no_such.thing", is_here)) at = std::get<Point>(*meaning);
    }
    if (!at) {
        const bool is_carried =
            is_pronoun(rest)
                ? referents_->recall(*language_, *view_, *vocabulary_, rest[0], Wanted::carried).has_value()
                : is_named_in_full(namer().pack().done(), rest, *vocabulary_);
        // One may well want to buy another.
        if (!is_carried || std::holds_alternative<action::Buy>(action) ||
            !std::holds_alternative<request::Unclear>(failure_))
            return failure();
        return request::Unclear{language_->say("parse.carried"), true};
    }
    return *at == view_->at() ? Request{request::Act{action}} : request::Travel{at, action};
}

Request ArgumentReader::attack(Tokens rest) {
    action::Attack blow{};
    if (const Tokens weapon = take_instrument(rest); !weapon.empty()) {
        blow.with = only_item(weapon);
        if (!blow.with) return failure();
    }
    if (!rest.empty()) return aim(blow, rest);
    std::vector<Point> in_reach;
    for (const SeenActor& actor : view_->actors())
        if (actor.is_foe() && accepts(aimed_at(blow, actor.at))) in_reach.push_back(actor.at);
    if (in_reach.empty()) return unclear("parse.none.attack");
    return in_reach.size() == 1 ? Request{request::Act{aimed_at(blow, in_reach[0])}} : request::Aim{blow};
}

// "use it" pulls a lever that was named after the potion.
bool ArgumentReader::means_fixture(Tokens rest) const {
    if (is_cell(rest)) return entries_.empty();
    if (!is_pronoun(rest)) return false;
    const auto recalled = [&](Wanted wanted) {
        return referents_->recall(*language_, *view_, *vocabulary_, rest.back(), wanted);
    };
    return recalled(Wanted::fixture) && recalled(Wanted::fixture) == recalled(Wanted::anything);
}

Request ArgumentReader::use_fixture(Verb verb, Tokens rest) {
    const Request handling = operate(rest);
    const auto* act = std::get_if<request::Act>(&handling);
    return verb != Verb::read || (act != nullptr && accepts(act->action)) ? handling : look(rest);
}

Request ArgumentReader::use(Verb verb, Tokens rest) {
    if (rest.empty()) return pick(verb);
    if (says(Particle::all, rest)) return unclear("parse.one_at_a_time");
    const bool is_fixture = means_fixture(rest);
    if (is_fixture) target_sort_ = Wanted::fixture;
    Tokens after = rest;
    const auto letter = is_fixture ? fail("parse.needs.item") : take_item(after, [&](const Meaning& meaning) {
        const auto item = view_->pack_item(std::get<Letter>(meaning));
        return item && suits_verb(verb, item->item.category);
    });
    const bool unnamed = !letter && std::holds_alternative<request::Unclear>(failure_);
    if (unnamed && verb == Verb::use &&
        names_any(namer().skills().done(), vocabulary_->without_particles(rest).first(1)))
        return skill(rest);
    if (unnamed && says(Particle::stairs, rest)) return request::Act{action::Descend{}};
    if (is_fixture || (unnamed && names_any(namer().features().done(), rest))) return use_fixture(verb, rest);
    if (!letter) return failure();

    const auto item = view_->pack_item(*letter);
    if (item && !suits_verb(verb, item->item.category)) return unclear(key_of("parse.cannot", verb));
    if (item && after.empty() && view_->check(action::Use{*letter}).refusal == Refusal::not_usable) {
        if (verb == Verb::read) return look_at(*letter);
        if (accepts(action::Equip{*letter})) return request::Act{action::Equip{*letter}};
    }
    if (!item || after.empty() || view_->aim_of(action::Use{*letter})) return aim(action::Use{*letter}, after);
    if (const auto target = receiver(*letter, after)) return use_on(*letter, *target);
    // What else follows an item that takes no target was meant as part of its name.
    const bool has_target = vocabulary_->is_joint(after[0]) && verb == Verb::use;
    return has_target || std::holds_alternative<request::Which>(failure_) ? failure()
                                                                          : unclear("parse.no_such.item", rest);
}

Request ArgumentReader::throw_item(Tokens rest) {
    if (rest.empty()) return pick(Verb::throw_);
    const Tokens whole = rest;
    const auto letter = take_item(rest);
    // Spanish throws a spell as it does a stone.
    if (!letter && std::holds_alternative<request::Unclear>(failure_) &&
        names_any(namer().spells().done(), vocabulary_->without_particles(whole).first(1)))
        return cast(whole);
    return letter ? aim(action::Throw{*letter, view_->at()}, rest) : failure();
}

Request ArgumentReader::cast(Tokens rest) {
    if (rest.empty()) return pick(Verb::cast);
    const auto meaning = take_name(namer().spells().done(), rest, "parse.no_such.spell");
    if (!meaning) return failure();
    const Spell spell = std::get<Spell>(*meaning);
    return aim(action::Cast{spell.form, spell.element}, rest);
}

Request ArgumentReader::skill(Tokens rest) {
    if (rest.empty()) return pick(Verb::skill);
    const auto meaning = take_name(namer().skills().done(), rest, "parse.no_such.skill");
    return meaning ? aim(action::Skill{std::get<AbilityId>(*meaning)}, rest) : failure();
}

std::optional<Request> ArgumentReader::named_skill(std::size_t least_words) {
    for (const Nameable& one : namer().skills().done()) {
        const auto name = tokenise(one.name);
        const auto same = [](const Token& a, const Token& b) { return a.folded == b.folded; };
        if (name.size() >= least_words && name.size() <= line_.size() &&
            std::equal(name.begin(), name.end(), line_.begin(), same))
            return aim(action::Skill{std::get<AbilityId>(one.meaning)}, line_.subspan(name.size()));
    }
    return std::nullopt;
}

Request ArgumentReader::talent(Tokens rest) {
    if (rest.empty()) return pick(Verb::talent);
    const auto offered = view_->talent_choices();
    if (offered.empty()) return unclear("refusal.not_offered");
    if (number_in(rest[0])) {
        const auto position = number(rest, 1, count_of(offered));
        return position ? request::Act{action::Choose{offered[static_cast<std::size_t>(*position - 1)]}} : failure();
    }
    const auto meaning = choose(namer().talents_offered().done(), rest, "refusal.not_offered");
    return meaning ? request::Act{action::Choose{std::get<TalentId>(*meaning)}} : failure();
}

Request ArgumentReader::agree(Tokens rest) {
    if (rest.empty()) return request::Act{action::Agree{}};
    const std::optional<ActorId> hero = hero_named(*view_, typed_text(vocabulary_->without_particles(rest)));
    return hero ? Request{request::Act{action::Agree{static_cast<int>(*hero)}}} : unclear("party.no_such_hero", rest);
}

Request ArgumentReader::answer(Tokens rest) {
    if (rest.size() == 1 && number_in(rest[0])) {
        const auto position =
            number(rest, 1, view_->prompt() != nullptr ? std::max(1, count_of(view_->prompt()->choices)) : 99);
        return position ? request::Act{action::Answer{static_cast<int>(*position)}} : failure();
    }
    if (!view_->dialogue() && view_->prompt() == nullptr) return unclear("parse.none.listener");
    const FittingAnswers fitting = answers_fitting(*language_, *view_, typed_text(rest));
    return fitting.numbers.empty() ? unclear("parse.needs.answer") : fitting.as_request(*language_);
}

Request ArgumentReader::look_at(const Sight& what) const {
    std::optional<action::Inspect> study;
    std::visit(Overloaded{[&](Here /*here*/) { study.emplace(); }, [&](Around /*around*/) { study.emplace(); },
                          [&](Direction way) { study = action::Inspect{view_->at() + way}; },
                          [&](Point cell) { study = action::Inspect{cell}; },
                          [&](Letter item) { study = action::Inspect{item}; }, [](auto /*other*/) {}},
               what);
    return request::Examine{what, study && accepts(*study) ? std::optional<Action>{*study} : std::nullopt};
}

Request ArgumentReader::look(Tokens rest) {
    rest = vocabulary_->without_particles(rest);
    if (rest.empty() || says(Particle::here, rest)) return look_at(Here{});
    if (says(Particle::all, rest)) return look_at(Around{});
    // "a" is the first item of the pack before it is west.
    const bool is_letter =
        rest.size() == 1 && rest[0].folded.size() == 1 && is_named_in_full(namer().pack().done(), rest, *vocabulary_);
    if (const auto way = direction(rest); way && !is_letter) {
        note_meaning(view_->at() + *way);
        return look_at(*way);
    }
    const bool in_menu = number_in(rest[0]) && rest.size() == 1 && !entries_.empty();
    if (!in_menu && (number_in(rest[0]) || says(Particle::self, rest))) {
        const auto at = cell(rest);
        return at ? look_at(*at) : failure();
    }
    const Nameables things =
        namer().creatures().pack().floor_items().features().spells().skills().afflictions_and_talents().done();
    const auto meaning = in_menu            ? menu_entry(rest[0])
                         : is_pronoun(rest) ? recall(rest[0], Wanted::anything)
                                            : choose(things, rest, "parse.no_such.thing");
    if (!meaning && is_named_in_full(namer().place().done(), rest, *vocabulary_) && !names_any(things, rest))
        return look_at(Around{});
    if (!meaning) return failure();
    return std::visit(
        [&]<class Kind>(const Kind& what) {
            if constexpr (std::is_constructible_v<Sight, Kind>) return look_at(what);
            else return look_at(Here{});
        },
        *meaning);
}

Request ArgumentReader::list(Listing listing, Verb verb) {
    constexpr std::size_t longest_list = 20;
    request::Tell tell;
    if (listing.empty()) tell.lines.push_back({language_->say(key_of("narrate.none", verb))});
    const std::size_t left_out = listing.size() - std::min(listing.size(), longest_list);
    listing.resize(listing.size() - left_out);
    for (const Listed& one : listing)
        tell.lines.push_back({std::to_string(tell.lines.size() + 1) + ". " + one.label + "."});
    if (left_out > 0) tell.lines.push_back({language_->say("narrate.more", {{"n", left_out}}), Tone::quiet});
    if (!listing.empty()) note_meaning(listing.front().at);
    *listing_ = std::move(listing);
    return tell;
}

Request ArgumentReader::verb(Verb verb, Tokens rest) {
    target_sort_ = sort_of_target(verb);
    switch (verb) {
        case Verb::go: return go(rest);
        case Verb::run: return rest.empty() ? unclear("parse.needs.direction") : travel(rest);
        case Verb::follow:
        case Verb::travel: return travel(rest);
        case Verb::wait: return repeated(action::Wait{}, rest);
        case Verb::pickup: return fetch(action::Pickup{}, rest);
        case Verb::buy: return fetch(action::Buy{}, rest);
        case Verb::descend:
            return bare(request::Act{action::Descend{}}, says(Particle::stairs, rest) ? Tokens{} : rest);
        case Verb::explore: return bare(request::Explore{}, rest);
        case Verb::rest: return bare(request::Rest{}, rest);
        case Verb::fight: return rest.empty() ? request::Fight{} : attack(vocabulary_->without_particles(rest));
        case Verb::attack: return attack(rest);
        case Verb::open: return open(rest);
        case Verb::close: return close(rest);
        case Verb::operate: return operate(rest);
        case Verb::talk: return talk(rest);
        case Verb::pass:
        case Verb::give: return give(rest);
        case Verb::revive: return revive(rest);
        case Verb::agree: return agree(rest);
        case Verb::stay: return bare(request::Act{action::Stay{}}, rest);
        case Verb::put: return put(rest);
        case Verb::enter: return enter(rest);
        case Verb::leave: return leave(rest);
        case Verb::equip: return handle<action::Equip>(verb, rest);
        case Verb::remove: return handle<action::Remove>(verb, rest);
        case Verb::drop: return handle<action::Drop>(verb, rest);
        case Verb::enchant: return handle<action::Enchant>(verb, rest);
        case Verb::use:
        case Verb::drink:
        case Verb::read:
        case Verb::zap: return use(verb, rest);
        case Verb::throw_: return throw_item(rest);
        case Verb::cast: return cast(rest);
        case Verb::skill: return skill(rest);
        case Verb::talent: return talent(rest);
        case Verb::answer: return answer(rest);
        case Verb::farewell: return bare(request::Act{action::Farewell{}}, rest);
        case Verb::x: return rest.empty() ? unclear("parse.needs.sight", line_) : look(rest);
        case Verb::score: return bare(request::Tell{tell_score(*language_, *view_)}, rest);
        case Verb::look:
        case Verb::study: return look(rest);
        case Verb::around: return bare(look_at(Around{}), rest);
        case Verb::status: return bare(request::Tell{tell_status(*language_, *view_)}, rest);
        case Verb::adjacent: return bare(request::Tell{tell_adjacent(*language_, *view_)}, rest);
        case Verb::foes: return bare(list(list_creatures(*language_, *view_), verb), rest);
        case Verb::items: return bare(list(list_items(*language_, *view_), verb), rest);
        case Verb::exits: return bare(list(list_exits(*language_, *view_), verb), rest);
    }
    return unclear("parse.unknown", line_);
}

}  // namespace ark::text
