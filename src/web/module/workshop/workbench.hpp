#pragma once

#include "content/load/load.hpp"
#include "sim/report.hpp"
#include "web/module/messages.hpp"

// What the workshop asks of the game: to open a zip, to check a project, and to let bots play the one last checked.
// workshop/tools/answers.ts has the shapes of what it tells.
namespace ark::web {

class Workbench {
public:
    // The shipped packs must outlive it.
    Workbench(Library builtin, const std::vector<Pack>& shipped) : builtin_(std::move(builtin)), shipped_(&shipped) {}

    static bool takes(const to_module::Message& message);
    void handle(const to_module::Message& message, std::string_view bytes);

private:
    static void take(const to_module::Unpack& wanted, std::string_view zip);
    void take(const to_module::Check& wanted, std::string_view zip);
    static void take(to_module::GetSchema wanted, std::string_view bytes);
    void take(to_module::Simulate wanted, std::string_view bytes);
    void take(to_module::GetReport wanted, std::string_view bytes) const;

    Library builtin_;
    const std::vector<Pack>* shipped_;
    Checked checked_;
    sim::Report report_;
};

}  // namespace ark::web
