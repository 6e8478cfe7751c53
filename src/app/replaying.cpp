#include <fmt/format.h>

#include <filesystem>

#include "app/commands.hpp"
#include "app/launcher.hpp"
#include "app/output.hpp"
#include "base/hash.hpp"
#include "base/strings.hpp"
#include "content/builtin.hpp"
#include "run/limits.hpp"
#include "run/links/link.hpp"
#include "storage/folder_storage.hpp"
#include "text/unicode.hpp"
#include "ui/json_frame.hpp"
#include "ui/loop.hpp"
#include "ui/records/records.hpp"

namespace ark::app {

namespace {

// Only what shapes the game is taken from someone else's file. Its paths may be relative to it.
Options options_in_file(std::vector<std::string> arguments, const std::string& file) {
    Options options;
    try {
        options = parse_options(std::move(arguments));
    } catch (const FatalError& failure) {
        throw FatalError(Problems{{{file, 1, 1}, failure.what()}});
    }
    if (options.task != Task::play || options.continues)
        throw FatalError(run::Error{run::ErrorCode::not_a_recording, {}, file, 1});

    const auto locate = [&](std::string& path) {
        std::error_code error;
        if (!std::filesystem::exists(path, error)) path = (std::filesystem::path(file).parent_path() / path).string();
    };
    std::for_each(options.packs.begin(), options.packs.end(), locate);
    if (options.scenario) locate(*options.scenario);
    return options;
}

// A `--record` file holds menus and auto actions too, so the loop must play it to find its last run's commands.
std::string recording_made_by(const Options& options, std::string_view lines, const std::string& file) {
    std::optional<std::string> recording;
    Launcher launcher(options, true);
    launcher.with_session(ui::Mode::plain, launcher.opening(), [&](ui::Session& session) {
        ui::Loop loop(session);
        for (Lines line(lines); line.advance();) {
            loop.feed(ui::input::Line{std::string(line.raw())});
            loop.frame();  // Or unread messages would pile up.
        }
        if (const run::Run* played = session.saves.run()) recording = played->recording();
    });
    if (!recording) throw FatalError(Problems{{{file}, "its lines do not end in a run"}});
    return *recording;
}

std::string verdict_on(const run::Verified& verified, bool has_own_checkpoints) {
    std::string verdict =
        fmt::format("{} commands hold, to turn {} with hash {}; checkpoints matched: {}", verified.end.commands,
                    verified.end.turn, hash_text(verified.end.hash), has_own_checkpoints ? verified.checkpoints : 0);
    if (verified.has_unchecked_hashes) return verdict + "; those from release 1 could be compared by their turn only";
    return verified.is_exact ? verdict
                             : verdict + "; it was made under other rules or content, and still plays the same";
}

// A recording that lies in a save folder has its content and keyframes there.
struct InSaveFolder {
    std::string root;
    std::string run_folder;
};

std::optional<InSaveFolder> save_folder_of(const std::string& file) {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::canonical(file, error).parent_path();
    const std::filesystem::path shelf = folder.parent_path();
    if (shelf.filename() != "hall" && shelf.filename() != "runs") return std::nullopt;
    return InSaveFolder{shelf.parent_path().string(), (shelf.filename() / folder.filename()).string()};
}

// The viewer opens on what holds of a damaged recording, but a point beyond that cannot be given.
void seek_start(run::Replay& replay, const Options& options, const std::string& file) {
    const bool wants_end = !options.to && options.mode == ui::Mode::json;
    if (const run::MaybeError& failure = replay.cut_short(); failure && (wants_end || options.to > replay.last()))
        throw FatalError(failure->in(file));
    if (options.to > replay.last())
        throw FatalError(Status::bad_options,
                         fmt::format("--to is past the end: the recording has {} commands", replay.last()));
    replay.seek(options.to.value_or(wants_end ? replay.last() : 0));
    for (const run::Replay::Skip& skip : replay.skips())
        if (options.to > skip.from && options.to < skip.to.moment.commands) throw FatalError(skip.cause.in(file));
}

// None if the link is left to the game, which opens it or says what is wrong with it.
std::optional<std::string> recording_to_check(const Options& options) {
    if (!options.verify && !options.to && options.mode != ui::Mode::json) return std::nullopt;
    run::ReadLink link = run::read_link(options.files.front());
    if (std::holds_alternative<run::Challenge>(link) && (options.verify || options.to))
        throw FatalError(Status::bad_options, "the link is a challenge, which has no commands to check or skip");
    auto* recording = std::get_if<run::LinkedRecording>(&link);
    return recording != nullptr ? std::optional{std::move(recording->text)} : std::nullopt;
}

}  // namespace

void replay(const Options& options) {
    const std::string& named = options.files.front();
    const bool is_link = run::is_link(named);
    const std::optional<std::string> linked = is_link ? recording_to_check(options) : std::nullopt;
    Options own = options;
    if (is_link && !linked) {
        own.task = Task::import;
        return play(own);
    }
    const std::string file = is_link ? "the link" : named;
    std::string lines = linked ? *linked : or_fail(storage::read_file(file, run::max_recording_bytes));
    const std::optional<std::vector<std::string>> arguments = is_link ? std::nullopt : recorded_arguments(lines);
    if (arguments) {
        const Options recorded = options_in_file(*arguments, file);
        lines = recording_made_by(recorded, lines, file);
        own.packs = recorded.packs;
    }

    Launcher launcher(own);
    const std::optional<InSaveFolder> home = save_folder_of(file);
    std::optional<saves::Store> beside;
    if (home)
        beside.emplace(std::make_unique<storage::FolderStorage>(home->root), launcher.libraries(), release_1_archive());
    saves::Store& store = beside ? *beside : launcher.store();
    if (run::looks_like_run_file(lines)) lines = or_fail(store.read_run_file(lines), file).run.recording();

    const bool json = options.mode == ui::Mode::json;
    if (options.verify) {
        const std::string verdict = text::printable(file) + ": " +
                                    verdict_on(or_fail(run::verify(lines, store.content_finder()), file), !arguments);
        if (!json) {
            print(verdict + '\n');
            return;
        }
        complain(verdict);
    }

    run::Replay watched = or_fail(store.replay(std::move(lines), home ? home->run_folder : ""), file);
    seek_start(watched, options, file);
    const Launcher::Opening opening = [&](ui::Session& session) {
        session.open(ui::records::replay_screen(session, std::move(watched)));
    };
    if (!json) {
        launcher.run(opening);
        return;
    }
    launcher.with_session(ui::Mode::json, opening, [](ui::Session& session) {
        ui::Loop loop(session);
        std::string object;
        ui::append_json(object, loop.frame());
        print(object);
    });
}

}  // namespace ark::app
