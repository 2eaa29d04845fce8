#include "machine.h"

#include <fstream>
#include <sstream>

std::vector<std::string> KernelMachine::kernels() const
{
    std::ifstream list(image.path + ".kernels"); // the output of nm -P
    std::vector<std::string> names;
    for (std::string line; std::getline(list, line);) {
        std::string name;
        std::string type;
        if (std::istringstream(line) >> name >> type && type == "T") {
            names.push_back(name);
        }
    }
    if (names.empty()) {
        throw std::runtime_error(image.path + " has no list of assembly kernels");
    }
    return names;
}
