#pragma once

#include <variant>

#include "base/grid/geometry.hpp"
#include "ui/input.hpp"
#include "ui/session/front_end.hpp"
#include "ui/session/http.hpp"

// All that passes between the page and the module: a JSON object named by its tag, and beside it some bytes.
// page/engine/messages.ts is the other end.
namespace ark::web {

#define ARK_MESSAGE(Type, name, ...)              \
    static constexpr std::string_view tag = name; \
    ARK_FIELDS(Type, __VA_ARGS__)
#define ARK_BARE_MESSAGE(Type, name)              \
    static constexpr std::string_view tag = name; \
    ARK_NO_FIELDS(Type)

ARK_ENUM(ChangeKind, write, append, remove, create_folder, lock, unlock)

// To storage, by this tab or another. The bytes are those written or appended.
struct Change {
    ChangeKind kind = ChangeKind::write;
    std::string path;
    int offset = 0;  // Of an append.
    ARK_MESSAGE(Change, "change", kind, path, offset);
};

namespace to_module {

// Before `start`: see parts.hpp.
struct AddPart {
    std::string name;
    ARK_MESSAGE(AddPart, "add_part", name);
};
// Likewise. The bytes are a zip. A shipped pack is offered, and any other is played with, as by `--pack`.
struct AddPack {
    std::string name;
    bool shipped = false;
    ARK_MESSAGE(AddPack, "add_pack", name, shipped);
};
// Straight into a new run, as by `--new`, or by `--scenario` with the bytes of `start`.
struct NewRun {
    std::string class_;
    std::string scenario;  // Its name in problems.
    ARK_FIELDS(NewRun, class_, scenario);
};
struct Start {
    // Any but `terminal` takes lines and gives the text of that mode. It has no clock, no settings and no saves that
    // last.
    ui::Mode mode = ui::Mode::terminal;
    std::vector<std::string> languages;  // The preferred first.
    std::optional<std::uint32_t> seed;
    std::optional<NewRun> new_run;
    std::string url;
    std::string name;  // To enter a room under.
    std::string server;
    int columns = ui::least_size.width;
    int rows = ui::least_size.height;
    bool touch = false;
    bool reduced_motion = false;
    // With only some of the parts: it shows the title if it can, and gets no input until it is started again.
    bool is_early = false;
    ARK_MESSAGE(Start, "start", mode, languages, seed, new_run, url, name, server, columns, rows, touch, reduced_motion,
                is_early);
};

struct Character {
    std::uint32_t code = 0;
    ARK_MESSAGE(Character, "character", code);
};
struct Special {
    ui::Special key = ui::Special::none;
    bool shift = false;
    ARK_MESSAGE(Special, "special", key, shift);
};
// The bytes are its text, as they are of a paste.
struct Line {
    ARK_BARE_MESSAGE(Line, "line");
};
struct Paste {
    ARK_BARE_MESSAGE(Paste, "paste");
};
struct PromptCancelled {
    ARK_BARE_MESSAGE(PromptCancelled, "prompt_cancelled");
};
struct Click {
    int x = 0;
    int y = 0;
    ui::Button button = ui::Button::left;
    ARK_MESSAGE(Click, "click", x, y, button);
};
// Off the window if either is negative.
struct Hover {
    int x = -1;
    int y = -1;
    ARK_MESSAGE(Hover, "hover", x, y);
};
struct PressButton {
    int index = 0;
    ARK_MESSAGE(PressButton, "button", index);
};
struct Resize {
    int columns = 0;
    int rows = 0;
    ARK_MESSAGE(Resize, "resize", columns, rows);
};
// The time asked for by `wake` has come.
struct Timer {
    ARK_BARE_MESSAGE(Timer, "timer");
};
// Of the lines of a transcript.
struct End {
    ARK_BARE_MESSAGE(End, "end");
};

// These two are told an `answer`. The bytes are what has been typed.
struct Complete {
    ARK_BARE_MESSAGE(Complete, "complete");
};
struct Argument {
    std::string name;
    std::optional<int> number;
    std::string text;
    ARK_FIELDS(Argument, name, number, text);
};
struct Say {
    std::string key;
    std::vector<Argument> arguments;
    ARK_MESSAGE(Say, "say", key, arguments);
};

struct OpenFile {
    std::string name;
    ARK_MESSAGE(OpenFile, "open_file", name);
};
struct OfferRunFile {
    ARK_BARE_MESSAGE(OfferRunFile, "offer_run_file");
};
struct SetSound {
    bool on = false;
    ARK_MESSAGE(SetSound, "set_sound", on);
};

// Is told an `asset`.
struct GetAsset {
    std::string name;
    ARK_MESSAGE(GetAsset, "get_asset", name);
};
// As the command: the packs that were last given take the place of those with their names.
struct Reload {
    ARK_BARE_MESSAGE(Reload, "reload");
};

// For the workshop: see workshop/workbench.hpp. The bytes of the first two are a zip.
struct Unpack {
    std::string name;
    ARK_MESSAGE(Unpack, "unpack", name);
};
struct Check {
    std::string language;
    ARK_MESSAGE(Check, "check", language);
};
struct GetSchema {
    ARK_BARE_MESSAGE(GetSchema, "get_schema");
};
struct Simulate {
    std::uint32_t seed = 0;
    ARK_MESSAGE(Simulate, "simulate", seed);
};
struct GetReport {
    ARK_BARE_MESSAGE(GetReport, "get_report");
};

ARK_ENUM(LinkNews, connected, received, closed)
// The bytes are what was received, or why the link has closed.
struct Link {
    int link = 0;
    LinkNews news = LinkNews::closed;
    ARK_MESSAGE(Link, "link", link, news);
};
// The bytes are the body, or the detail of the trouble.
struct Fetched {
    int call = 0;
    int status = 0;
    int retry_after = 0;
    std::optional<ui::HttpTrouble> trouble;
    ARK_MESSAGE(Fetched, "fetched", call, status, retry_after, trouble);
};

using Message = std::variant<Change, AddPart, AddPack, Start, Character, Special, Line, Paste, PromptCancelled, Click,
                             Hover, PressButton, Resize, Timer, End, Complete, Say, OpenFile, OfferRunFile, SetSound,
                             GetAsset, Reload, Unpack, Check, GetSchema, Simulate, GetReport, Link, Fetched>;

}  // namespace to_module

// And the frame, which frame_json.hpp writes.
namespace to_page {

// The bytes go on the end of the transcript.
struct Print {
    ARK_BARE_MESSAGE(Print, "print");
};
// The game cannot start. The bytes say why, in English.
struct Refuse {
    ARK_BARE_MESSAGE(Refuse, "refuse");
};
struct Answer {
    std::vector<std::string> texts;
    ARK_MESSAGE(Answer, "answer", texts);
};
// With its bytes; or with no type, if no pack here has it.
struct Asset {
    std::string type;
    ARK_MESSAGE(Asset, "asset", type);
};
// Of a zip, with its bytes.
struct Unpacked {
    std::string path;
    ARK_MESSAGE(Unpacked, "unpacked", path);
};
// In place of the time before.
struct Wake {
    std::optional<int> milliseconds;
    ARK_MESSAGE(Wake, "wake", milliseconds);
};

struct Connect {
    int link = 0;
    std::string url;
    ARK_MESSAGE(Connect, "connect", link, url);
};
struct Send {
    int link = 0;
    ARK_MESSAGE(Send, "send", link);
};
struct Close {
    int link = 0;
    ARK_MESSAGE(Close, "close", link);
};
struct Fetch {
    int call = 0;
    ui::HttpMethod method = ui::HttpMethod::get;
    std::string url;
    std::string key;
    int most_bytes = 0;
    int seconds = 0;
    ARK_MESSAGE(Fetch, "fetch", call, method, url, key, most_bytes, seconds);
};
struct CancelFetch {
    int call = 0;
    ARK_MESSAGE(CancelFetch, "cancel_fetch", call);
};

struct Download {
    std::string name;
    ARK_MESSAGE(Download, "download", name);
};
struct Share {
    std::string url;
    ARK_MESSAGE(Share, "share", url);
};
struct PickFile {
    ARK_BARE_MESSAGE(PickFile, "pick_file");
};
struct Visit {
    std::string url;
    ARK_MESSAGE(Visit, "visit", url);
};

}  // namespace to_page

}  // namespace ark::web
