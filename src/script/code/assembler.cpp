#include "base/spelling.hpp"
#include "script/code/listing.hpp"
#include "script/code/verifier.hpp"
#include "script/compiler/lexer.hpp"

namespace ark::script {
namespace {

class Assembler : TokenReader {
public:
    explicit Assembler(Built& built)
        : TokenReader(built.program.source.text, built.mistakes), program_(built.program), pool_(built.program) {}

    void read() {
        while (!at(Token::end) && !mistakes().full()) {
            if (!at(Token::line_end)) read_line();
            end_line();
        }
        end_function();
        for (const Use& call : calls_) instruction_of(call).k = find(functions_, call.name, call.at, "function");
    }

private:
    using Names = std::map<std::string_view, std::int32_t>;

    // A name that may be defined further on.
    struct Use {
        std::string_view name;
        Offset at;
        std::size_t function;
        std::size_t index;
    };

    Function& function() { return program_.functions.back(); }
    Instruction& instruction_of(const Use& use) { return program_.functions[use.function].code[use.index]; }

    std::string_view word() {
        const std::string_view text = spelling();
        if (is_word(token())) advance();
        else expected("a name");
        return text;
    }

    void define(Names& names, std::string_view name, Offset where, std::size_t index) {
        if (!names.emplace(name, static_cast<std::int32_t>(index)).second)
            mistakes().add(where, in_quotes(name) + " is defined twice");
    }

    std::int32_t find(const Names& names, std::string_view name, Offset where, const std::string& kind) {
        if (const auto found = names.find(name); found != names.end()) return found->second;
        if (mistakes().full()) return 0;
        std::vector<std::string_view> known;
        for (const auto& entry : names) known.push_back(entry.first);
        mistakes().add(where, "unknown " + kind + ' ' + in_quotes(name) + did_you_mean(name, known));
        return 0;
    }

    void declare(Names& names, std::vector<std::string>& list) {
        const Offset where = offset();
        const std::string_view name = word();
        define(names, name, where, list.size());
        list.emplace_back(name);
    }

    template <class Number>
    Number number() {
        const Offset where = offset();
        const std::int64_t value = take_number(take(Token::minus));
        if (std::in_range<Number>(value)) return static_cast<Number>(value);
        fail(where, "this number is out of range");
        return 0;
    }

    void read_line() {
        const Offset where = offset();
        const std::string_view first = word();
        if (first == "global") return declare(globals_, program_.globals);
        if (program_.functions.empty() != (first == "top"))
            return fail(where, "a listing has one part that begins with \"top\", and it comes first");
        if (first == "top" || first == "fun") return begin_function(where, first == "fun");
        if (take(Token::colon)) return define(labels_, first, where, function().code.size());
        if (first == "local") return declare(variables_, function().variables);
        read_instruction(first, where);
    }

    void begin_function(Offset where, bool is_named) {
        end_function();
        program_.functions.push_back({.at = where});
        if (is_named) {
            const std::string_view name = word();
            define(functions_, name, where, program_.functions.size() - 1);
            function().name = name;
            expect(Token::open_round);
            if (!at(Token::close_round)) do
                    declare(variables_, function().variables);
                while (take(Token::comma));
            expect(Token::close_round);
            function().parameters = static_cast<int>(function().variables.size());
        }
        if (!take_word("registers")) expected("\"registers\"");
        function().registers = number<Register>();
    }

    void end_function() {
        for (const Use& jump : jumps_) instruction_of(jump).target = find(labels_, jump.name, jump.at, "label");
        if (!program_.functions.empty() && std::cmp_greater(function().variables.size(), function().registers))
            mistakes().add(function().at, "a function needs a register for each variable");
        jumps_.clear();
        labels_.clear();
        variables_.clear();
    }

    void read_instruction(std::string_view name, Offset where) {
        if (ops_.empty())
            for (std::size_t op = 0; op < op_table.size(); ++op) define(ops_, op_table[op].name, 0, op);
        Instruction in{.op = static_cast<Op>(find(ops_, name, where, "instruction")), .at = where};
        if (!ops_.contains(name)) return give_up_line();
        in.typed = take(Token::dot);
        if (in.typed && !take_word("n")) expected("\"n\"");
        const std::string_view letters = info_of(in.op).operands;
        std::size_t slot = 0;
        for (std::size_t i = 0; i < letters.size() && !failed(); ++i) {
            if (i > 0) expect(Token::comma);
            if (!failed()) read_operand(in, letters[i], slot);
        }
        function().code.push_back(in);
    }

    void read_operand(Instruction& in, char letter, std::size_t& slot) {
        const Offset where = offset();
        switch (letter) {
            case 'i': in.k = number<std::int32_t>(); break;
            case 'k': in.k = pool_.index_of(at(Token::text) ? Constant(take_text()) : number<std::int64_t>()); break;
            case 'g': in.k = find(globals_, word(), where, "global"); break;
            case 'b': in.k = builtin(word(), where); break;
            case 'f':
            case 'j':
                (letter == 'f' ? calls_ : jumps_)
                    .push_back({word(), where, program_.functions.size() - 1, function().code.size()});
                break;
            case 'c': in.slot(slot++) = number<Register>(); break;
            default:
                in.slot(slot++) = take(Token::percent)
                                      ? number<Register>()
                                      : static_cast<Register>(find(variables_, word(), where, "register"));
        }
    }

    std::int32_t builtin(std::string_view name, Offset where) {
        if (const auto index = program_.library->index_of(name)) return static_cast<std::int32_t>(*index);
        fail(where, "unknown built-in " + in_quotes(name) + did_you_mean(name, program_.library->names()));
        return 0;
    }

    Program& program_;
    ConstantPool pool_;
    Names ops_, globals_, functions_, variables_, labels_;
    std::vector<Use> calls_, jumps_;
};

}  // namespace

Built assemble(Source source, const Library& library) {
    Built built{.program = {.source = std::move(source), .library = &library}};
    if (check_readable(built.program.source, built.mistakes)) Assembler(built).read();
    if (built.mistakes.empty()) verify(built.program, built.mistakes);
    return built;
}

}  // namespace ark::script
