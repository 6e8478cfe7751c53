#include "desk.hpp"

#include "base/lists.hpp"
#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "text/unicode.hpp"
#include "ui/play.hpp"

namespace ark::ui::test {

Desk::Desk(Mode mode, std::string language, Settings settings)
    : session_(*this, builtin_library(), store_, std::move(settings), {mode, std::move(language), ColourDepth::full}) {}

Desk& Desk::at_title() {
    session_.show_title();
    send({});
    return *this;
}

Desk& Desk::in_new_run(std::uint32_t seed, std::string_view hero_class, std::string name) {
    const Content& content = session_.content();
    session_.begin(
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
    session_.begin(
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
    return send({input::Resize{}});
}

const Shown& Desk::hurry(std::vector<Input> inputs) {
    patient_ = false;
    send(std::move(inputs));
    patient_ = true;
    return shown_;
}

const Shown& Desk::send(std::vector<Input> inputs) {
    inputs_.assign(inputs.begin(), inputs.end());
    shown_.ok = true;
    shown_.said.clear();
    exit = run_loop(session_, *this);
    return shown_;
}

const std::vector<Pack>& Desk::packs() {
    static const std::vector<Pack> shipped = [] {
        Problems problems;
        return find_packs({ARKANUM_SOURCE_DIR "/data/packs"}, problems);
    }();
    return shipped;
}

std::variant<const Library*, std::string> Desk::library_with(const std::vector<std::string>& ids) {
    std::vector<Pack> chosen;
    for (const Pack& pack : packs())
        if (contains(ids, pack.id)) chosen.push_back(pack);
    Problems problems;
    std::optional<Library> library = load_packs(builtin_library(), chosen, packs(), problems);
    if (!library) return describe(problems);
    return &libraries_.emplace_back(std::move(*library));
}

std::optional<std::string> Desk::keep(const Settings& settings) {
    stored = settings;
    return std::nullopt;
}

void Desk::present(const Frame& frame) {
    shown_.ok = shown_.ok && frame.ok();
    for (const text::Message& message : frame.messages()) shown_.said += message.text + '\n';
    // Only the last frame is kept, so only frames that may be the last are drawn.
    if (!inputs_.empty() || (patient_ && session_.play() != nullptr && session_.play()->in_auto_action())) return;
    shown_.cells = frame.cells();
    shown_.text.clear();
    shown_.cells.append_text(shown_.text);
    const std::vector<std::string_view> screens = frame.screens();
    shown_.screens.assign(screens.begin(), screens.end());
    shown_.legal = frame.legal();
    shown_.hash = frame.hash();
    shown_.page = frame.page();
}

Input Desk::read(std::optional<Duration> wait) {
    if (patient_ && wait && session_.stack().top().deadline()) return input::Timeout{*wait};
    if (inputs_.empty()) return input::End{};
    Input next = std::move(inputs_.front());
    inputs_.pop_front();
    return next;
}

}  // namespace ark::ui::test
