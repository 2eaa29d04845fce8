#include "machine.h"

#include <fstream>
#include <sstream>

std::vector<std::string> Machine::kernels() const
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

std::unique_ptr<Machine> open_machine(const std::string &path)
{
    std::unique_ptr<Target> target = open_target(path);
    if (dynamic_cast<Machine *>(target.get()) == nullptr) {
        throw std::runtime_error(path + " is not an image for a simulated processor");
    }
    return std::unique_ptr<Machine>(dynamic_cast<Machine *>(target.release()));
}
