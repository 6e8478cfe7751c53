#include "base/lists.hpp"
#include "content/library.hpp"
#include "text/unicode.hpp"
#include "ui/author/author_text.hpp"
#include "ui/ladder/ladder_screens.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/menu.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/screens/screens.hpp"
#include "ui/session/session.hpp"

// Choosing a campaign, class, name, seed and rank, and starting the run.
namespace ark::ui {
namespace {

using text::Takes;

constexpr auto new_game_commands = std::to_array<text::Word>({
    {"start"},
    {"seed", Takes::number},
    {"class", Takes::hero_class},
    {"name", Takes::text},
    {"campaign", Takes::text},
    {"rank", Takes::number, true},
    {"twist", Takes::text},
    {"join"},
    {"at", Takes::text},
    {"flag", Takes::text},
    {"item", Takes::text},
});

class NewGameScreen final : public Menu {
public:
    NewGameScreen(Session& session, OfferedSeed seed, const std::optional<run::Time>& today, bool hosts = false,
                  std::optional<online::ServerRoom> on_server = {})
        : Menu(session), seed_(seed), daily_(today.has_value()), hosts_(hosts), on_server_(std::move(on_server)) {
        choose(session.content().tuning.campaign);
        if (today) twist_ = run::daily_twist(session.content()[campaign_], *today);
    }

    std::string_view name() const override { return "new_game"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return new_game_commands; }

    Reply handle(const text::Request& request) override {
        if (said(request, "start") != nullptr) return start();
        if (const auto* word = said(request, "restart"); word != nullptr && !daily_ && !hosts_)
            return start_from(*word);
        if (said(request, "join") != nullptr) return add_hero();
        if (const auto* word = said(request, "name")) return rename(std::get<std::string>(word->argument));
        if (const auto* word = said(request, "class")) return pick_class(std::get<ClassId>(word->argument));
        for (const run::HeadStartPart part : values_of<run::HeadStartPart>)
            if (const auto* word = said(request, name_of(part)))
                return add_head_start(part, std::get<std::string>(word->argument));
        const auto* seed = said(request, "seed");
        const auto* campaign = said(request, "campaign");
        const auto* rank = said(request, "rank");
        const auto* twist = said(request, "twist");
        if (seed == nullptr && campaign == nullptr && rank == nullptr && twist == nullptr) return Reply::unknown;
        if (daily_) return session().refuse(session().word("screen.new.daily_is_fixed"));
        if (campaign != nullptr) return pick_campaign(std::get<std::string>(campaign->argument));
        if (rank != nullptr) return pick_rank(std::get_if<std::int64_t>(&rank->argument));
        if (twist != nullptr) return pick_twist(std::get<std::string>(twist->argument));
        seed_ = {static_cast<std::uint32_t>(std::get<std::int64_t>(seed->argument))};
        return Reply::done;
    }

protected:
    Page contents() const override {
        const text::Language& language = session().language();
        const Content& content = session().content();
        Page page{session().word(daily_   ? "screen.entry.daily"
                                 : hosts_ ? "screen.entry.together"
                                          : "screen.entry.new") +
                  ": " + text::capitalised(language.name(campaign_))};
        if (const std::string_view about = language.description(campaign_); !about.empty() && rank_ == 0 && !twist_)
            page.add({std::string{about}, text::Tone::story});
        add_complications(page);
        add_chosen_class(page);

        const std::string about_class{language.description(class_)};
        page.choices.push_back({session().word(hosts_ ? "room.open" : "screen.new.start"),
                                "start",
                                {},
                                session().can.selection ? about_class : ""});
        for (const ClassId one : content[campaign_].classes) {
            if (content[campaign_].classes.size() == 1) break;
            page.choices.push_back(
                {session().word("screen.new.class") + ": " + language.name(one), "class " + content[one].key,
                 one == class_ ? session().word("screen.new.chosen") : "",
                 one == class_ && tells_class_above() ? "" : std::string{language.description(one)}});
        }
        page.choices.push_back({.label = session().word("screen.new.name"),
                                .line = "name",
                                .value = text::shorten(hero_name(), 30),
                                .opens_prompt = true});
        page.choices.push_back({.label = session().word("screen.new.seed"),
                                .line = "seed",
                                .value = std::to_string(seed_.value),
                                .detail = session().can.selection ? session().word("screen.new.about_seed") : "",
                                .enabled = !daily_,
                                .opens_prompt = true});
        if (!daily_ && !content[campaign_].ranks.empty())
            page.choices.push_back({.label = session().word("ladder.rank.entry"),
                                    .line = "rank",
                                    .value = rank_label(language, content[campaign_], rank_),
                                    .detail = session().can.selection ? session().word("ladder.rank.about") : ""});
        for (const CampaignId other : content.campaigns.by_key) {
            if (other == campaign_ || other == content.tuning.scenario_campaign || daily_ ||
                campaign_ != session().words.first_library().content.tuning.campaign)
                continue;
            page.choices.push_back({session().word("screen.new.campaign"), "campaign " + content[other].key,
                                    text::capitalised(language.name(other))});
        }
        return page;
    }

private:
    const std::string& hero_name() const { return name_.empty() ? session().content().tuning.hero_name : name_; }

    void choose(CampaignId campaign) {
        campaign_ = campaign;
        class_ = session().content()[campaign].classes.front();
        twist_.reset();
        head_start_ = {};
        earlier_heroes_.clear();
        const CampaignDef& def = session().content()[campaign];
        records_ = def.ranks.empty() ? run::Records{} : session().saves.records(def);
        // Lines must start the same run whatever has been won before.
        rank_ = session().can.guidance && !daily_ ? std::min(records_.next_rank, count_of(def.ranks)) : 0;
    }

    // A box without a selection shows the entries' details only if all of them fit.
    bool tells_class_above() const { return session().can.cells && !session().can.selection; }

    void add_chosen_class(Page& page) const {
        const text::Language& language = session().language();
        if (const std::string_view about = language.description(class_); tells_class_above() && !about.empty())
            page.add({text::capitalised(language.name(class_)).append(": ").append(about)});
    }

    void add_complications(Page& page) const {
        const text::Language& language = session().language();
        if (rank_ > 0) page.add({rank_in_brief(language, session().content()[campaign_], rank_), text::Tone::danger});
        if (twist_) page.add({twist_in_brief(language, *twist_), text::Tone::danger});
        if (!head_start_.is_empty())
            page.add(
                {language.say("author.head_start",
                              {{"lines", language.all_of(run::head_start_lines(session().content(), head_start_))}})});
        if (rank_ > records_.open_rank())
            page.add({language.say("ladder.rank.not_open", {{"below", rank_ - 1}}), text::Tone::quiet});
        else if (twist_ && !daily_) page.add({session().word("ladder.twist.is_practice"), text::Tone::quiet});
    }

    Reply add_head_start(run::HeadStartPart part, std::string_view words) {
        if (daily_) return session().refuse(session().word("screen.new.daily_is_fixed"));
        if (hosts_) return session().refuse(session().word("author.only_alone"));
        const std::optional<run::HeadStartSlip> slip = run::add_to(head_start_, session().content(), part, words);
        return slip ? session().refuse(explain(session().language(), *slip)) : Reply::done;
    }

    // With no number, from a list.
    Reply pick_rank(const std::int64_t* rank) {
        const CampaignDef& campaign = session().content()[campaign_];
        if (rank != nullptr ? *rank > count_of(campaign.ranks) : campaign.ranks.empty())
            return session().refuse(
                session().language().say("ladder.rank.no_such", {{"highest", campaign.ranks.size()}}));
        const auto take = [this](int chosen) {
            rank_ = chosen;
            select(0);
        };
        if (rank == nullptr) return session().open(ranks_screen(session(), campaign_, records_, rank_, take));
        take(static_cast<int>(*rank));
        return Reply::done;
    }

    Reply pick_twist(std::string_view typed) {
        std::vector<std::string> names;
        for (const ComplicationId one : session().content()[campaign_].twists) {
            names.push_back(session().language().name(one));
            if (session().content()[one].key != ascii_lower(typed) && text::fold(names.back()) != text::fold(typed))
                continue;
            twist_ = one;
            return Reply::done;
        }
        return session().refuse(session().language().say(
            "ladder.twist.no_such", {{"count", names.size()}, {"names", session().language().one_of(names)}}));
    }

    Reply pick_class(ClassId one) {
        if (!contains(session().content()[campaign_].classes, one))
            return session().refuse(session().word("screen.new.no_such_class"));
        class_ = one;
        select(0);
        return Reply::done;
    }

    // A campaign of a pack that is installed brings that pack, so that its recordings play as they are.
    Reply pick_campaign(std::string_view typed) {
        const std::string key = ascii_lower(typed);
        if (!session().content().find<CampaignDef>(key)) {
            const Pack* pack = find_by(session().platform.libraries().installed(), &Pack::campaign, key);
            if (pack != nullptr && use_pack(session(), pack->id) == Reply::refused) return Reply::refused;
        }
        const Content& content = session().content();
        for (const CampaignId one : content.campaigns.by_key) {
            if (one == content.tuning.scenario_campaign) continue;
            if (content[one].key != key && text::fold(session().language().name(one)) != text::fold(typed)) continue;
            choose(one);
            return Reply::done;
        }
        return session().refuse(
            session().language().say("screen.new.no_such_campaign", {{"name", text::shorten(typed, 40)}}));
    }

    Reply rename(const std::string& name) {
        if (name.size() > longest_hero_name)
            return session().refuse(
                session().language().say("screen.new.name_too_long", {{"bytes", longest_hero_name}}));
        // Whatever could not be shown has become the replacement character by now.
        if (name.find("\ufffd") != std::string::npos) return session().refuse(session().word("screen.new.bad_name"));
        name_ = name;
        select(0);
        return Reply::done;
    }

    // As a party's recording has it: the lines that follow are about one more hero.
    Reply add_hero() {
        if (session().can.guidance || hosts_ || count_of(earlier_heroes_) + 1 == max_heroes)
            return session().refuse(session().word("refusal.no_seat"));
        earlier_heroes_.push_back({hero_name(), class_});
        name_.clear();
        class_ = session().content()[campaign_].classes.front();
        return Reply::done;
    }

    Reply open_room() {
        const HostOptions options{.name = hero_name(), .class_ = session().content()[class_].key};
        const Setup setup{campaign_, seed_.value, {}, rank_, twist_};
        if (on_server_)
            return online::host_on_server(session(), *on_server_, setup, seed_.is_random,
                                          {options.name, options.class_});
        const std::optional<std::string> failure = host_room(session(), setup, seed_.is_random, options);
        return failure ? session().refuse(*failure) : Reply::done;
    }

    // With what has been chosen here.
    Reply start_from(const text::request::Screen& word) {
        const auto* seed = std::get_if<std::int64_t>(&word.argument);
        if (seed == nullptr) return Reply::unknown;
        seed_ = {static_cast<std::uint32_t>(*seed)};
        return start();
    }

    Reply start() {
        if (hosts_) return open_room();
        // A random or daily seed is in no option and no line, so a record would not replay without these.
        LineRecorder& recorder = session().recorder;
        if (daily_)
            for (const std::string& line :
                 {std::string{"new"}, "class " + session().content()[class_].key, "name " + hero_name()})
                recorder.add(line);
        if (daily_ || seed_.is_random) recorder.add("seed " + std::to_string(seed_.value));
        // Nor would it without the day's twist, or the rank that the records suggested.
        if (daily_ && twist_) recorder.add("twist " + session().content()[*twist_].key);
        if (session().can.guidance && rank_ > 0) recorder.add("rank " + std::to_string(rank_));
        Setup setup{campaign_, seed_.value, earlier_heroes_, rank_, twist_, head_start_};
        setup.heroes.push_back({hero_name(), class_});
        run::Run run(session().content(), setup);
        if (daily_) run.add_label(run::Label::daily);
        else if (!seed_.is_random) run.add_label(run::Label::chosen_seed);
        session().saves.begin(std::move(run));
        return Reply::done;
    }

    CampaignId campaign_;
    ClassId class_;
    OfferedSeed seed_;
    std::string name_;
    int rank_ = 0;
    std::optional<ComplicationId> twist_;
    HeadStart head_start_;
    run::Records records_;
    std::vector<HeroSetup> earlier_heroes_;
    bool daily_;
    bool hosts_;
    std::optional<online::ServerRoom> on_server_;  // Or the room opens in this program.
};

}  // namespace

Reply use_pack(Session& session, const std::string& id) {
    Problems problems;
    const Library* library = session.platform.libraries().with(std::array{PackName{id, {}}}, problems);
    if (library == nullptr) {
        session.say(session.language().say("screen.title.pack_failed", {{"cause", describe(problems.front())}}),
                    text::Tone::bad);
        return Reply::refused;
    }
    session.words.use_library(*library);
    return Reply::done;
}

std::unique_ptr<Screen> new_game_screen(Session& session) {
    return std::make_unique<NewGameScreen>(session, session.platform.seed(), std::nullopt);
}
std::unique_ptr<Screen> new_room_screen(Session& session, std::optional<online::ServerRoom> on_server) {
    return std::make_unique<NewGameScreen>(session, session.platform.seed(), std::nullopt, true, std::move(on_server));
}

std::unique_ptr<Screen> daily_screen(Session& session, const run::Time& today) {
    return std::make_unique<NewGameScreen>(session, OfferedSeed{run::daily_seed(today)}, today);
}

}  // namespace ark::ui
