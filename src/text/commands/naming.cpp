#include "text/commands/naming.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

enum class Fit : std::uint8_t { none, part, start, hint, word, whole_name };

void add_words(std::vector<std::string>& words, std::string text) {
    std::replace_if(text.begin(), text.end(), [](char byte) { return byte == '_' || byte == '"'; }, ' ');
    for (const Token& token : tokenise(text)) add_once(words, token.folded);
}

void add_forms(std::vector<std::string>& words, const Thing& thing) {
    for (const Form form : {Form::bare, Form::the, Form::the_acc, Form::the_dat, Form::a_acc, Form::plural})
        add_words(words, inflect({thing.noun}, form));
    add_words(words, inflect({thing.noun, 2}, Form::the_dat).substr(2));
    add_words(words, thing.noun->aliases);
}

// Bulgarian puts the article on the first word that is said, which may not be the first of the name.
bool is_word_with_article(std::string_view typed, std::string_view word) {
    static const std::array<std::string_view, 7> articles{"та", "то", "те", "ът", "ят", "а", "я"};
    return typed.starts_with(word) && contains(articles, typed.substr(word.size()));
}

Fit fit_of_word(const Nameable& thing, const std::string& typed) {
    Fit best = contains(thing.hints, typed) ? Fit::hint : Fit::none;
    for (const std::string& word : thing.words) {
        if (word == typed || is_word_with_article(typed, word)) return Fit::word;
        if (word.starts_with(typed)) best = std::max(best, Fit::start);
        else if (cells_of(typed) >= 3 && word.find(typed) != std::string::npos) best = std::max(best, Fit::part);
    }
    return best;
}

bool is_reference_of(const Nameable& thing, Tokens tokens) {
    if (tokens.size() == 2 && std::holds_alternative<Spell>(thing.meaning))
        return tokens[0].folded + ' ' + tokens[1].folded == thing.reference;
    return tokens.size() == 1 && tokens[0].folded == thing.reference;
}

Fit fit_of(const Nameable& thing, Tokens tokens, const Vocabulary& vocabulary) {
    if (tokens.size() == 1 && tokens[0].folded == thing.reference) return Fit::whole_name;
    Fit worst = Fit::word;
    int named = 0;
    for (const Token& token : tokens) {
        if (vocabulary.is(Particle::article, token)) continue;
        const bool joint = vocabulary.is_joint(token);
        if (joint && !contains(thing.words, token.folded)) return Fit::none;
        if (joint) continue;
        worst = std::min(worst, fit_of_word(thing, token.folded));
        ++named;
    }
    if (named == 0) return Fit::none;
    const auto name = tokenise(thing.name);
    const auto length = std::count_if(name.begin(), name.end(), [&](const Token& token) {
        return !vocabulary.is(Particle::article, token) && !vocabulary.is_joint(token);
    });
    return worst == Fit::word && named >= length ? Fit::whole_name : worst;
}

std::string cell_reference(Point cell) { return std::to_string(cell.x) + " " + std::to_string(cell.y); }

}  // namespace

std::vector<std::size_t> best_fits(const Nameables& things, Tokens tokens, const Vocabulary& vocabulary) {
    // An id means its own thing, even where it is also the name of one that has stepped aside for it.
    std::vector<std::size_t> best;
    for (std::size_t i = 0; i < things.size(); ++i)
        if (is_reference_of(things[i], tokens)) best.push_back(i);
    if (!best.empty()) return best;

    Fit best_fit = Fit::part;
    for (std::size_t i = 0; i < things.size(); ++i) {
        const Fit fit = fit_of(things[i], tokens, vocabulary);
        if (fit > best_fit) best.clear();
        if (fit >= best_fit) best.push_back(i);
        best_fit = std::max(best_fit, fit);
    }
    return best;
}

bool is_named_in_full(const Nameables& things, Tokens tokens, const Vocabulary& vocabulary) {
    return std::ranges::any_of(things,
                               [&](const Nameable& one) { return fit_of(one, tokens, vocabulary) >= Fit::hint; });
}

std::vector<std::size_t> all_fits(const Nameables& things, Tokens tokens, const Vocabulary& vocabulary) {
    std::vector<std::size_t> fits;
    for (std::size_t i = 0; i < things.size(); ++i)
        if (fit_of(things[i], tokens, vocabulary) >= Fit::hint) fits.push_back(i);
    return fits.empty() ? best_fits(things, tokens, vocabulary) : fits;
}

template <class Def>
Nameable& Namer::add(Id<Def> id, const Meaning& meaning, const std::string& reference) {
    const std::string& name = language_->name(id);
    const std::string& key = language_->content()[id].key;
    Nameable& thing = things_.emplace_back(Nameable{meaning, name, name, reference.empty() ? key : reference});
    if (const auto* cell = std::get_if<Point>(&meaning)) thing.label = located(*language_, *view_, name, *cell);
    add_forms(thing.words, language_->thing(id));
    add_words(thing.hints, key);
    add_once(thing.hints, key);
    return thing;
}

template <class Def>
void Namer::add_nearest(Id<Def> id, Point at) {
    // Of two doors within reach, either could be meant.
    if (distance(view_->at(), at) <= 1 || find_by(things_, &Nameable::name, language_->name(id)) == nullptr)
        add(id, at, cell_reference(at));
}

Nameable& Namer::add_item(const SeenItem& item, const Meaning& meaning, const std::string& reference) {
    Nameable& thing = *std::visit([&](auto id) { return &add(id, meaning, reference); }, item.appearance);
    thing.item = item.appearance;
    add_words(thing.hints, label(*language_, item.category));
    add_words(thing.hints, std::string{name_of(item.category)});
    return thing;
}

Namer& Namer::pack() {
    for (const SeenPackItem& item : view_->pack()) {
        const std::string letter(1, letter_char(item.letter));
        add_item(item.item, item.letter, letter).label = label(*language_, item.item) + " (" + letter + ")";
    }
    return *this;
}

Namer& Namer::creatures() {
    for (const SeenActor& actor : creatures_by_distance(*view_)) {
        if (actor.kind) {
            add(*actor.kind, actor.at, cell_reference(actor.at));
        } else {
            const std::string name = label(*language_, *view_, actor);
            add_words(things_.emplace_back(Nameable{actor.at, name, "", cell_reference(actor.at)}).words, name);
        }
        things_.back().label = sighting(*language_, *view_, actor);
        things_.back().is_creature = true;
    }
    for (const Resident& resident : residents_out_of_sight(*view_))
        add(resident.kind, resident.at, cell_reference(resident.at)).is_creature = true;
    return *this;
}

Namer& Namer::floor_items() {
    auto items = view_->items();
    std::sort(items.begin(), items.end(), [from = view_->at()](const SeenFloorItem& one, const SeenFloorItem& other) {
        return one.at == other.at ? one.item.appearance < other.item.appearance : is_nearer(from, one.at, other.at);
    });
    std::vector<Appearance> named;
    for (const SeenFloorItem& item : items)
        if (add_once(named, item.item.appearance)) add_item(item.item, item.at, cell_reference(item.at));
    return *this;
}

Namer& Namer::features() {
    auto spots = view_->spots();
    const Point from = view_->at();
    std::sort(spots.begin(), spots.end(), [&](SeenSpot one, SeenSpot other) {
        return one.at == other.at ? one.spot < other.spot : is_nearer(from, one.at, other.at);
    });
    for (const SeenSpot& spot : spots) add_nearest(spot.spot, spot.at);
    for (const Way& way : view_->ways()) add_nearest(way.to, way.at);
    std::vector<CloudId> clouds;
    for (const Point cell : cells_in_sight(*view_))
        if (const auto cloud = view_->cloud(cell); cloud && add_once(clouds, *cloud)) add_nearest(*cloud, cell);

    const Content& content = language_->content();
    std::vector<std::optional<Point>> nearest(content.terrains.rows.size());
    view_->known().for_each([&](Point cell) {
        const auto terrain = view_->terrain(cell);
        if (!terrain) return;
        const bool door = content[*terrain].opens_to || content[*terrain].closes_to;
        auto& kept = nearest[terrain->index];
        if (door && distance(from, cell) <= 1) add_nearest(*terrain, cell);
        else if (!kept || is_nearer(from, cell, *kept)) kept = cell;
    });
    for (const TerrainId terrain : content.terrains.by_key)
        if (const auto cell = nearest[terrain.index]) add_nearest(terrain, *cell);
    return *this;
}

Namer& Namer::place() {
    add(view_->place(), view_->at(), "");
    return *this;
}

Namer& Namer::spells() {
    const Content& content = language_->content();
    const SeenHero hero = view_->hero();
    for (const FormId form : hero.forms) {
        for (const ElementId element : hero.elements) {
            Nameable& spell = add(form, Spell{form, element}, content[form].key + " " + content[element].key);
            spell.name = spell.label = label(*language_, Spell{form, element});
            add_words(spell.words, spell.name);
            add_forms(spell.words, language_->thing(element));
            add_words(spell.hints, content[element].key);
        }
    }
    return *this;
}

Namer& Namer::skills() {
    for (const SeenSkill& skill : view_->skills()) add(skill.ability, skill.ability, "");
    return *this;
}

Namer& Namer::talents_offered() {
    for (const TalentId talent : view_->talent_choices()) add(talent, talent, "");
    return *this;
}

Namer& Namer::afflictions_and_talents() {
    std::vector<SeenActor> actors = view_->actors();
    const SeenHero hero = view_->hero();
    actors.push_back(hero.body);
    std::vector<StatusId> statuses;
    for (const SeenActor& actor : actors)
        for (const Affliction& affliction : actor.statuses)
            if (add_once(statuses, affliction.status)) add(affliction.status, affliction.status, "");
    std::vector<TalentId> talents;
    for (const TalentId talent : hero.talents)
        if (add_once(talents, talent)) add(talent, talent, "");
    return talents_offered();
}

Namer& Namer::classes() {
    for (const ClassId id : language_->content().classes.by_key) add(id, id, "");
    return *this;
}

Namer& Namer::campaigns() {
    const Content& content = language_->content();
    for (const CampaignId id : content.campaigns.by_key)
        if (id != content.tuning.scenario_campaign) add(id, id, "");
    return *this;
}

}  // namespace ark::text
