#include "run/playback.hpp"

#include "base/strings.hpp"
#include "run/codec/snapshot.hpp"
#include "run/live_state.hpp"
#include "run/opening.hpp"

namespace ark::run {
namespace {

bool is_command(std::string_view line) { return !line.empty() && !line.starts_with('#'); }

Labels labels_in(std::string_view recording) {
    Labels labels;
    for (Lines lines(recording); lines.advance();)
        if (const std::string_view line = trimmed(lines.raw()); line.starts_with('#'))
            if (const std::optional<Label> label = parse_label(tidied(line))) labels.add(*label);
    return labels;
}

}  // namespace

FindContent always(const Content& content) {
    return [kept = &content](const GameVersion&, std::span<const PackName>) -> const Content& { return *kept; };
}

Playback::Playback(std::string text, FindContent find_content)
    : text_(std::move(text)), find_content_(std::move(find_content)), packs_(made_with(text_).packs) {}

Playback::Playback(Playback&& other) noexcept = default;
Playback& Playback::operator=(Playback&& other) noexcept = default;
Playback::~Playback() = default;

const State& Playback::state() const { return live_->state(); }

// The state keeps its address, since views point at it.
void Playback::stand_at(State state) {
    if (live_) *live_ = {*content_, std::move(state)};
    else live_ = std::make_unique<LiveState>(*content_, std::move(state));
}

MaybeError Playback::start() {
    const std::optional<GameVersion> stated = made_with(text_).version;
    content_ = &find_content_(stated.value_or(GameVersion{rules::version}), packs_);
    version_ = stated.value_or(version_of(*content_));
    was_exact_ = is_exact();
    // With no fingerprint to go by, nothing tells whether a missing pack matters.
    MaybeError missing = !stated || !is_exact() ? find_missing_pack(*content_, packs_) : std::nullopt;
    const Result<Opening> opening = read_opening(*content_, text_);
    if (missing && (!opening || text_.find("# checkpoint ") == std::string::npos)) return missing;
    if (!opening) return opening.error();

    Events events;
    stand_at(opening->scenario ? rules::start(*content_, opening->setup, *opening->scenario, events)
                               : rules::start(*content_, opening->setup, events));
    offset_ = opening->end;
    has_head_start_ = !opening->setup.head_start.is_empty();
    return std::nullopt;
}

Bookmark Playback::bookmark() const {
    return {{content_, std::make_shared<State>(state()), commands_, version_}, offset_};
}

void Playback::jump(const Bookmark& bookmark) {
    content_ = bookmark.moment.content;
    stand_at(*bookmark.moment.state);
    commands_ = bookmark.moment.commands;
    version_ = bookmark.moment.version;
    offset_ = bookmark.offset;
    may_have_parted_ = false;
    command_.reset();
    events_.clear();
    failure_.reset();
}

bool Playback::skip_to(const Moment& moment) {
    std::optional<int> passed = offset_ > 0 ? std::optional{commands_} : std::nullopt;
    GameVersion version = version_;
    std::optional<std::size_t> found;
    for (Lines lines(text_, offset_); lines.advance();) {
        const std::string_view line = trimmed(lines.raw());
        const std::string comment = line.starts_with('#') ? tidied(line) : "";
        if (is_command(line) && passed) ++*passed;
        if (comment == gap_line) passed.reset();
        if (const auto checkpoint = parse_checkpoint(comment)) passed = checkpoint->commands;
        version = parse_version(comment).value_or(version);
        // The checkpoints at the moment itself are passed over too: it is right whatever they say.
        if (passed == moment.commands && version == moment.version) found = lines.end();
        else if (found) break;
    }
    if (found) jump({moment, *found});
    return found.has_value();
}

bool Playback::step() {
    for (Lines lines(text_, offset_); !failure_ && lines.advance();) {
        const std::string_view line = trimmed(lines.raw());
        if (MaybeError failure = is_command(line) ? play(line) : heed(line)) {
            failure->line = lines.number();
            failure_ = explained(*failure);
            return false;
        }
        offset_ = lines.end();
        if (is_command(line)) return true;
    }
    return false;
}

// A line that does not hold is only to blame if the game is the same one.
Error Playback::explained(Error error) const {
    if ((is_exact() && !may_have_parted_) || error.code == ErrorCode::gap) return error;
    // No rules ever wrote a line that is not printable, or a command without its `!`.
    if (error.code == ErrorCode::bad_line && (!error.detail.ends_with('!') || contains(error.detail, '?')))
        return error;
    if (const MaybeError missing = find_missing_pack(*content_, packs_)) return *missing;
    return {ErrorCode::other_rules, std::to_string(commands_), {}, error.line};
}

void Playback::play_through() {
    while (step()) {
    }
}

MaybeError Playback::play(std::string_view line) {
    const std::optional<Command> command = parse_command(*content_, line);
    if (!command) return Error{ErrorCode::bad_line, as_detail(line)};

    // The events of the last accepted command outlive a refused one.
    const auto earlier = static_cast<std::ptrdiff_t>(events_.size());
    if (!live_->play(*command, events_).accepted()) return Error{ErrorCode::refused_command, as_detail(line)};
    events_.erase(events_.begin(), events_.begin() + earlier);
    command_ = command;
    ++commands_;
    return std::nullopt;
}

MaybeError Playback::heed(std::string_view comment) {
    const std::string line = tidied(comment);
    if (line == gap_line) return Error{ErrorCode::gap};
    if (const auto version = parse_version(line)) return switch_to(*version);
    if (const auto checkpoint = parse_checkpoint(line)) return check(*checkpoint);
    // A damaged checkpoint must not pass for a remark.
    if (line.starts_with("# checkpoint ") && line.find(" hash ") != std::string::npos)
        return Error{ErrorCode::bad_line, as_detail(comment)};
    return std::nullopt;
}

MaybeError Playback::check(const Checkpoint& checkpoint) {
    has_unchecked_hashes_ |= version_.is_release_1();
    if (checkpoint.commands != commands_ || checkpoint.turn != state().turn ||
        (!version_.is_release_1() && checkpoint.hash != live_->hash()))
        return Error{ErrorCode::checkpoint_differs, std::to_string(checkpoint.commands)};
    may_have_parted_ = false;
    ++checkpoints_;
    return std::nullopt;
}

MaybeError Playback::switch_to(const GameVersion& version) {
    may_have_parted_ = may_have_parted_ || !is_exact();
    const Content& content = find_content_(version, packs_);
    if (&content != content_) {
        Result<State> carried = carried_over(state(), *content_, content);
        if (!carried) return carried.error();
        content_ = &content;
        stand_at(std::move(*carried));
        command_.reset();
        events_.clear();
    }
    version_ = version;
    was_exact_ = was_exact_ && is_exact();
    return std::nullopt;
}

Run Playback::to_run() const {
    std::string recording = text_.substr(0, offset_);
    if (!recording.ends_with('\n')) recording += '\n';
    Labels labels = labels_in(recording);
    if (state().campaign == content_->tuning.scenario_campaign) labels.add(Label::scenario);
    if (has_head_start_) labels.add(Label::practice);
    return {*content_,
            state(),
            {std::move(recording), commands_, version_, labels, packs_.empty() ? content_->packs : packs_}};
}

}  // namespace ark::run
