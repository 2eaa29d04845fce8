// A libFuzzer target whose input is one case of tests/operations/case.h, as text.
#include <sanitizer/common_interface_defs.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <sstream>

#include "../tests/harness/machine.h"
#include "../tests/harness/pattern.h"
#include "../tests/operations/mutator.h"
#include "target.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

namespace
{

// libFuzzer reads these as coverage. Constant-time code takes the same path for all operands, so
// its own counters soon have nothing more to say.
#define EXTRA_COUNTERS __attribute__((used, section("__libfuzzer_extra_counters")))
constexpr size_t MAX_DOMAINS = 16; // of one operation
EXTRA_COUNTERS std::array<uint8_t, 256 * MAX_DOMAINS> operation_seen;
EXTRA_COUNTERS std::array<uint8_t, 1 << 16> step_seen;

struct Campaign {
    std::vector<std::pair<std::string, std::unique_ptr<Target>>> images;
    std::vector<const Operation *> choices; // with repeats, as weights
    std::string running;
    std::string image;
};

Campaign &campaign()
{
    static auto *const kept_until_exit = new Campaign;
    return *kept_until_exit;
}

// Every instruction counts, and one that consumes a carry in a kernel counts once for each value.
void watch_carries(KernelMachine &machine)
{
    std::vector<bool> is_site(step_seen.size());
    for (const std::string &kernel : machine.routines()) {
        for (const uint32_t site : machine.carry_sites(machine.image.symbol(kernel))) {
            is_site[site % is_site.size()] = true;
        }
    }
    machine.observer = [is_site](const Machine::Step &step) {
        const size_t even = step.pc % step_seen.size();
        step_seen[even + (is_site[even] && step.carry ? 1 : 0)] = 1;
    };
}

void print_replay()
{
    std::cerr << "\nIn " << campaign().image << ". To replay the case:\n  tools/fuzz --replay "
              << this_target.name << " '" << campaign().running << "'\n\n";
}

// libFuzzer's own reports come ever further apart.
void show_progress()
{
    using namespace std::chrono;
    static const auto start = steady_clock::now();
    static auto due = 10s;
    static size_t cases = 0;
    cases++;
    if (steady_clock::now() - start >= due) {
        std::cerr << this_target.name << ": " << cases << " cases agree after " << due.count()
                  << " s\n";
        due += 10s;
    }
}

// Parsers are cheap and have many paths, and solved operands reach the rare carries.
size_t weight(const Operation &operation)
{
    if (operation.kinds == "D" || operation.kinds == "C") {
        return operation.kinds == "D" ? 100 : 10;
    }
    return operation.relate != nullptr && operation.family == "field" ? 4 : 1;
}

std::optional<Case> try_to_parse(const uint8_t *data, size_t size)
{
    try {
        return parse_case(std::string(data, data + size));
    } catch (const std::runtime_error &) {
        return std::nullopt;
    }
}

void replay_and_exit(const std::string &text)
{
    try {
        const Case c = parse_case(text);
        for (const auto &[path, target] : campaign().images) {
            run_case(*target, c);
            std::cout << path << " agrees with the reference\n" << std::flush;
        }
        std::_Exit(0);
    } catch (const std::runtime_error &error) {
        std::cerr << "FAILED: " << error.what() << '\n';
        std::_Exit(1);
    }
}

} // namespace

// The library allocates nothing. The search for leaks, the record of who allocated each block and
// a long quarantine of freed ones would judge only the harness, and take most of the time.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's name for it
extern "C" const char *__asan_default_options()
{
    return "detect_leaks=0:malloc_context_size=0:quarantine_size_mb=8";
}

// libFuzzer leaves options with two dashes alone: --image=PATH, --replay=CASE and --only=PATTERN,
// a regular expression for the names of operations, are ours.
extern "C" int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    std::map<std::string, std::string> options = {{"--image", this_target.images}};
    for (const std::string &argument : std::vector<std::string>(*argv, *argv + *argc)) {
        const size_t equals = argument.find('=');
        options[argument.substr(0, equals)] = argument.substr(equals + 1);
    }

    std::istringstream paths(options["--image"]);
    for (std::string path; std::getline(paths, path, ',');) {
        campaign().images.emplace_back(path, open_target(path));
        if (auto *machine = dynamic_cast<KernelMachine *>(campaign().images.back().second.get())) {
            watch_carries(*machine);
        }
    }
    if (options.count("--replay") != 0) {
        replay_and_exit(options["--replay"]);
    }
    for (const Operation &operation : operations()) {
        if (operation.family == this_target.family &&
            Pattern(options["--only"]).is_in(operation.name)) {
            campaign().choices.insert(campaign().choices.end(), weight(operation), &operation);
        }
    }
    if (campaign().choices.empty()) {
        throw std::runtime_error("no operation matches '" + options["--only"] + "'");
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size,
                                          unsigned seed)
{
    Random random(seed);
    std::optional<Case> c = try_to_parse(data, size);
    if (!c || random.one_in(3)) {
        const auto &choices = campaign().choices;
        const Operation &operation = *choices[random.below(choices.size())];
        c = random_case(operation, operation.domains[random.below(operation.domains.size())],
                        random);
    } else if (!c->operands.empty() && random.one_in(8)) {
        Bytes &operand = c->operands[random.below(c->operands.size())];
        const size_t old_size = operand.size();
        operand.resize(std::min(old_size + 1, MAX_OPERAND_BYTES));
        operand.resize(LLVMFuzzerMutate(operand.data(), old_size, operand.size()));
    } else {
        mutate_case(*c, random);
    }
    return c->text().copy(reinterpret_cast<char *>(data), max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::optional<Case> c = try_to_parse(data, size);
    if (!c) {
        operation_seen.back() = 1; // libFuzzer wants its first, empty input to reach something
        return 0;
    }
    __sanitizer_set_death_callback(print_replay);
    campaign().running = c->text();
    operation_seen.at((c->operation - operations().data()) * MAX_DOMAINS +
                      (c->domain - c->operation->domains.data())) = 1;
    for (const auto &[path, target] : campaign().images) {
        campaign().image = path;
        try {
            run_case(*target, *c);
        } catch (const Failure &failure) {
            std::cerr << "\nFAILED: " << failure.what() << '\n';
            print_replay();
            std::_Exit(1);
        }
    }
    show_progress();
    return 0;
}
