#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/library.hpp"
#include "content/load/packs/pack.hpp"
#include "ui/session/settings.hpp"

// What the UI needs from the program around it, apart from saved games.
namespace ark::ui {

// Or what is wrong, such as a pack that is not installed.
using LibraryOrError = std::variant<const Library*, std::string>;

struct OfferedSeed {
    std::uint32_t value = 0;
    bool is_random = false;  // The same options would not give it again.
};

class Platform {
public:
    virtual ~Platform() = default;

    // For a new run.
    virtual OfferedSeed seed() = 0;
    // The packs that the title screen offers. Not asked before it is shown.
    virtual const std::vector<Pack>& packs() = 0;
    // What the program started with, plus these packs. It must last as long as the platform.
    virtual LibraryOrError library_with(const std::vector<std::string>& pack_ids) = 0;
    // Gives the cause of a failure.
    virtual std::optional<std::string> store_settings(const Settings& settings) = 0;
    // One more line for `--record`.
    virtual void record(std::string_view line) = 0;
};

}  // namespace ark::ui
