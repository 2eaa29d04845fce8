// Samples what constant_time.cpp cannot prove: AVR's one exception, builds whose reveals have no
// marks, and the host's stack. On a simulated processor, different secrets must give the same
// instructions, data addresses and cycles, and leave the same stack behind each call. On the host,
// only the stacks are compared.
#include <algorithm>
#include <array>

#include "../harness/machine.h"
#include "../operations/secret_calls.h"
#include "program.h"
#include "some.h"
#include "trace_view.h"

namespace
{

struct Summary {
    uint64_t trace_hash = 0;
    uint64_t cycles = 0;
    std::vector<std::pair<std::string, Bytes>> stacks; // what each function in turn has left
};

Summary summarize(Target &target, TraceView &view, const SecretCall &call, unsigned variant)
{
    Summary summary;
    auto *machine = dynamic_cast<Machine *>(&target);
    if (machine != nullptr) {
        machine->observer = [&](const Machine::Step &step) {
            if (const std::optional<Seen> seen = view(step)) {
                const uint64_t place = uint64_t{seen->pc} << 32 | seen->address;
                summary.trace_hash = mix(mix(summary.trace_hash, place), seen->cycle ^ seen->kinds);
            }
        };
    }
    target.after_call = [&](const std::string &function) {
        summary.stacks.emplace_back(function, target.dead_stack());
    };
    call.run(target, variant);
    target.after_call = nullptr;
    if (machine != nullptr) {
        machine->observer = nullptr;
        summary.cycles = machine->cost.cycles;
    }
    return summary;
}

void compare_stacks(const SecretCall &call, const Summary &first, const Summary &other)
{
    if (first.stacks.size() != other.stacks.size()) {
        throw Failure("the number of calls in " + call.name + " depends on a secret");
    }
    for (size_t i = 0; i < first.stacks.size(); i++) {
        const auto &[function, stack] = first.stacks[i];
        const Bytes &second = other.stacks[i].second;
        const auto deepest =
            std::mismatch(stack.begin(), stack.end(), second.begin(), second.end()).first;
        if (deepest != stack.end()) {
            throw Failure(call.name + " leaves a secret in the stack, " +
                          std::to_string(stack.end() - deepest) + " bytes down, after " + function);
        }
    }
}

// Runs both again, keeping whole traces this time.
std::string where_traces_part(Machine &machine, TraceView &view, const SecretCall &call,
                              unsigned variant)
{
    std::array<std::vector<Seen>, 2> traces;
    for (size_t i = 0; i < 2; i++) {
        machine.observer = [&](const Machine::Step &step) {
            if (const std::optional<Seen> seen = view(step)) {
                traces.at(i).push_back(*seen);
            }
        };
        call.run(machine, i * variant);
    }
    machine.observer = nullptr;
    const auto [first, second] =
        std::mismatch(traces[0].begin(), traces[0].end(), traces[1].begin(), traces[1].end());
    if (first == traces[0].end() || second == traces[1].end()) {
        return "their cycles or their lengths differ";
    }
    if (first->kinds != second->kinds && first->cycle == second->cycle) {
        return "equal cycles hide unlike instructions after " + machine.image.locate(first[-1].pc);
    }
    if (first->pc != second->pc) {
        return "the branch differs at " + machine.image.locate(first[-1].pc);
    }
    if (first->address != second->address) {
        return "the data address differs at " + machine.image.locate(first->pc);
    }
    return "the cycle differs at " + machine.image.locate(first->pc);
}

void traces(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const unsigned variants = std::stoul(args[1]);
    require_some(std::max(variants, 1U) - 1, "pair of secrets");
    const std::string only = args.size() > 2 ? args[2] : "";
    const ElfImage image(args[0]);
    TraceView view(image);
    target->watch_stack();
    for (const SecretCall &call : secret_calls(only)) {
        if (call.name.find(" on ") == std::string::npos) {
            call.run(*target, 0); // so that the probes of a first run stay out of the traces
        }
        const Summary first = summarize(*target, view, call, 0);
        for (unsigned variant = 1; variant < variants; variant++) {
            const Summary other = summarize(*target, view, call, variant);
            if (other.trace_hash != first.trace_hash || other.cycles != first.cycles) {
                throw Failure(
                    "the traces of " + call.name + " part: " +
                    where_traces_part(dynamic_cast<Machine &>(*target), view, call, variant));
            }
            compare_stacks(call, first, other);
        }
        std::cout << call.name << ": the same for " << variants << " secrets\n";
    }
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE SECRETS [PATTERN_OF_NAMES]", traces);
}
