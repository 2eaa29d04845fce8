// Prints, for each of the named stack wipes, how deep the work under it goes, how deep it wipes,
// and the call that goes deepest. tools/scripts/depths.py judges the figures.
#include <dlfcn.h>

#include "../operations/secret_calls.h"
#include "depth_gauge.h"
#include "program.h"
#include "some.h"

namespace
{

// The host has no observer. There the stack is painted, and searched for what has changed.
namespace host
{

constexpr size_t WORDS = 4096;
constexpr uintptr_t PAINT = ~uintptr_t{0} / 0xff * 0xc5;

std::map<uint32_t, std::string> wipes;
Depths depths;

// Returns how many bytes down the paint has changed, and paints again.
__attribute__((noinline, no_stack_protector)) size_t repaint()
{
    volatile uintptr_t stack[WORDS]; // NOLINT(*-avoid-c-arrays): std::array would make calls
    size_t bytes = 0;
    __asm__ volatile("" : : "r"(stack) : "memory");
    for (size_t i = WORDS; i-- != 0;) {
        // NOLINTNEXTLINE(clang-analyzer-core.*): what others have left there is the subject
        if (stack[i] != PAINT) {
            bytes = static_cast<char *>(__builtin_frame_address(0)) - (volatile char *)&stack[i];
            stack[i] = PAINT;
        }
    }
    return bytes;
}

void record(void (*wipe)(), Depth depth)
{
    Dl_info found{};
    dladdr(reinterpret_cast<void *>(wipe), &found);
    const auto named =
        wipes.find(reinterpret_cast<char *>(wipe) - static_cast<char *>(found.dli_fbase));
    if (named != wipes.end()) {
        Depth &most = depths[named->second];
        most = {std::max(most.work, depth.work), depth.wiped};
    }
}

} // namespace host

// A call that looks at a result fails if too much was skipped. Then it runs again, with less.
Depths simulate(Target &target, DepthGauge &gauge, const SecretCall &call, bool skips)
{
    if (skips) {
        for (const size_t patience : {4, 24, 256, 2048}) {
            try {
                gauge.restart(patience);
                call.run(target, 0);
                return gauge.depths;
            } catch (const Failure &) {
                continue;
            }
        }
    }
    gauge.restart(SIZE_MAX);
    call.run(target, 0);
    return gauge.depths;
}

void depths(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const Pattern names("^(" + args[1] + ")($|\\.|_in_)");
    const bool skips = args.size() < 4 || args[3] != "whole";
    std::unique_ptr<DepthGauge> gauge;
    if (auto *machine = dynamic_cast<Machine *>(target.get())) {
        gauge = std::make_unique<DepthGauge>(*machine, names);
    } else {
        host::wipes = find_wipes(ElfImage(args[0]), names);
    }

    std::map<std::string, std::pair<Depth, std::string>> deepest;
    for (const SecretCall &call : secret_calls(args.size() > 2 ? args[2] : "")) {
        if (!gauge) {
            call.run(*target, 0);
        }
        const Depths found =
            gauge ? simulate(*target, *gauge, call, skips) : std::exchange(host::depths, {});
        for (const auto &[wipe, depth] : found) {
            if (deepest.count(wipe) == 0 || depth.work > deepest[wipe].first.work) {
                deepest[wipe] = {depth, call.name};
            }
        }
    }
    require_some(deepest.size(), "wipe");
    for (const auto &[wipe, found] : deepest) {
        const auto &[depth, call] = found;
        std::cout << wipe << ' ' << depth.work << ' ' << depth.wiped << ' ' << call << '\n';
    }
}

} // namespace

// The host's images are linked so that the library calls this in place of mcv_run_secret. Work
// inside other work is charged to the outer wipe.
// NOLINTNEXTLINE(*-reserved-identifier,*-identifier-naming,cert-dcl*): the linker's name for it
extern "C" int __wrap_mcv_run_secret(int (*work)(void *), void *arguments, void (*wipe)())
{
    static bool is_working = false;
    if (std::exchange(is_working, true)) {
        return work(arguments);
    }
    Depth depth;
    host::repaint();
    const int status = work(arguments);
    depth.work = host::repaint();
    wipe();
    depth.wiped = host::repaint();
    host::record(wipe, depth);
    is_working = false;
    return status;
}

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE PATTERN_OF_WIPES [PATTERN_OF_CALLS [whole]]", depths);
}
