// The carries of the assembly kernels, over a corpus of cases.
//
//   report   Each must have been seen both clear and set, or have a CARRY_ALWAYS note that holds.
//   mutate   Each is dropped in turn. A case must then fail, unless a note says it is never set.
//   select   Prints a small part of the cases that sees all that they see together.
#include <algorithm>

#include "../harness/machine.h"
#include "../operations/operation.h"
#include "program.h"

namespace
{

using Sighting = std::pair<uint32_t, bool>; // an instruction, and the carry that it found

struct Note {
    bool value;
    std::string reason;
};

class Carries
{
public:
    explicit Carries(const std::string &path) : machine(open_machine<KernelMachine>(path))
    {
        for (const std::string &kernel : machine->kernels()) {
            for (const uint32_t site : machine->carry_sites(machine->image.symbol(kernel))) {
                sites[site] = kernel;
            }
        }
        read_notes();
    }

    void run(const std::vector<Case> &corpus)
    {
        for (const Case &c : corpus) {
            std::set<Sighting> seen;
            machine->observer = [&](const Machine::Step &step) {
                if (sites.count(step.pc) != 0) {
                    seen.emplace(step.pc, step.carry);
                }
            };
            run_case(*machine, c);
            machine->observer = nullptr;
            all.insert(seen.begin(), seen.end());
            cases.emplace_back(c, std::move(seen));
        }
    }

    void report() const
    {
        std::map<std::string, std::pair<size_t, size_t>> counts;
        std::string problems;
        for (const auto &[site, kernel] : sites) {
            const auto note = notes.find(site);
            const bool noted = note != notes.end();
            (noted ? counts[kernel].second : counts[kernel].first)++;
            for (const bool carry : {false, true}) {
                const bool possible = !noted || note->second.value == carry;
                if (possible != (all.count({site, carry}) != 0)) {
                    problems += "\n  " + where(site) +
                                (possible ? " was never seen " : " was seen ") + spell(carry) +
                                (possible ? "" : ", against its note");
                }
            }
            if (noted) {
                std::cout << where(site) << " is always " << spell(note->second.value) << ": "
                          << note->second.reason << '\n';
            }
        }
        if (!problems.empty()) {
            throw Failure("carries are not covered" + problems);
        }
        for (const auto &[kernel, count] : counts) {
            std::cout << kernel << ": " << count.first << " seen both ways, " << count.second
                      << " bounded\n";
        }
        std::cout << sites.size() << " carries, " << notes.size() << " of them bounded, in "
                  << cases.size() << " cases\n";
    }

    void mutate()
    {
        std::string unexplained;
        size_t killed = 0;
        for (const auto &[site, kernel] : sites) {
            const auto note = notes.find(site);
            if (is_killed(site)) {
                killed++;
            } else if (note != notes.end() && !note->second.value) {
                std::cout << where(site) << " survives, being always clear: " << note->second.reason
                          << '\n';
            } else {
                unexplained += "\n  " + where(site);
            }
        }
        std::cout << killed << " of " << sites.size() << " dropped carries were caught\n";
        if (!unexplained.empty()) {
            throw Failure("dropped carries survive without a reason" + unexplained);
        }
    }

    // Greedy: each time, the case that sees most of what is still unseen.
    void select()
    {
        std::vector<std::string> lines;
        while (!all.empty()) {
            const auto best = std::max_element(cases.begin(), cases.end(), [](auto &a, auto &b) {
                return a.second.size() < b.second.size();
            });
            lines.push_back(best->first.text());
            for (const Sighting &sighting : std::set(best->second)) {
                all.erase(sighting);
                for (auto &[c, seen] : cases) {
                    seen.erase(sighting);
                }
            }
        }
        std::sort(lines.begin(), lines.end());
        for (const std::string &line : lines) {
            std::cout << line << '\n';
        }
    }

private:
    static std::string spell(bool carry) { return carry ? "set" : "clear"; }
    std::string where(uint32_t site) const { return machine->image.locate(site); }

    // A note is an address of four bytes, then "clear" or "set", a space, a reason and a zero. It
    // is about the next instruction that consumes the carry.
    void read_notes()
    {
        const auto found = machine->image.sections.find(".carry_notes");
        const Bytes section = found != machine->image.sections.end() ? found->second : Bytes();
        for (size_t at = 0; at < section.size();) {
            const uint32_t address = from_little_endian(slice(section, at, 4)).get_ui();
            const std::string text(reinterpret_cast<const char *>(&section.at(at + 4)));
            notes[sites.lower_bound(address)->first] = {text.rfind("set ", 0) == 0,
                                                        text.substr(text.find(' ') + 1)};
            at += 4 + text.size() + 1;
        }
    }

    bool is_killed(uint32_t site)
    {
        machine->drop_carry(site, true);
        const bool killed = std::any_of(cases.begin(), cases.end(), [&](const auto &entry) {
            try {
                if (entry.second.count({site, true}) != 0) {
                    run_case(*machine, entry.first);
                }
                return false;
            } catch (const Failure &) {
                return true;
            }
        });
        machine->drop_carry(site, false);
        return killed;
    }

    std::unique_ptr<KernelMachine> machine;
    std::map<uint32_t, std::string> sites;
    std::map<uint32_t, Note> notes;
    std::vector<std::pair<Case, std::set<Sighting>>> cases;
    std::set<Sighting> all;
};

void carries(const Arguments &args)
{
    Carries carries(args[1]);
    for (size_t i = 2; i < args.size(); i++) {
        carries.run(read_cases(args[i]));
    }
    if (args[0] == "report") {
        carries.report();
    } else if (args[0] == "mutate") {
        carries.mutate();
    } else if (args[0] == "select") {
        carries.select();
    } else {
        throw std::runtime_error("no command is named '" + args[0] + "'");
    }
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 3, "report|mutate|select IMAGE CASES...", carries);
}
