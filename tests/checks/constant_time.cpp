// Proves that no secret steers a branch, an address or an instruction's duration, and that none
// stays in the stack. Each call runs once beside a shadow of its secrets. At each mcv_reveal, a
// copy of this process takes the other outcome, and follows that to the end of the call.
//
//   every-reveal   Fail unless the calls come to each reveal that the image has.
//   every-retry    Where the other outcome starts the work again, as in signing, follow it in every
//                  call. Otherwise it is followed only in the first.
#include <sys/wait.h>
#include <unistd.h>

#include "../harness/machine.h"
#include "../operations/secret_calls.h"
#include "program.h"
#include "some.h"

namespace
{

// The exit status of a copy whose call went on at length, and still succeeded.
constexpr int RETRIED = 2;
constexpr uint64_t RETRY_INSTRUCTIONS = 100'000;

class Prover
{
public:
    Prover(const std::string &path, bool follows_every_retry)
        : machine(open_machine(path)), shadow(machine->track_secrets(rules_for(machine->image))),
          follows_every_retry(follows_every_retry)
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
            _exit(0);
        }
        if (!forced.empty()) {
            _exit(shadow.instructions > RETRY_INSTRUCTIONS ? RETRIED : 0);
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
        if (!forced.empty() || (retried_at.count(mark.pc) != 0 && !follows_every_retry)) {
            return;
        }
        std::cout.flush();
        const pid_t copy = fork();
        if (copy == 0) {
            shadow.instructions = 0;
            forced = " with the reveal at " + machine->image.locate(mark.pc) + " forced " +
                     (outcome ? "false" : "true");
            for (Places left = mark.mask; left != 0; left &= left - 1) {
                machine->set_register(lowest_place(left), outcome ? 0 : UINT32_MAX);
            }
            return;
        }
        int status = 0;
        const bool has_ended = copy > 0 && waitpid(copy, &status, 0) == copy && WIFEXITED(status);
        require(has_ended && (WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == RETRIED),
                "the other outcome fails at " + machine->image.locate(mark.pc));
        forked_at.insert(mark.pc);
        if (WEXITSTATUS(status) == RETRIED) {
            retried_at.insert(mark.pc);
        }
        reveals++;
    }

    const std::unique_ptr<Machine> machine;
    Shadow &shadow;
    const bool follows_every_retry;
    std::string forced; // in a copy, which outcome it took
    std::set<uint32_t> forked_at;
    std::set<uint32_t> retried_at;
    size_t reveals = 0; // of this call
};

void constant_time(const Arguments &args)
{
    const std::set<std::string> options(args.begin() + 2, args.end());
    for (const std::string &option : options) {
        require(option == "every-reveal" || option == "every-retry",
                "no option is named '" + option + "'");
    }
    Prover prover(args[0], options.count("every-retry") != 0);
    for (const SecretCall &call : secret_calls(args[1])) {
        prover.prove(call);
    }
    prover.require_secrets_read();
    if (options.count("every-reveal") != 0) {
        prover.require_every_reveal();
    }
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE PATTERN_OF_NAMES [every-reveal] [every-retry]",
                     constant_time);
}
