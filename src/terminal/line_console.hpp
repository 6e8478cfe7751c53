#pragma once

#include "terminal/console.hpp"
#include "terminal/line_stream.hpp"
#include "ui/output/transcript.hpp"

// The console that reads whole lines, and writes a transcript. The stream and the transcript must outlive it.
namespace ark::terminal {

class LineConsole final : public Console {
public:
    LineConsole(LineStream& stream, ui::Transcript& transcript) : stream_(&stream), transcript_(&transcript) {}

    void present(const ui::Frame& frame) override;
    ui::Input read(std::optional<ui::Duration> wait) override;
    ui::Input await_answer(std::optional<ui::Duration> wait, bool is_held) override;

private:
    ui::Input next_input(std::optional<ui::Duration> wait);

    LineStream* stream_;
    ui::Transcript* transcript_;
    bool gave_news_ = false;
    std::optional<bool> reads_on_;  // Settled when a line is first held.
};

}  // namespace ark::terminal
