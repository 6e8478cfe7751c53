#include "desk.hpp"

#include "base/lists.hpp"
#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "text/unicode.hpp"

namespace ark::ui::test {

Desk::Desk(Mode mode, std::string language, Settings settings)
    : Desk({capabilities_of(mode), std::move(language), ColourDepth::full}, std::move(settings)) {}

Desk::Desk(const FrontEnd& front_end, Settings settings, std::unique_ptr<storage::Storage> storage)
    : libraries_(builtin_library(),
                 [](Problems& broken) { return find_packs({ARKANUM_SOURCE_DIR "/data/packs"}, broken); }),
      store_(std::move(storage), libraries_, release_1_archive()),
      session_(*this, store_, std::move(settings), front_end) {}

Desk& Desk::at_title() {
    session_.show_title();
    send({});
    return *this;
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
    if (frame.rings()) ++bells;
    for (const text::Message& message : frame.messages()) shown_.said += message.text + '\n';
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
}

}  // namespace ark::ui::test
