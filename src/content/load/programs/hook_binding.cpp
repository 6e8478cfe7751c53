// Gives each hook to what it is about. One on a trigger event becomes a trigger, so that the rules, the forecast and
// the screens need know nothing more of it.

#include <fmt/format.h>

#include "content/load/checks/trigger_events.hpp"
#include "content/load/lint/lint.hpp"
#include "content/load/programs/program_files.hpp"
#include "content/programs/compiled.hpp"
#include "content/programs/ids_in_scripts.hpp"

namespace ark {
namespace {

using HookSubject =
    std::variant<MonsterId, ItemId, SpotId, PlaceId, TerrainId, StatusId, TalentId, ClassId, CampaignId>;

constexpr std::size_t most_bound_hooks = 16'384;
// Each of them has fuel of its own for every forecast.
constexpr int most_pure_hooks_at_once = 16;

class HookBinder {
public:
    HookBinder(Draft& draft, ProgramDraft& program, std::uint32_t function, const script::HookHeading& heading)
        : draft_(draft),
          content_(draft.library.content),
          program_(program),
          function_(function),
          heading_(heading),
          event_(enum_named<TriggerEvent>(heading.event.text)),
          kind_(enum_named<HookKind>(heading.event.text)) {
        // A monster's steps are its own affair, and without a subject they are any hero's.
        if (kind_ == HookKind::step && !heading.subjects.empty()) kind_.reset();
    }

    void bind() {
        if (!event_ && !kind_) return;
        if (const std::optional<script::Word>& where = heading_.place) {
            place_ = content_.places.find(ascii_lower(where->text));
            if (!place_)
                return refuse(*where,
                              programs::unknown_name("place", where->text, programs::keys_in<PlaceDef>(content_)));
            content_.programs.files[program_.index].functions[function_].place = place_;
        }
        if (kind_ == HookKind::verb || kind_ == HookKind::say) return bind_words();
        if (heading_.subjects.empty()) return bind_to_all();
        for (const script::Word& word : heading_.subjects)
            if (const std::optional<HookSubject> subject = subject_called(word))
                std::visit([this](auto id) { this->bind_to(id); }, *subject);
    }

private:
    void refuse(const script::Word& word, std::string cause) { program_.mistakes.add(word.at, std::move(cause)); }

    template <class Def>
    Def& row(Id<Def> id) {
        return std::get<Table<Def>&>(content_.fields()).rows[id.index];
    }

    bool has_room() {
        if (++draft_.bound_hooks == most_bound_hooks + 1)
            refuse(heading_.event, fmt::format("there may be {} hooks, counted for each subject", most_bound_hooks));
        return draft_.bound_hooks <= most_bound_hooks;
    }

    // `hook` has only what it is about.
    void add_hook(Hook hook) {
        if (!has_room()) return;
        hook.kind = kind_.value_or(HookKind{});
        hook.program = program_.index;
        hook.function = function_;
        if (!hook.place) hook.place = place_;
        const auto has_same_subject = [&](const Hook& other) {
            return other.kind == hook.kind && other.monster == hook.monster && other.class_ == hook.class_ &&
                   other.item == hook.item && other.place == hook.place;
        };
        if (EnumSet{HookKind::damage, HookKind::price, HookKind::mind}.has(hook.kind) &&
            std::ranges::count_if(content_.programs.hooks, has_same_subject) == most_pure_hooks_at_once)
            return refuse(heading_.event, fmt::format("one subject may have {} such hooks", most_pure_hooks_at_once));
        content_.programs.kinds.add(hook.kind);
        content_.programs.hooks.push_back(std::move(hook));
    }

    Effect call() const {
        return {effect::Call{programs::full_function_name(content_.programs.files[program_.index], function_)}};
    }
    void add_trigger(std::vector<Trigger>& triggers) {
        if (has_room()) triggers.push_back({.on = event_.value_or(TriggerEvent{}), .effects = {call()}});
    }

    void bind_words() {
        if (kind_ == HookKind::verb && heading_.subjects.empty())
            return refuse(heading_.event, "a verb needs its word, as in \"on verb dance\"");
        Hook hook;
        for (const script::Word& word : heading_.subjects) {
            const bool is_one_word = !word.text.empty() && word.text.size() <= max_identifier_length &&
                                     word.text.find_first_of(" \t\r\n!") == std::string::npos &&
                                     has_no_controls(word.text);
            if (kind_ == HookKind::verb && !is_one_word)
                refuse(word, "a verb is one word; what follows it comes in \"words\"");
            hook.words.push_back(ascii_lower(word.text));
        }
        add_hook(std::move(hook));
    }

    void bind_to_all() {
        using enum TriggerEvent;
        const bool is_for_a_thing = kind_ == HookKind::mind || kind_ == HookKind::generate ||
                                    (!kind_ && EnumSet{pickup, drop, use, talk, kill, wake}.has(event_.value_or(use)));
        if (is_for_a_thing) {
            refuse(heading_.event,
                   fmt::format(R"("on {}" needs the id of {} after it)", heading_.event.text, tables()));
        } else if (kind_) {
            add_hook({});
        } else if (!takes(PlaceDef{})) {
            for (ClassDef& class_def : content_.classes.rows) add_trigger(class_def.body.passive.triggers);
        } else if (place_) {
            add_trigger(row(*place_).triggers);
        } else {
            for (PlaceDef& place : content_.places.rows) add_trigger(place.triggers);
        }
    }

    // Whether the hook can be about such a thing.
    template <class Def>
    bool takes(const Def& def) const {
        if (kind_ == HookKind::start) return std::same_as<Def, CampaignDef>;
        if (kind_ == HookKind::damage) return std::same_as<Def, MonsterDef> || std::same_as<Def, ClassDef>;
        if (kind_ == HookKind::price) return std::same_as<Def, ItemDef>;
        if (kind_ == HookKind::mind) return std::same_as<Def, MonsterDef>;
        if (kind_ == HookKind::generate) return std::same_as<Def, PlaceDef>;
        if constexpr (std::same_as<Def, CampaignDef>) return false;
        if constexpr (std::same_as<Def, TerrainDef>)
            return event_ == TriggerEvent::enter || event_ == TriggerEvent::turn;
        return events_of(def).has(event_.value_or(TriggerEvent{}));
    }

    // Calls visit(table) for each that can hold a subject of this hook.
    template <class Visit>
    void for_each_table(const Visit& visit) const {
        const auto offer = [&]<class Def>(const Table<Def>& table, const Def& example) {
            if (this->takes(example)) visit(table);
        };
        offer(content_.monsters, {});
        offer(content_.items, {.carried = true});
        offer(content_.spots, {});
        offer(content_.places, {});
        offer(content_.terrains, {});
        offer(content_.statuses, {});
        offer(content_.talents, {});
        offer(content_.classes, {});
        offer(content_.campaigns, {});
    }

    // As in "a monster, item or spot".
    std::string tables() const {
        std::vector<std::string_view> names;
        for_each_table([&]<class Def>(const Table<Def>&) { names.push_back(Def::table); });
        std::string list = names.front() == ItemDef::table ? "an " : "a ";
        for (std::size_t i = 0; i < names.size(); ++i)
            list.append(i == 0 ? "" : i + 1 == names.size() ? " or " : ", ").append(names[i]);
        return list;
    }

    std::optional<HookSubject> subject_called(const script::Word& word) {
        const std::string written = ascii_lower(word.text);
        const std::size_t dot = written.find('.');
        const std::string_view key = std::string_view{written}.substr(dot + 1);
        std::vector<std::pair<HookSubject, std::string>> found;
        std::vector<std::string_view> known;
        bool is_unworn = false;
        for_each_table([&]<class Def>(const Table<Def>& table) {
            if (dot != std::string::npos && written.substr(0, dot) != Def::table) return;
            const auto id = table.find(key);
            if (id && this->takes(table[*id])) found.emplace_back(*id, full_name(Def::table, key));
            else if (id) is_unworn = true;
            else
                for (const Def& def : table.rows) known.emplace_back(def.key);
        });
        // The pack's own comes first, so that an id which the game gains breaks no script.
        const auto is_others = [&](const auto& one) { return !is_own(draft_, one.second); };
        if (!std::ranges::all_of(found, is_others)) std::erase_if(found, is_others);
        if (found.size() == 1) return found.front().first;
        if (!found.empty())
            refuse(word, fmt::format("{} is several things; write {} or {}", in_quotes(key), found[0].second,
                                     found[1].second));
        else if (is_unworn)
            refuse(word, "this item cannot be worn; give it a \"category\" that can, or carried = true");
        else if (!program_.mistakes.full())
            refuse(word, fmt::format(R"("on {}" needs {}, and {} is none{})", heading_.event.text, tables(),
                                     in_quotes(word.text), did_you_mean(key, known)));
        return std::nullopt;
    }

    void bind_to(CampaignId id) { add_hook({.campaign = id}); }
    void bind_to(SpotId id) { add_trigger(row(id).triggers); }
    void bind_to(StatusId id) { add_trigger(row(id).passive.triggers); }
    void bind_to(TalentId id) { add_trigger(row(id).passive.triggers); }
    void bind_to(TerrainId id) {
        if (has_room()) (event_ == TriggerEvent::enter ? row(id).on_enter : row(id).on_stay).push_back(call());
    }
    void bind_to(MonsterId id) {
        if (kind_) add_hook({.monster = id});
        else add_trigger(row(id).body.passive.triggers);
    }
    void bind_to(ClassId id) {
        if (kind_) add_hook({.class_ = id});
        else add_trigger(row(id).body.passive.triggers);
    }
    void bind_to(ItemId id) {
        if (kind_) add_hook({.item = id});
        else add_trigger(row(id).passive.triggers);
    }
    void bind_to(PlaceId id) {
        if (kind_) add_hook({.place = id});
        else add_trigger(row(id).triggers);
    }

    Draft& draft_;
    Content& content_;
    ProgramDraft& program_;
    std::uint32_t function_;
    const script::HookHeading& heading_;
    std::optional<TriggerEvent> event_;
    std::optional<HookKind> kind_;
    std::optional<PlaceId> place_;
};

}  // namespace

void bind_hooks(Draft& draft, ProgramDraft& program) {
    for (const auto& [function, heading] : program.hooks) HookBinder{draft, program, function, heading}.bind();
}

}  // namespace ark
