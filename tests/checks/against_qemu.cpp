// The proofs rest on a machine running and reporting every instruction as the processor would. So
// the image's function `workload` must run the same instructions there as on QEMU, stepping singly.
#include <algorithm>
#include <cstdlib>

#include "../harness/machine.h"
#include "../harness/pattern.h"
#include "../harness/require.h"
#include "../harness/text_file.h"
#include "program.h"

namespace
{

// The addresses that QEMU runs outside the image's `reset`.
std::vector<uint32_t> run_on_qemu(const Arguments &qemu, const std::string &image)
{
    const std::string log = image + ".log";
    std::string command = "'" + qemu[0] + "' -singlestep -d exec,nochain -D '" + log + "'";
    for (size_t i = 1; i < qemu.size(); i++) {
        command += " '" + qemu[i] + "'";
    }
    // NOLINTNEXTLINE(bugprone-command-processor): the build supplies every word
    require(std::system(command.c_str()) == 0, "QEMU did not run " + image);

    const Pattern step(R"(^trace .*\[\w+/(\w+)/.*\] ?(\w*))");
    std::vector<uint32_t> addresses;
    for_each_line(log, [&](const std::string &line) {
        if (const auto match = step.groups(line); !match.empty() && match[2] != "reset") {
            addresses.push_back(std::stoul(match[1], nullptr, 16));
        }
    });
    return addresses;
}

void against_qemu(const Arguments &args)
{
    const std::unique_ptr<Machine> machine = open_machine(args.back());
    std::vector<uint32_t> ours;
    machine->observer = [&](const Machine::Step &step) {
        if (step.address == 0) {
            ours.push_back(step.pc);
        }
    };
    machine->call("workload", {});

    const std::vector<uint32_t> theirs = run_on_qemu(args, args.back());
    const auto [our, their] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
    if (our != ours.end() && their != theirs.end()) {
        throw Failure("QEMU runs " + machine->image.locate(*their) + " where the machine runs " +
                      machine->image.locate(*our));
    }
    require(ours.size() == theirs.size(), "QEMU and the machine stop at different places");
    std::cout << "both run the same " << ours.size() << " instructions\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "QEMU [OPTION...] IMAGE", against_qemu);
}
