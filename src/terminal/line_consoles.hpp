#pragma once

#include "terminal/console.hpp"
#include "terminal/line_stream.hpp"
#include "text/narration/narrator.hpp"
#include "ui/json_frame.hpp"

// The three consoles that read whole lines. The stream must outlive them.
namespace ark::terminal {

class LineConsole : public Console {
public:
    ui::Input read(std::optional<ui::Duration> wait) final;
    ui::Input await_answer(std::optional<ui::Duration> wait, bool is_held) final;

protected:
    LineConsole(LineStream& stream, bool echoes) : stream_(&stream), echoes_(echoes) {}
    std::string& out() const { return stream_->out(); }
    void ring() const { stream_->ring(); }

private:
    ui::Input next_input(std::optional<ui::Duration> wait);

    LineStream* stream_;
    bool echoes_;
    bool gave_news_ = false;
    std::optional<bool> reads_on_;  // Settled when a line is first held.
};

class PlainConsole final : public LineConsole {
public:
    explicit PlainConsole(LineStream& stream) : LineConsole(stream, true) {}
    void present(const ui::Frame& frame) override;
};

class JsonConsole final : public LineConsole {
public:
    explicit JsonConsole(LineStream& stream) : LineConsole(stream, false) {}
    void present(const ui::Frame& frame) override { ui::append_json(out(), frame); }
};

// Says only what is new. A transcript wants the echo; someone who has just typed the line does not.
class NarratedConsole final : public LineConsole {
public:
    NarratedConsole(LineStream& stream, bool echoes) : LineConsole(stream, echoes) {}
    void present(const ui::Frame& frame) override;

private:
    void say(std::string_view sentence);

    text::Narrator narrator_;
    Events untold_;                  // What happened while a menu was on top.
    std::vector<std::string> page_;  // As last read out.
};

}  // namespace ark::terminal
