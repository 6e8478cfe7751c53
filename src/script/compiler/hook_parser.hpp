#pragma once

#include "script/compiler/compile.hpp"
#include "script/compiler/expression_parser.hpp"

// The part of the parser that reads the first line of a hook.
namespace ark::script {

class HookParser : public ExpressionParser {
public:
    HookParser(std::string_view text, Tree& tree, std::span<const HookForm> forms, Mistakes& mistakes)
        : ExpressionParser(text, tree, mistakes), forms_(forms) {}

protected:
    bool at_hook() const;
    // With its parameters, and as yet without a name.
    Routine hook_heading();
    // Once all is read: `on_turn`, `on_turn_2` and so on, passing over the names that the script uses.
    void name_hooks();

private:
    Word word();
    const HookForm* form_of(const Word& event);

    std::span<const HookForm> forms_;
};

}  // namespace ark::script
