#pragma once

#include "ui/session/player_files.hpp"

// Files by paths that no shell has seen: they may begin with `~/`, or be in the quotes that dropping a file adds.
namespace ark::app {

class TypedPaths final : public ui::PlayerFiles {
public:
    explicit TypedPaths(bool is_piped) : is_piped_(is_piped) {}

    bool may_create(std::string_view typed) const override;
    run::Result<std::string> read(const std::string& typed, std::size_t limit) override;
    run::Result<std::string> create(const std::string& typed, const std::string& name, std::string_view bytes) override;

private:
    bool is_piped_;
};

}  // namespace ark::app
