#include "base/lists.hpp"
#include "content/library.hpp"
#include "text/unicode.hpp"
#include "ui/menu.hpp"
#include "ui/screens/screens.hpp"
#include "ui/session/session.hpp"

// Choosing a campaign, class, name and seed, and starting the run.
namespace ark::ui {
namespace {

using text::Takes;

constexpr auto new_game_commands = std::to_array<text::Word>({
    {"start"},
    {"seed", Takes::number},
    {"class", Takes::hero_class},
    {"name", Takes::text},
    {"campaign", Takes::text},
});

class NewGameScreen final : public Menu {
public:
    NewGameScreen(Session& session, OfferedSeed seed, bool daily) : Menu(session), seed_(seed), daily_(daily) {
        choose(session.content().tuning.campaign);
    }

    std::string_view name() const override { return "new_game"; }
    bool see_through() const override { return false; }
    std::span<const text::Word> commands() const override { return new_game_commands; }

    Reply handle(const text::Request& request) override {
        if (said(request, "start") != nullptr) return start();
        if (const auto* word = said(request, "name")) return rename(std::get<std::string>(word->argument));
        if (const auto* word = said(request, "class")) return pick_class(std::get<ClassId>(word->argument));
        const auto* seed = said(request, "seed");
        const auto* campaign = said(request, "campaign");
        if (seed == nullptr && campaign == nullptr) return Reply::unknown;
        if (daily_) return session().refuse(session().word("screen.new.daily_is_fixed"));
        if (campaign != nullptr) return pick_campaign(std::get<std::string>(campaign->argument));
        seed_ = {static_cast<std::uint32_t>(std::get<std::int64_t>(seed->argument))};
        return Reply::done;
    }

protected:
    Page contents() const override {
        const text::Language& language = session().language();
        const Content& content = session().content();
        Page page{session().word(daily_ ? "screen.entry.daily" : "screen.entry.new") + ": " +
                  text::capitalised(language.name(campaign_))};
        if (const std::string_view about = language.description(campaign_); !about.empty())
            page.add({std::string{about}, text::Tone::story});

        const std::string about_class{language.description(class_)};
        page.choices.push_back(
            {session().word("screen.new.start"), "start", {}, session().can.selection ? about_class : ""});
        for (const ClassId one : content[campaign_].classes) {
            if (content[campaign_].classes.size() == 1) break;
            page.choices.push_back(
                {session().word("screen.new.class") + ": " + language.name(one), "class " + content[one].key,
                 one == class_ ? session().word("screen.new.chosen") : "", std::string{language.description(one)}});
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

    Reply start() {
        // A random or daily seed is in no option and no line, so a record would not replay without these.
        LineRecorder& recorder = session().recorder;
        if (daily_)
            for (const std::string& line :
                 {std::string{"new"}, "class " + session().content()[class_].key, "name " + hero_name()})
                recorder.add(line);
        if (daily_ || seed_.is_random) recorder.add("seed " + std::to_string(seed_.value));
        run::Run run(session().content(), {campaign_, seed_.value, {{hero_name(), class_}}});
        if (daily_) run.add_label(run::Label::daily);
        else if (!seed_.is_random) run.add_label(run::Label::chosen_seed);
        session().saves.begin(std::move(run));
        return Reply::done;
    }

    CampaignId campaign_;
    ClassId class_;
    OfferedSeed seed_;
    std::string name_;
    bool daily_;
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
    return std::make_unique<NewGameScreen>(session, session.platform.seed(), false);
}
std::unique_ptr<Screen> daily_screen(Session& session, std::uint32_t seed) {
    return std::make_unique<NewGameScreen>(session, OfferedSeed{seed}, true);
}

}  // namespace ark::ui
