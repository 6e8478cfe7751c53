#pragma once

#include "run/error.hpp"

// The files that a player names by typing a path, where there are such.
namespace ark::ui {

class PlayerFiles {
public:
    virtual ~PlayerFiles() = default;

    virtual run::Result<std::string> read(const std::string& typed, std::size_t limit) = 0;
    virtual bool may_create(std::string_view /*typed*/) const { return true; }
    // Gives the path written. With none typed, or a folder's, the file gets that name or one like it.
    // It replaces nothing: ErrorCode::in_use if the typed path is taken.
    virtual run::Result<std::string> create(const std::string& typed, const std::string& name,
                                            std::string_view bytes) = 0;
};

}  // namespace ark::ui
