// Reading the text files that the checks take.
#pragma once

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <string>

inline std::string trimmed(const std::string &text)
{
    const size_t first = text.find_first_not_of(" \t\r");
    return first == text.npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

// Visits each line, trimmed and in lower case. An error gets the file and the line put before it.
template <typename Visit> void for_each_line(const std::string &path, Visit visit)
{
    std::ifstream file(path);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    size_t number = 1;
    for (std::string line; std::getline(file, line); number++) {
        if (line.rfind("\xef\xbb\xbf", 0) == 0) { // a byte-order mark
            line.erase(0, 3);
        }
        std::transform(line.begin(), line.end(), line.begin(),
                       [](unsigned char c) { return std::tolower(c); });
        try {
            visit(trimmed(line));
        } catch (const std::runtime_error &error) {
            throw std::runtime_error(path + ":" + std::to_string(number) + ": " + error.what());
        }
    }
}
