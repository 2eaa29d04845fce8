// Which registers, flags and bytes of RAM depend on a secret, kept beside a simulator. A call fails
// if a secret reaches a branch, an address or an instruction's duration, or stays in the stack. If
// it does not fail, then all secrets that reveal the same take the same instructions and addresses.
#pragma once

#include <functional>

#include "../harness/call_memory.h"
#include "rules.h"

class Shadow
{
public:
    // Where mcv_reveal makes a mask public. The image has a symbol for each.
    struct Mark {
        uint32_t pc;
        Places mask;
    };

    Shadow(const ElfImage &image, const CallMemory &memory, std::unique_ptr<Rules> rules);

    // The simulator calls these: around each call, before each instruction, and at each access.
    void begin_call(const Args &args);
    void end_call(const std::string &function, const Args &args);

    void step(uint32_t next)
    {
        finish_instruction();
        pc = next;
        instructions++;
        const Decoded &decoded = cache.at(pc) ? *cache[pc] : decode();
        rule = &decoded.rule;
        accesses = 0;
        has_flowed = false;
        if (decoded.is_marked) {
            reveal();
        }
        if (on_step) {
            on_step(pc);
        }
        if ((secret & rule->address) != 0) {
            refuse("a secret steers the address at");
        }
    }

    void access(uint32_t address, unsigned size)
    {
        if (accesses < rule->loads) {
            load(holds_secret(address, size));
        } else {
            write(address, size, store());
        }
    }

    // The two halves of an access, for a device that keeps a shadow of its own.
    void load(bool is_secret)
    {
        const Places to = next_moved();
        secret = is_secret ? secret | to : secret & ~to;
        secrets_loaded += is_secret ? 1 : 0;
    }

    bool store()
    {
        flow();
        return (secret & next_moved()) != 0;
    }

    bool expects_access() const { return accesses < rule->accesses; }

    // The secrets that a call leaves in its outputs come back with those buffers, until this.
    void forget_outputs() { outputs.clear(); }

    bool is_in_call() const { return in_call; }
    Places public_places() const { return rules->readable() & ~secret; }
    const std::vector<Mark> &marks() const { return all_marks; }

    // A copy of the call's RAM with each secret byte zeroed.
    Bytes public_memory() const;

    std::function<void(const Mark &)> on_reveal;
    std::function<void(uint32_t pc)> on_step;
    size_t secrets_given = 0; // arguments
    size_t secrets_loaded = 0;
    uint64_t instructions = 0;

private:
    struct Decoded {
        Rule rule;
        bool is_marked;
    };

    // For a secret byte, the instruction that stored it.
    using Origin = uint32_t;
    static constexpr Origin PUBLIC = UINT32_MAX;
    static constexpr Origin CALLER = UINT32_MAX - 1;

    struct Output {
        Bytes contents;
        std::vector<Origin> origins;
    };

    void flow()
    {
        if (has_flowed) {
            return;
        }
        has_flowed = true;
        const auto &[first, second] = rule->flows;
        secret = (secret & ~(first.to | second.to)) | ((secret & first.from) != 0 ? first.to : 0) |
                 ((secret & second.from) != 0 ? second.to : 0);
    }

    void finish_instruction()
    {
        flow();
        if ((secret & (NEXT_INSTRUCTION | DURATION)) != 0) {
            refuse((secret & DURATION) != 0 ? "a secret steers the duration of"
                                            : "a secret steers the branch at");
        }
        if (expects_access()) {
            refuse("fewer accesses than its rule has are made by");
        }
    }

    Places next_moved()
    {
        if (!expects_access()) {
            refuse("more accesses than its rule has are made by");
        }
        return place(rule->moved[accesses++]);
    }

    // All that lies outside the call's RAM is public, and must stay so.
    bool holds_secret(uint32_t address, unsigned size) const
    {
        bool any = false;
        for (uint32_t i = address - ram_start; size != 0; size--, i++) {
            any |= i < ram.size() && ram[i] != PUBLIC;
        }
        return any;
    }

    void write(uint32_t address, unsigned size, bool is_secret)
    {
        for (uint32_t i = address - ram_start; size != 0; size--, i++) {
            if (i < ram.size()) {
                ram[i] = is_secret ? pc : PUBLIC;
            } else if (is_secret) {
                refuse("a secret is stored outside the call's memory at");
            }
        }
    }

    const Decoded &decode();
    void reveal();
    void take_buffer(const Arg &arg, uint32_t address);
    [[noreturn]] void refuse(const char *what) const;

    const ElfImage &image;
    const CallMemory &memory;
    const std::unique_ptr<Rules> rules;
    std::vector<Mark> all_marks;
    std::vector<std::unique_ptr<Decoded>> cache; // by address

    Places secret = 0;
    std::vector<Origin> ram;
    uint32_t ram_start = 0;
    std::map<const Bytes *, Output> outputs;
    bool in_call = false;

    // The instruction that is running.
    uint32_t pc = 0;
    const Rule *rule = nullptr;
    unsigned accesses = 0;
    bool has_flowed = false;
};
