#include "job_calls.h"

#include "../harness/require.h"

namespace
{

template <typename AnyCurve>
Task task(const std::string &kind, const AnyCurve &c, const std::vector<Bytes> &inputs,
          size_t secrets, size_t result_size, const model::Result &want)
{
    return {kind, c.symbol(), bit_length(c.p), inputs, secrets, result_size, want};
}

} // namespace

mcv_status Task::status_of_start() const
{
    const bool is_late =
        want.status == MCV_ERR_SIGNATURE_MISMATCH || want.status == MCV_ERR_POINT_SMALL_ORDER;
    return is_late ? MCV_OK : want.status;
}

Task keygen_task(const Curve &c, const Bytes &seed)
{
    model::Result pair = model::private_key(c, seed);
    pair.output = pair.output + model::public_key(c, pair.output).output;
    return task("keygen", c, {seed}, 1, c.scalar_bytes() + 2 * c.field_bytes(), pair);
}

Task ecdh_task(const Curve &c, const Bytes &priv, const Bytes &peer)
{
    return task("ecdh", c, {priv, peer}, 2, c.field_bytes(), model::ecdh(c, priv, peer));
}

Task sign_task(const Curve &c, const Bytes &priv, const Bytes &digest)
{
    return task("sign", c, {priv, digest}, 2, 2 * c.scalar_bytes(), model::sign(c, priv, digest));
}

Task verify_task(const Curve &c, const Bytes &sig, const Bytes &pub, const Bytes &digest)
{
    return task("verify", c, {sig, pub, digest}, 0, 0, model::verify(c, sig, pub, digest));
}

Task xdh_keygen_task(const XCurve &c, const Bytes &seed)
{
    const model::Result pair = model::is_dead_seed(seed)
                                   ? model::Result{MCV_ERR_SEED}
                                   : model::Result{MCV_OK, seed + c.public_key(seed)};
    return task("xdh_keygen", c, {seed}, 1, 2 * c.bytes(), pair);
}

Task xdh_task(const XCurve &c, const Bytes &priv, const Bytes &peer)
{
    return task("xdh", c, {priv, peer}, 2, c.bytes(), c.agree(priv, peer));
}

size_t declared_size(Target &target, const std::string &kind, size_t bits)
{
    return target.call("probe_" + kind + "_job_bytes", {bits});
}

Arg Job::address() const
{
    Arg arg = scratch(memory);
    arg.value = offset;
    return arg;
}

Args Job::arguments(const Task &task) const
{
    Args args = {address(), size, symbol(task.curve)};
    for (size_t i = 0; i < task.inputs.size(); i++) {
        args.push_back(i < task.secrets ? secret(in(task.inputs[i])) : in(task.inputs[i]));
    }
    if (task.ends_in_digest()) {
        args.emplace_back(task.inputs.back().size());
    }
    return args;
}

int Job::start(const Task &task) const
{
    return target.call_for_status(task.start_function(), arguments(task));
}

bool Job::step() const
{
    return target.call_for_status("mcv_job_step", {address()}) != 0;
}

void Job::step_to_end() const
{
    constexpr size_t MOST_STEPS = 20000;
    for (size_t steps = 0; step(); steps++) {
        require(steps < MOST_STEPS, "mcv_job_step never comes to an end");
    }
}

int Job::finish(Bytes &result) const
{
    return target.call_for_status("mcv_job_finish",
                                  {address(), result.empty() ? Arg() : out(result), result.size()});
}

void Job::wipe() const
{
    target.call("mcv_wipe", {address(), size});
}

void Job::overwrite_inputs(Task task) const
{
    for (Bytes &input : task.inputs) {
        for (uint8_t &byte : input) {
            byte = ~byte;
        }
    }
    target.call("probe_nothing", arguments(task));
}

Bytes run_job(const Job &job, const Task &task)
{
    const std::string what = "the job of " + task.start_function();
    Bytes result(task.result_size);
    require(job.start(task) == MCV_OK, what + " was refused");
    job.step_to_end();
    require(job.finish(result) == MCV_OK, what + " failed");
    require(job.contents() == Bytes(job.size), what + " is not wiped when it has finished");
    return result;
}

void run_job(Target &target, const Task &task)
{
    Bytes memory(declared_size(target, task.kind, task.bits));
    run_job(Job(target, memory), task);
}
