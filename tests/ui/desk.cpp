#include "desk.hpp"

#include "base/lists.hpp"
#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "content/load/packs/pack_files.hpp"
#include "support/catch.hpp"
#include "text/unicode.hpp"

namespace ark::ui::test {
namespace {

template <class Def>
std::string longest_keys(const text::Language& language, std::size_t count) {
    std::vector<std::pair<int, std::string>> keys;
    for (const Id<Def> id : language.content().table<Def>().by_key)
        keys.emplace_back(-text::width(language.name(id)), language.content()[id].key);
    std::sort(keys.begin(), keys.end());
    std::string list;
    for (std::size_t i = 0; i < std::min(count, keys.size()); ++i) list += '"' + keys[i].second + "\",";
    return list;
}

class ReadyCall final : public HttpCall {
public:
    explicit ReadyCall(std::optional<HttpResult> result) : result_(std::move(result)) {}
    std::optional<HttpResult> take_result() override { return std::exchange(result_, std::nullopt); }

private:
    std::optional<HttpResult> result_;
};

}  // namespace

std::string crowded_room(const text::Language& language) {
    std::string source = "map = '''\n#########\n#abcdefg#\n#.......#\n#i..@g..#\n#i.....>#\n#########\n'''\n";
    source +=
        "[hero]\ngold = 9999\neffects = { bleed = 9999, poison = 9999, hasted = 9999, flying = 9999, wet = 9999 }\n";
    source +=
        "items = [" + longest_keys<ItemDef>(language, 20) + "]\nforms = [" + longest_keys<FormDef>(language, 9) + "]\n";
    source += R"(elements = ["fire", "frost", "spark", "force", "venom", "verdure"])";
    source +=
        "\n[legend.i]\nitem = \"lightning_wand\"\nenchant = 9\nfor_sale = true\n[legend.g]\nmonster = "
        "\"goblin\"\nstate = \"chase\"\n";
    const std::string monsters = longest_keys<MonsterDef>(language, 6);
    std::size_t at = 0;
    for (const char glyph : std::string_view{"abcdef"}) {
        const std::size_t comma = monsters.find(',', at);
        source += std::string{"[legend."} + glyph +
                  "]\neffects = { slowed = 9999 }\nmonster = " + monsters.substr(at, comma - at) + '\n';
        at = comma + 1;
    }
    return source;
}

Desk::Desk(Mode mode, std::string language, Settings settings)
    : Desk({capabilities_of(mode), std::move(language), ColourDepth::full}, std::move(settings)) {}

Desk::Desk(const FrontEnd& front_end, Settings settings, std::unique_ptr<storage::Storage> storage)
    : libraries_(builtin_library(),
                 [](Problems& broken) { return find_packs({ARKANUM_SOURCE_DIR "/data/packs"}, broken); }),
      store_(std::move(storage), libraries_, release_1_archive()),
      session_(*this, store_, std::move(settings), front_end),
      size_(front_end.size) {}

Desk& Desk::at_title() {
    session_.show_title();
    send({});
    return *this;
}

Desk& Desk::with_pack(std::vector<PackSource::File> files) {
    pack = std::move(files);
    EditedFiles read = read_files_again();
    const bool is_loaded = read.problems.empty() && libraries_.start_with(read.packs, read.problems);
    INFO(describe(read.problems));
    REQUIRE(is_loaded);
    session_.words.use_library(libraries_.first());
    return *this;
}

EditedFiles Desk::read_files_again() {
    EditedFiles files;
    if (auto opened = pack.empty() ? std::nullopt : open_pack_of(files_in_memory("tale", pack), files.problems))
        files.packs.push_back(std::move(*opened));
    return files;
}

Desk& Desk::in_new_run(std::uint32_t seed, std::string_view hero_class, std::string name) {
    const Content& content = session_.content();
    session_.saves.begin(
        {content, {content.tuning.campaign, seed, {{std::move(name), *content.find<ClassDef>(hero_class)}}}});
    send({});
    return *this;
}

Desk& Desk::in_corridor(std::string_view row, std::string_view rest) {
    const std::string wall(row.size() + 2, '#');
    return in_scenario("map = '''\n" + wall + "\n#" + std::string{row} + "#\n" + wall + "\n'''\n" + std::string{rest});
}

Desk& Desk::in_scenario(const std::string& source, std::string name) {
    const Content& content = session_.content();
    Problems problems;
    const std::optional<Scenario> scenario = parse_scenario(content, source, "test", problems);
    INFO(describe(problems));
    REQUIRE(scenario);
    const CampaignId campaign = content.tuning.scenario_campaign;
    session_.saves.begin(
        {content, {campaign, 2026, {{std::move(name), content[campaign].classes.front()}}}, *scenario, source});
    send({});
    return *this;
}

const Shown& Desk::type(std::initializer_list<std::string_view> lines) {
    std::vector<Input> inputs;
    for (const std::string_view line : lines) inputs.emplace_back(input::Line{std::string{line}});
    return send(std::move(inputs));
}

const Shown& Desk::press(std::string_view keys) {
    std::vector<Input> inputs;
    for (const std::string_view name : text::split_words(keys)) inputs.emplace_back(key_named(name).value());
    return send(std::move(inputs));
}

const Shown& Desk::click(Point cell, Button button) { return send({input::Click{cell, button}}); }

const Shown& Desk::resize(Size size) {
    size_ = size;
    return send({});
}

const Shown& Desk::hurry(std::vector<Input> inputs) { return send(std::move(inputs), false); }

const Shown& Desk::send(std::vector<Input> inputs, bool is_patient) {
    if (!loop_) loop_.emplace(session_);
    shown_.ok = true;
    shown_.said.clear();
    shown_.sounds.clear();
    // A test may have changed the session behind the loop's back.
    inputs.insert(inputs.begin(), input::Resize{size_});
    for (Input& input : inputs) {
        feed(std::move(input));
        while (is_patient && loop_->deadline()) feed(input::Timeout{*loop_->deadline()});
    }
    take_frame();
    return shown_;
}

void Desk::feed(Input input) {
    FeedResult result = loop_->feed(std::move(input));
    if (result.prompt) prompt = std::move(result.prompt);
    if (result.has_frame) note_news(loop_->frame());
}

void Desk::note_news(const Frame& frame) {
    shown_.ok = shown_.ok && frame.ok();
    for (const Sound sound : frame.sounds()) shown_.sounds.push_back(sound);
    if (frame.rings()) ++bells;
    for (const text::Message& message : frame.messages()) shown_.said += message.text + '\n';
}

std::unique_ptr<HttpCall> Desk::fetch(const HttpRequest& request) {
    return server ? std::make_unique<ReadyCall>(server(request)) : nullptr;
}

std::optional<std::string> Desk::store_settings(const Settings& settings) {
    stored = settings;
    return std::nullopt;
}

void Desk::take_frame() {
    const Frame frame = loop_->frame();
    note_news(frame);
    shown_.cells = frame.cells();
    shown_.text.clear();
    shown_.cells.append_text(shown_.text);
    const std::vector<std::string_view> screens = frame.screens();
    shown_.screens.assign(screens.begin(), screens.end());
    shown_.legal = frame.legal();
    shown_.hash = frame.hash();
    shown_.page = frame.page();
    shown_.buttons = frame.buttons();
}

}  // namespace ark::ui::test
