// Jobs against the model: their results, the memory that they take, and every way in which one
// dies.
#include <algorithm>
#include <array>

#include "../harness/require.h"
#include "curve_run.h"
#include "job_calls.h"
#include "relations.h"
#include "xcurve_run.h"

namespace
{

constexpr size_t GAP_BYTES = 16; // between two jobs in one buffer

// What memory may hold before a job starts in it.
Bytes rubbish(const Run &run, size_t size)
{
    const unsigned kind = run.aliasing() % 4;
    return kind < 2 ? Bytes(size, kind * 0xff) : Random(run.aliasing()).bytes(size);
}

void expect_wiped(const Run &run, const Job &job, const std::string &when)
{
    run.expect("the job " + when, job.contents(), Bytes(job.size));
}

// Neither a step nor the finish may do anything with the job.
void expect_dead(const Run &run, const Job &job, const Task &task, const std::string &which)
{
    const Bytes before = job.memory;
    run.expect("a step of a job that is " + which, job.step() ? 1 : 0, 0);
    run.expect("the memory after a step of a job that is " + which, job.memory, before);
    Bytes result = unwritten(task.result_size);
    run.expect("the status of a job that is " + which, job.finish(result), MCV_ERR_STATE);
    run.expect("the result of a job that is " + which, result, Bytes(result.size()));
}

void expect_refusal(const Run &run, const Job &job, const Task &task, mcv_status want)
{
    run.expect("the status of " + task.start_function(), job.start(task), want);
    expect_wiped(run, job, "that " + task.start_function() + " refused");
}

void expect_start(const Run &run, const Job &job, const Task &task)
{
    run.expect("the status of " + task.start_function(), job.start(task), MCV_OK);
    job.overwrite_inputs(task);
}

void expect_finish(const Run &run, const Job &job, const Task &task)
{
    const std::string what = "mcv_job_finish after " + task.start_function();
    Bytes result = unwritten(task.result_size);
    run.expect("the status of " + what, job.finish(result), task.want.status);
    run.expect(what, result, task.want.status == MCV_OK ? task.want.output : Bytes(result.size()));
    expect_wiped(run, job, "after its finish");
}

void take_steps(const Job &job, size_t steps)
{
    while (steps-- != 0 && job.step()) {
    }
}

// The first knob chooses the size: as declared, a few bytes more, or as declared for a longer
// curve.
size_t chosen_size(const Run &run, const Task &task)
{
    const unsigned choice = run.knob(0) % 4;
    const size_t odd_bytes = choice == 2 ? 1 + run.knob(0) / 4 % 8 : 0;
    return declared_size(run.target, task.kind, task.bits + (choice == 3 ? 32 : 0)) + odd_bytes;
}

// The second knob chooses the steps before the finish: none, some, all, or too many.
void take_chosen_steps(const Run &run, const Job &job)
{
    const size_t amount = run.knob(1) / 4;
    const unsigned choice = run.knob(1) % 4;
    if (choice < 2) {
        take_steps(job, choice * (1 + amount * amount / 8));
        return;
    }
    job.step_to_end();
    const Bytes done = job.contents();
    for (size_t i = 0; choice == 3 && i <= amount % 4; i++) {
        run.expect("a step too many", job.step() ? 1 : 0, 0);
        run.expect("the job after a step too many", job.contents(), done);
    }
}

void check_result(const Run &run, const Task &task)
{
    Bytes memory = rubbish(run, chosen_size(run, task));
    const Job job(run.target, memory);
    if (task.status_of_start() != MCV_OK) {
        expect_refusal(run, job, task, task.want.status);
        expect_dead(run, job, task, "refused");
        return;
    }
    expect_start(run, job, task);
    take_chosen_steps(run, job);
    expect_finish(run, job, task);
    expect_dead(run, job, task, "finished");
}

// Two jobs in one buffer take steps in turn. No call may touch what lies outside its own job.
void check_pair(const Run &run, const std::array<Task, 2> &tasks)
{
    const size_t first = declared_size(run.target, tasks[0].kind, tasks[0].bits);
    const size_t second = declared_size(run.target, tasks[1].kind, tasks[1].bits);
    Bytes memory = rubbish(run, first + GAP_BYTES + second);
    const std::array jobs = {Job(run.target, memory, 0, first),
                             Job(run.target, memory, first + GAP_BYTES, second)};
    const auto in_turn = [&](const auto &act) {
        for (size_t i = 0; i < jobs.size(); i++) {
            const auto outside = [&] {
                return slice(memory, i == 0 ? first : 0, memory.size() - jobs[i].size);
            };
            const Bytes before = outside();
            act(jobs[i], tasks[i]);
            run.expect("the memory beside a job", outside(), before);
        }
    };
    in_turn([&](const Job &job, const Task &task) { expect_start(run, job, task); });
    for (size_t rounds = 1 + run.knob(0); rounds != 0; rounds--) {
        in_turn([&](const Job &job, const Task &) { take_steps(job, 1 + run.knob(1) % 4); });
    }
    in_turn([&](const Job &job, const Task &task) { expect_finish(run, job, task); });
}

// Starts the job, and takes a few steps.
void bring_to_life(const Run &run, const Job &job, const Task &task)
{
    expect_start(run, job, task);
    take_steps(job, run.knob(1) % 3);
}

void check_small_jobs(const Run &run, const Task &task, size_t enough)
{
    const size_t for_fewer_bits = declared_size(run.target, task.kind, task.bits - 32);
    for (const size_t size : {size_t{0}, size_t{run.knob(1) % 32}, for_fewer_bits, enough - 1}) {
        Bytes memory = rubbish(run, size);
        expect_refusal(run, Job(run.target, memory), task, MCV_ERR_SCRATCH);
    }
}

// Inputs that are all zeros are bad for every kind, and so is a digest of 0 or 65 bytes.
void check_refusals(const Run &run, const Job &job, const Task &task)
{
    std::vector bad_tasks(task.ends_in_digest() ? 3 : 1, task);
    for (Bytes &input : bad_tasks[0].inputs) {
        input = Bytes(input.size());
    }
    for (size_t i = 1; i < bad_tasks.size(); i++) {
        bad_tasks[i].inputs.back().resize(65 * (i - 1));
    }
    for (const Task &bad : bad_tasks) {
        bring_to_life(run, job, task);
        require(job.start(bad) != MCV_OK, task.start_function() + " takes bad input");
        expect_wiped(run, job, "that was live, and is refused");
        expect_dead(run, job, task, "refused");
    }
    bring_to_life(run, job, task);
    expect_refusal(run, Job(run.target, job.memory, 0, job.size - 1), task, MCV_ERR_SCRATCH);
    expect_dead(run, job, task, "refused for its size");
}

void check_wrong_lengths(const Run &run, const Job &job, const Task &task)
{
    const size_t right = task.result_size;
    for (const size_t len : {size_t{0}, std::max<size_t>(right, 1) - 1, right + 1, right + 256}) {
        if (len == right) {
            continue;
        }
        Bytes result = unwritten(len);
        bring_to_life(run, job, task);
        run.expect("the status for a wrong length", job.finish(result), MCV_ERR_LENGTH);
        run.expect("the result for a wrong length", result, unwritten(len));
        expect_wiped(run, job, "after a wrong length");
    }
}

// The copy's pointers lead to the original, which must stay as it is.
void check_copy(const Run &run, const Task &task, size_t size)
{
    const size_t offset = run.aliasing() / 4 % 2 * size; // it lies above or below its copy
    Bytes memory = rubbish(run, 2 * size);
    const Job job(run.target, memory, offset, size);
    bring_to_life(run, job, task);
    const Bytes original = job.contents();
    memory = original + original;
    expect_dead(run, Job(run.target, memory, size - offset, size), task, "a copy");
    run.expect("a job whose copy was used", job.contents(), original);
}

// None of these jobs runs to its end, so the check is cheap on every processor.
void check_misuse(const Run &run, const Task &task)
{
    Bytes memory(declared_size(run.target, task.kind, task.bits));
    const Job job(run.target, memory);
    expect_dead(run, job, task, "all zeros");
    bring_to_life(run, job, task);
    job.wipe();
    expect_dead(run, job, task, "wiped");
    check_refusals(run, job, task);
    check_wrong_lengths(run, job, task);
    check_copy(run, task, job.size);
    check_small_jobs(run, task, job.size);
}

// A task of one of the curve's kinds whose start succeeds, made from the hash of the first operand.
Task good_task(const CurveRun &run, unsigned kind)
{
    const Curve &c = run.curve;
    const Bytes digest = model::sha256(run.bytes(0));
    const Bytes seed = slice(digest + model::sha256(digest), 0, c.scalar_bytes() + 8);
    const Bytes priv = model::private_key(c, seed).output;
    switch (kind % 4) {
    case 0:
        return keygen_task(c, seed);
    case 1:
        return ecdh_task(c, priv, c.encode(c.lift(from_big_endian(digest), false)));
    case 2:
        return sign_task(c, priv, digest);
    default:
        return verify_task(c, model::sign(c, priv, digest).output,
                           model::public_key(c, priv).output, digest);
    }
}

Task good_task(const XRun &run, unsigned kind)
{
    const Bytes key = slice(model::sha256(run.bytes(0)), 0, run.curve.bytes());
    return kind % 2 == 0 ? xdh_keygen_task(run.curve, key)
                         : xdh_task(run.curve, key, run.curve.encode(run.curve.p / 3));
}

template <typename Kind> void pair(Kind &run)
{
    check_pair(run, {good_task(run, run.aliasing() / 4), good_task(run, run.aliasing() / 16)});
}

template <typename Kind> void misuse(Kind &run)
{
    check_misuse(run, good_task(run, run.knob(0)));
}

void keygen(CurveRun &run)
{
    check_result(run, keygen_task(run.curve, run.bytes(0, run.curve.scalar_bytes() + 8)));
}

void ecdh(CurveRun &run)
{
    const Curve &c = run.curve;
    check_result(run,
                 ecdh_task(c, run.bytes(0, c.scalar_bytes()), run.bytes(1, 2 * c.field_bytes())));
}

void sign(CurveRun &run)
{
    check_result(run, sign_task(run.curve, run.bytes(0, run.curve.scalar_bytes()), run.bytes(1)));
}

void verify(CurveRun &run)
{
    const Curve &c = run.curve;
    check_result(run, verify_task(c, run.bytes(0, 2 * c.scalar_bytes()),
                                  run.bytes(1, 2 * c.field_bytes()), run.bytes(2)));
}

void xdh_keygen(XRun &run)
{
    check_result(run, xdh_keygen_task(run.curve, run.key(0)));
}

void xdh(XRun &run)
{
    check_result(run, xdh_task(run.curve, run.key(0), run.key(1)));
}

const Rows<Operation> rows =
    over(weierstrass_curves(), {
                                   {"keygen_job", "api", "r", keygen},
                                   {"ecdh_job", "api", "sP", ecdh},
                                   {"sign_job", "api", "sd", sign},
                                   {"verify_job", "api", "SPd", verify, make_signature_valid},
                                   {"job_pair", "api", "s", pair<CurveRun>},
                                   {"job_misuse", "api", "s", misuse<CurveRun>},
                               });

const Rows<Operation> xdh_rows =
    over(montgomery_curves(), {
                                  {"xdh_keygen_job", "api", "k", xdh_keygen},
                                  {"xdh_job", "api", "ku", xdh},
                                  {"xdh_job_pair", "api", "k", pair<XRun>},
                                  {"xdh_job_misuse", "api", "k", misuse<XRun>},
                              });

} // namespace
