// Jobs, as the operations, the secret calls and the benchmark run them.
#pragma once

#include "../harness/target.h"
#include "../reference/xcurve.h"

// What to start a job with, and what the reference says of it.
struct Task {
    std::string kind;  // mcv_<kind>_start starts it
    std::string curve; // the symbol
    size_t bits;       // of the field
    std::vector<Bytes> inputs;
    size_t secrets; // so many of the inputs, from the first
    size_t result_size;
    model::Result want;

    std::string start_function() const { return "mcv_" + kind + "_start"; }
    bool ends_in_digest() const { return kind == "sign" || kind == "verify"; }

    // Only the work itself shows a mismatch, or a peer of small order.
    mcv_status status_of_start() const;
};

Task keygen_task(const Curve &c, const Bytes &seed);
Task ecdh_task(const Curve &c, const Bytes &priv, const Bytes &peer);
Task sign_task(const Curve &c, const Bytes &priv, const Bytes &digest);
Task verify_task(const Curve &c, const Bytes &sig, const Bytes &pub, const Bytes &digest);
Task xdh_keygen_task(const XCurve &c, const Bytes &seed);
Task xdh_task(const XCurve &c, const Bytes &priv, const Bytes &peer);

// The size of a job that is declared with the macro of that kind.
size_t declared_size(Target &target, const std::string &kind, size_t bits);

// A job in the `size` bytes at `offset` of some memory. That is the first buffer of every call, so
// the harness gives it the same address each time.
struct Job {
    Job(Target &target, Bytes &memory) : Job(target, memory, 0, memory.size()) {}
    Job(Target &target, Bytes &memory, size_t offset, size_t size)
        : target(target), memory(memory), offset(offset), size(size)
    {
    }

    int start(const Task &task) const;
    bool step() const;
    void step_to_end() const;
    int finish(Bytes &result) const; // of the result's size
    void wipe() const;

    // Puts other bytes where the task's inputs were when it was started.
    void overwrite_inputs(Task task) const;

    Bytes contents() const { return slice(memory, offset, size); }

    Target &target;
    Bytes &memory;
    const size_t offset;
    const size_t size;

private:
    Arg address() const;
    Args arguments(const Task &task) const;
};

// Starts a job, takes every step and finishes. That must succeed. Returns the result.
Bytes run_job(const Job &job, const Task &task);

// The same in a job of the declared size.
void run_job(Target &target, const Task &task);
