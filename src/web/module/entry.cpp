// What the module exports, and how a game is started from the page's first messages.

#include "content/language_codes.hpp"
#include "content/load/load.hpp"
#include "content/load/packs/pack_assets.hpp"
#include "content/load/packs/zipped_pack.hpp"
#include "run/codec/save_reader.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/sharing/sharing.hpp"
#include "web/module/page.hpp"
#include "web/module/page_game.hpp"
#include "web/module/parts.hpp"
#include "web/module/transcript_game.hpp"
#include "web/module/workshop/workbench.hpp"

namespace ark::web {
namespace {

using Opening = std::function<void(ui::Session&)>;

std::string language_for(const to_module::Start& start, BrowserPlatform& platform) {
    const std::span<const Catalogue> catalogues = platform.libraries().first().catalogues;
    if (const auto code = closest_language(catalogues, platform.settings().language)) return std::string{*code};
    for (const std::string& wish : start.languages)
        if (const auto code = closest_language(catalogues, wish)) return std::string{*code};
    return std::string{core_language};
}

std::optional<room::Invite> invite_in(std::string_view url) {
    return room::parse_invite(url.substr(0, url.find_first_of("?#")));
}

Opening opening_by_url(const std::string& url, const std::string& name) {
    return [url, name](ui::Session& session) {
        session.show_title();
        if (ui::is_run_link(url)) ui::open_link(session, url);
        else if (const auto invite = invite_in(url)) ui::enter_room(session, *invite, {.name = name});
    };
}

// Null if the scenario has problems.
Opening opening_of_run(const to_module::NewRun& wanted, std::string source, BrowserPlatform& platform,
                       Problems& problems) {
    const Content& content = platform.libraries().first().content;
    const bool has_scenario = !wanted.scenario.empty();
    const auto scenario = has_scenario ? parse_scenario(content, source, wanted.scenario, problems) : std::nullopt;
    if (has_scenario && !scenario) return nullptr;
    const CampaignId campaign = has_scenario ? content.tuning.scenario_campaign : content.tuning.campaign;
    const ClassId hero_class = content.find<ClassDef>(wanted.class_).value_or(content[campaign].classes.front());
    const ui::OfferedSeed seed = platform.seed();
    const Setup setup{campaign, seed.value, {{content.tuning.hero_name, hero_class}}};
    return [&content, setup, seed, scenario, source = std::move(source)](ui::Session& session) {
        run::Run run = scenario ? run::Run(content, setup, *scenario, source) : run::Run(content, setup);
        if (!scenario && !seed.is_random) run.add_label(run::Label::chosen_seed);
        session.saves.begin(std::move(run));
    };
}

class Module {
public:
    void handle(const to_module::Message& message, std::string_view bytes) {
        if (const auto* change = std::get_if<Change>(&message)) storage_->take(*change, bytes);
        else if (const auto* part = std::get_if<to_module::AddPart>(&message)) parts_.add(part->name, bytes);
        else if (const auto* pack = std::get_if<to_module::AddPack>(&message)) add_pack(*pack, bytes);
        else if (const auto* wanted = std::get_if<to_module::Start>(&message)) start(*wanted, bytes);
        else if (const auto* asset = std::get_if<to_module::GetAsset>(&message)) tell_asset(asset->name);
        else if (Workbench::takes(message)) workbench().handle(message, bytes);
        else if (page_) page_->handle(message, bytes);
        else if (transcript_) transcript_->handle(message, bytes);
    }

private:
    void add_pack(const to_module::AddPack& wanted, std::string_view zip) {
        std::optional<Pack> pack = open_zipped_pack(wanted.name, std::string{zip}, problems_);
        if (!pack) return;
        std::vector<Pack>& packs = wanted.shipped ? shipped_ : given_;
        std::erase_if(packs, [&](const Pack& other) { return other.folder == pack->folder; });
        packs.push_back(std::move(*pack));
    }

    Workbench& workbench() { return workbench_ ? *workbench_ : workbench_.emplace(parts_.library(), shipped_); }

    // A guest has no files of the host's packs, unless the page has added them as shipped since the start.
    void tell_asset(std::string_view name) {
        std::vector<Pack> packs = given_;
        if (platform_) std::ranges::copy(platform_->libraries().installed(), std::back_inserter(packs));
        std::ranges::copy(shipped_, std::back_inserter(packs));
        std::erase_if(packs, [this](const Pack& pack) { return !page_ || !page_->content().has_pack(pack.id); });
        const std::optional<Asset> asset = read_asset(packs, name);
        if (asset) tell(to_page::Asset{std::string{asset->media_type}}, asset->bytes);
        else tell(to_page::Asset{});
    }

    void start(const to_module::Start& wanted, std::string_view scenario) {
        if (wanted.is_early && (ui::is_run_link(wanted.url) || invite_in(wanted.url))) return;
        stop();
        builtin_ = parts_.library();
        Libraries libraries(builtin_, [this](Problems& broken) {
            std::vector<Pack> packs;
            lay_shelf(packs, shipped_, broken);
            return packs;
        });
        if (!problems_.empty() || !libraries.start_with(given_, problems_)) return refuse();
        const bool is_page = wanted.mode == ui::Mode::terminal;
        if (is_page) storage_->begin_persisting();
        BrowserPlatform& platform =
            platform_.emplace(wanted, std::move(libraries), given_, parts_.release_1(), std::move(unused_storage_));
        const Opening opening = wanted.new_run
                                    ? opening_of_run(*wanted.new_run, std::string{scenario}, platform, problems_)
                                    : opening_by_url(wanted.url, wanted.name);
        if (!opening) return refuse();

        const std::string language = language_for(wanted, platform);
        if (!parts_.has_words(language)) return;
        if (!is_page) {
            transcript_.emplace(platform, wanted.mode, language, opening);
            return;
        }
        const ui::FrontEnd front_end{.can = ui::capabilities_of_browser(wanted.touch),
                                     .language = language,
                                     .colours = ui::ColourDepth::rgb,
                                     .size = {wanted.columns, wanted.rows},
                                     .server = wanted.server};
        page_.emplace(platform, front_end).begin(opening);
    }

    void stop() {
        page_.reset();
        if (!platform_) return;
        unused_storage_ = std::make_unique<BrowserStorage>(std::move(*storage_));
        storage_ = unused_storage_.get();
        platform_.reset();
    }

    void refuse() { tell(to_page::Refuse{}, describe(std::exchange(problems_, {}))); }

    std::unique_ptr<BrowserStorage> unused_storage_ = std::make_unique<BrowserStorage>();  // Until the platform has it.
    BrowserStorage* storage_ = unused_storage_.get();
    Parts parts_;
    Library builtin_;
    std::vector<Pack> shipped_;
    std::vector<Pack> given_;
    Problems problems_;
    std::optional<BrowserPlatform> platform_;
    std::optional<PageGame> page_;
    std::optional<TranscriptGame> transcript_;
    std::optional<Workbench> workbench_;
};

}  // namespace
}  // namespace ark::web

// The JSON and then the bytes are in what `ark_reserve` gave last. False if that is no message.
extern "C" bool ark_handle(std::size_t json_size) {
    using namespace ark;
    static web::Module module;
    const std::string taken = web::take_reserved();
    const run::Result<nlohmann::json> json = run::parse_members(R"("message":)" + taken.substr(0, json_size));
    if (!json) return false;
    web::to_module::Message message;
    run::SaveReader reader(nullptr);
    reader.field(*json, "message", message);
    if (reader.failure()) return false;
    module.handle(message, std::string_view{taken}.substr(json_size));
    return true;
}
