#pragma once

#include "ui/records/pacer.hpp"
#include "ui/records/records.hpp"
#include "ui/scripts/watched_prompt.hpp"

// The screen that plays a recording forwards and backwards.
namespace ark::ui::records {

// The viewer. While it is open the session's log and library are the replay's.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Session& session, run::Replay replay, ActorId hero = hero_actor(0));

    // Where there are ticks, starts playing. Either way `play` stops at that position.
    void play_until(int position);

    std::string_view name() const override { return "replay"; }
    void draw(Buffer& buffer) const override;
    std::optional<Page> page() const override { return std::nullopt; }
    std::vector<std::string> legal() const override;
    std::optional<View> view() const override { return shown(); }
    std::optional<std::uint64_t> hash() const override { return replay_.hash(); }

    MappedLine press(Key key) override;
    MappedLine click(input::Click click) override;
    TouchButtons buttons() const override;
    std::span<const text::Word> commands() const override;
    bool takes_game_commands() const override { return true; }
    Reply handle(const text::Request& request) override;
    void update() override;
    std::optional<Duration> deadline() const override;
    void tick(Duration elapsed) override;

private:
    // One of the viewer's own commands.
    struct Control {
        text::Word word;
        std::string_view line;
        Key key;
        Reply (*obey)(ReplayScreen& screen, std::optional<int> number);  // Null for sharing, which has more commands.
        bool (*is_legal)(const ReplayScreen& screen);
    };
    static std::span<const Control> controls();

    // Through the eyes of the hero that the player has or watches, once that one has joined.
    View shown() const;
    bool at_first() const { return replay_.position() == replay_.first(); }
    bool at_last() const { return replay_.position() == replay_.last(); }
    std::optional<int> next_battle() const;
    std::optional<int> previous_battle() const;

    Reply play();
    Reply pause();
    Reply pace(int speed);
    Reply step(int count);
    Reply rewind(int count);
    Reply go_to(std::optional<int> position, std::string_view otherwise);
    Reply go_to_turn(Turn turn);
    Reply go_to_depth(int depth);
    Reply take_over();
    Reply show_help();
    Reply show_controls();
    Reply leave();

    void advance(int count);
    void jump(int position);
    void follow_library();
    void tell_step();
    void tell_position();
    std::string status() const;

    MappedLine move_cursor(Key key, Point cursor);
    Rect timeline() const;
    void draw_timeline(Buffer& buffer) const;
    void draw_keys(Buffer& buffer) const;

    run::Replay replay_;
    ActorId hero_;
    const Library* library_before_;
    Log log_before_;
    WatchedPrompt prompt_;
    MapDisplay display_;
    Pacer pacer_;
    bool playing_ = false;
    std::optional<int> stop_at_;
    std::optional<Point> cursor_;  // While looking around.
};

}  // namespace ark::ui::records
