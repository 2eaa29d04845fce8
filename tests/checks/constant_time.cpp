// Proves that no secret steers a branch, an address or an instruction's duration, and that none
// stays in the stack. Each call runs once beside a shadow of its secrets. At each mcv_reveal, a copy
// of this process takes the other outcome, and follows that to the end of the call.
#include <sys/wait.h>
#include <unistd.h>

#include "../harness/machine.h"
#include "../operations/secret_calls.h"
#include "program.h"
#include "some.h"

namespace
{

class Prover
{
public:
    explicit Prover(const std::string &path)
        : machine(open_machine(path)), shadow(machine->track_secrets(rules_for(machine->image)))
    {
        shadow.on_reveal = [this](const Shadow::Mark &mark) { take_both_outcomes(mark); };
    }

    void prove(const SecretCall &call)
    {
        shadow.forget_outputs();
        shadow.secrets_given = 0;
        reveals = 0;
        try {
            call.run(*machine, 0);
        } catch (const std::exception &error) {
            // Between its calls, a test objects to any outcome that it did not ask for.
            if (forced.empty() || shadow.is_in_call()) {
                throw Failure("in " + call.name + forced + ", " + error.what());
            }
        }
        if (!forced.empty()) {
            _exit(0);
        }
        require(shadow.secrets_given != 0, call.name + " is given no secret");
        std::cout << call.name << ": for all secrets, with " << reveals << " reveals both ways\n";
    }

    void require_secrets_read() const { require_some(shadow.secrets_loaded, "read of a secret"); }

    void require_every_reveal() const
    {
        require_some(shadow.marks().size(), "reveal");
        for (const Shadow::Mark &mark : shadow.marks()) {
            require(forked_at.count(mark.pc) != 0,
                    "no call comes to the reveal at " + machine->image.locate(mark.pc));
        }
        std::cout << "all " << shadow.marks().size() << " reveals of the image went both ways\n";
    }

private:
    // A mask has two values, so two runs cover it. On AVR it fills two registers, and on a 32-bit
    // core perhaps only half of one.
    bool is_true(const Shadow::Mark &mark) const
    {
        const unsigned low = lowest_place(mark.mask);
        const uint32_t high = mark.mask != place(low) ? machine->value_of(low + 1) << 8 : 0;
        const uint16_t mask = machine->value_of(low) | high;
        require(mask == 0 || mask == UINT16_MAX,
                "what is revealed at " + machine->image.locate(mark.pc) + " is no mask");
        return mask != 0;
    }

    void take_both_outcomes(const Shadow::Mark &mark)
    {
        const bool outcome = is_true(mark);
        if (!forced.empty()) {
            return;
        }
        std::cout.flush();
        const pid_t copy = fork();
        if (copy == 0) {
            forced = " with the reveal at " + machine->image.locate(mark.pc) + " forced " +
                     (outcome ? "false" : "true");
            for (Places left = mark.mask; left != 0; left &= left - 1) {
                machine->set_register(lowest_place(left), outcome ? 0 : UINT32_MAX);
            }
            return;
        }
        int status = 0;
        require(copy > 0 && waitpid(copy, &status, 0) == copy && status == 0,
                "the other outcome fails at " + machine->image.locate(mark.pc));
        forked_at.insert(mark.pc);
        reveals++;
    }

    const std::unique_ptr<Machine> machine;
    Shadow &shadow;
    std::string forced; // in a copy, which outcome it took
    std::set<uint32_t> forked_at;
    size_t reveals = 0; // of this call
};

void constant_time(const Arguments &args)
{
    const bool wants_every_reveal = args.size() > 2;
    require(!wants_every_reveal || args[2] == "every-reveal", "no option is named '" + args.back() + "'");
    Prover prover(args[0]);
    for (const SecretCall &call : secret_calls(args[1])) {
        prover.prove(call);
    }
    prover.require_secrets_read();
    if (wants_every_reveal) {
        prover.require_every_reveal();
    }
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE PATTERN_OF_NAMES [every-reveal]", constant_time);
}
