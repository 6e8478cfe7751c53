#pragma once

#include <string>

#include "base/dice.hpp"

// Seeded scripts that compile and end, and now and then fail on the way.
namespace ark::script::trial {

class RandomProgram {
public:
    explicit RandomProgram(std::uint32_t seed) : dice_{seed} {}

    std::string text() {
        std::string script =
            "g = 3\nbag = [1, 2, 3]\ntable = {\"k\": 1, 2: 5}\nodd = [0, \"x\", true, 7, 8, 9, 1, 2, 3]\n";
        for (functions_ = 0; functions_ < 3; ++functions_)
            script += "fun f" + std::to_string(functions_) + "(a, b)\nglobal g, bag\n" +
                      expand("c = 1\ns = \"\"\n$B$Breturn $N\nendfun\n", 3);
        return script + expand("a = 1\nb = 2\nc = 5\ns = \"é\"\n$B$B$Bprint a, b, c, g, s, bag, table\n", 4);
    }

private:
    using Choices = std::initializer_list<std::string_view>;

    // The first `leaves` of the choices are for when the depth is used up.
    std::string choose(Choices choices, int leaves, int depth) {
        return expand(choices.begin()[dice_.below(depth > 0 ? static_cast<int>(choices.size()) : leaves)], depth - 1);
    }

    std::string number(int depth) {
        if (dice_.below(150) == 0)
            return choose({"9223372036854775807", "-9223372036854775808", "odd[abs($V) mod 9]", "(7 / $V)"}, 4, 0);
        return choose({"$V",
                       "$V",
                       "$D",
                       "-$D",
                       "len(s)",
                       "table.k",
                       "bag[1]",
                       "($N + $N)",
                       "($N - $N)",
                       "($N * $N mod 1000)",
                       "($N / (abs($N) + 1))",
                       "($N / 3)",
                       "($N mod -5)",
                       "($N mod 7)",
                       "(-$N)",
                       "($D + $D * $D)",
                       "(4294967296 + $N) mod 11",
                       "bag[abs($N) mod len(bag)]",
                       "get(table, $N, $N)",
                       "min($N, $N)",
                       "number(ask($T))",
                       "$F"},
                      7, depth);
    }

    std::string condition(int depth) {
        return choose(
            {"$V $O $V", "$V $O $D", "$D $O $V", "true", "false", "$N $O $N", "$T $O $T", "($C and $C)", "($C or $C)",
             "(not $C)", "has(table, $N)", "has(s, $T)", "($C) = ($C)", "[$N] <> [$V]", "odd[abs($N) mod 9] = $D"},
            5, depth);
    }

    std::string words(int depth) {
        return choose({"s", "\"\"", "\"ab\"", "\"a longer text\"", "\"ключ\"", "($T & $N)", "($T & $T & ($C))",
                       "slice($T, 1, 9)", "upper($T)"},
                      5, depth);
    }

    std::string statement(int depth) {
        return choose(
            {"$V = $N mod 10000\n", "$V = $V + $D\n", "print $N, $T\n", "s = slice(s & $T, 0, 40) & $D\n", "$V = $D\n",
             "push(bag, $N)\n", "table[$N] = $N\n", "table[$T] = len([$N, $T])\n", "bag[abs($N) mod 3] = $N\n",
             "table.k = $N\n", "if has(table, $D) then remove(table, keys(table)[len(table) - 1])\n",
             "bag = slice(bag, 0, 5)\nc = len(list(900))\n", "if $C then $S", "if $C then\n$Belse\n$Bendif\n",
             "if $C then\n$Belseif $C then\n$Bendif\n", "for $I = $N mod 3 to $D step 2\n$L$V = $I\nnext\n",
             "for $I = 3 to $N mod 3 step -1\n$Lnext\n", "for $I in slice(bag, 0, 3)\n$L$V = $I\nnext\n",
             "$I = 0\nwhile $I < 3 and $C\n$I = $I + 1\n$Lwend\n"},
            12, depth);
    }

    std::string symbol(char letter, int depth) {
        switch (letter) {
            case 'N': return number(depth);
            case 'C': return condition(depth);
            case 'T': return words(depth);
            case 'V': return choose({"a", "b", "c", "g"}, 4, 0);
            case 'D': return std::to_string(dice_.below(6));
            case 'O': return choose({"=", "<>", "<", "<=", ">", ">="}, 6, 0);
            case 'I': return 'i' + std::to_string(depth);
            case 'F': return functions_ == 0 ? "g" : expand("f$E($N, $V)", depth - 1);
            case 'E': return std::to_string(dice_.below(functions_));
            case 'S': return choose({"$V = $N mod 99\n", "print $C else $V = $D\n"}, 2, depth);
            case 'X': return statement(depth);
            case 'L': return choose({"$B", "$Xif $C then break\n$X", "if $C then continue\n$X"}, 3, depth + 1);
            default: return expand("$X$X", depth);
        }
    }

    // `$` and a letter stand for a part to be chosen.
    std::string expand(std::string_view pattern, int depth) {
        std::string text;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (pattern[i] == '$') text += symbol(pattern[++i], depth);
            else text += pattern[i];
        }
        return text;
    }

    Dice dice_;
    int functions_ = 0;
};

}  // namespace ark::script::trial
