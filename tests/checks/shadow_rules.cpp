// Checks a processor's rules against its simulator. Runs that differ only in their secrets must
// agree on all that the shadow calls public: on each register and flag before every instruction,
// and on each byte of RAM after every call.
#include "../harness/machine.h"
#include "../operations/secret_calls.h"
#include "program.h"
#include "some.h"
#include "trace_view.h"

namespace
{

// The planted fault: rules in which one place passes no secret on.
class ForgetfulRules : public Rules
{
public:
    ForgetfulRules(const ElfImage &image, Places forgotten)
        : rules(rules_for(image)), forgotten(forgotten)
    {
    }

    Rule rule_at(uint32_t pc) override
    {
        Rule rule = rules->rule_at(pc);
        for (Rule::Flow &flow : rule.flows) {
            flow.from &= ~forgotten;
        }
        return rule;
    }

    Places limb_named(const std::string &name) const override { return rules->limb_named(name); }
    Places argument(unsigned index) const override { return rules->argument(index); }
    Places readable() const override { return rules->readable(); }

private:
    const std::unique_ptr<Rules> rules;
    const Places forgotten;
};

// The first run of a call records a hash of what is public at each moment. The others compare.
class Comparison
{
public:
    Comparison(const std::string &path, Places forgotten)
        : machine(open_machine(path)),
          shadow(
              machine->track_secrets(std::make_unique<ForgetfulRules>(machine->image, forgotten)))
    {
    }

    size_t compare(const SecretCall &call)
    {
        watch(false);
        call.run(*machine, 0); // so that the probes of a first run stay out
        watch(true);
        hashes.clear();
        for (unsigned variant = 0; variant < VARIANTS; variant++) {
            is_first = variant == 0;
            moment = 0;
            shadow.forget_outputs();
            call.run(*machine, variant);
        }
        return hashes.size();
    }

private:
    static constexpr unsigned VARIANTS = 3; // random, least and greatest

    void watch(bool on)
    {
        shadow.on_step = nullptr;
        machine->after_call = nullptr;
        if (on) {
            shadow.on_step = [this](uint32_t pc) { see_registers(pc); };
            machine->after_call = [this](const std::string &function) { see_memory(function); };
        }
    }

    bool agrees(uint64_t hash)
    {
        if (is_first) {
            hashes.push_back(hash);
        }
        const size_t now = moment++;
        return now < hashes.size() && hashes[now] == static_cast<uint32_t>(hash);
    }

    void see_registers(uint32_t pc)
    {
        uint64_t hash = pc;
        for (Places left = shadow.public_places(); left != 0; left &= left - 1) {
            hash = mix(hash, machine->value_of(lowest_place(left)));
        }
        if (!agrees(hash)) {
            throw Failure("a public register or flag differs after " + machine->image.locate(last));
        }
        last = pc;
    }

    void see_memory(const std::string &function)
    {
        uint64_t hash = 0;
        for (const uint8_t byte : shadow.public_memory()) {
            hash = mix(hash, byte);
        }
        require(agrees(hash), "a public byte differs after " + function);
    }

    const std::unique_ptr<Machine> machine;
    Shadow &shadow;
    std::vector<uint32_t> hashes;
    bool is_first = true;
    size_t moment = 0;
    uint32_t last = 0;
};

void shadow_rules(const Arguments &args)
{
    Comparison comparison(args[0], args.size() > 2 ? place(std::stoul(args[2])) : 0);
    for (const SecretCall &call : secret_calls(args[1])) {
        std::cout << call.name << ": " << std::flush;
        const size_t moments = comparison.compare(call);
        require_some(moments, "instruction");
        std::cout << "the runs agree at " << moments << " moments\n";
    }
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE PATTERN_OF_NAMES [PLACE_TO_FORGET]", shadow_rules);
}
