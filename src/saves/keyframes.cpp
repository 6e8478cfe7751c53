#include "saves/keyframes.hpp"

#include "base/gzip.hpp"
#include "run/limits.hpp"
#include "saves/layout.hpp"

namespace ark::saves {

MaybeError write_keyframe(Storage& storage, const std::string& folder, const run::Run& run,
                          const run::Heading& heading) {
    return storage.write(layout::keyframe(folder, run.commands()),
                         gzip(run::write_save(run, heading, run::SaveParts::state)), Durability::quick);
}

void copy_keyframes(Storage& storage, const std::string& from, const std::string& to) {
    for (const int commands : layout::keyframes(storage, from))
        if (const Result<std::string> bytes = storage.read(layout::keyframe(from, commands), run::max_save_bytes))
            storage.write(layout::keyframe(to, commands), *bytes, Durability::quick);
}

void remove_keyframes_after(Storage& storage, const std::string& folder, int commands) {
    for (const int at : layout::keyframes(storage, folder))
        if (at > commands) storage.remove(layout::keyframe(folder, at));
}

run::FindKeyframe keyframe_finder(const Storage& storage, const std::string& folder, run::FindContent find_content) {
    return [&storage, folder, find_content = std::move(find_content),
            known = layout::keyframes(storage, folder)](int after_commands) -> std::optional<run::Moment> {
        for (const int commands : known) {
            if (commands <= after_commands) continue;
            const Result<std::string> bytes = storage.read(layout::keyframe(folder, commands), run::max_save_bytes);
            const std::string text = bytes ? gunzip(*bytes, run::max_save_bytes).value_or("") : "";
            if (const auto snapshot = run::read_snapshot(text, find_content);
                snapshot && snapshot->moment.commands == commands)
                return snapshot->moment;
        }
        return std::nullopt;
    };
}

}  // namespace ark::saves
