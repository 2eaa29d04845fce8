// What the check programs share: their arguments and their exit status.
#pragma once

#include <iostream>
#include <string>
#include <vector>

using Arguments = std::vector<std::string>;

// Runs the check, and prints whatever it throws. `usage` is shown if there are too few arguments.
inline int run_check(int argc, char **argv, size_t needed, const char *usage,
                     void (*check)(const Arguments &))
{
    try {
        const Arguments arguments(argv + 1, argv + argc);
        if (arguments.size() < needed) {
            throw std::runtime_error(std::string("usage: ") + argv[0] + " " + usage);
        }
        check(arguments);
        return 0;
    } catch (const std::exception &error) {
        std::cout << "FAILED: " << error.what() << '\n';
        return 1;
    }
}
