// The public functions of the curves, against the model: status, output, and what is left alone.
#include <algorithm>

#include "../reference/model.h"
#include "blinding.h"
#include "curve_run.h"
#include "relations.h"

namespace
{

struct Input {
    Input(Bytes bytes, bool with_length = false) : bytes(std::move(bytes)), with_length(with_length)
    {
    }

    Bytes bytes;
    bool with_length;
};

Input sized(const CurveRun &run, size_t i)
{
    return {run.bytes(i), true};
}

Bytes priv(const CurveRun &run, size_t i)
{
    return run.bytes(i, run.curve.scalar_bytes());
}

Bytes pub(const CurveRun &run, size_t i)
{
    return run.bytes(i, 2 * run.curve.field_bytes());
}

Bytes sig(const CurveRun &run, size_t i)
{
    return run.bytes(i, 2 * run.curve.scalar_bytes());
}

Bytes noise(const CurveRun &run, size_t i)
{
    return run.bytes(i, model::NOISE_BYTES);
}

Bytes digest_of(const CurveRun &run, size_t i)
{
    return model::hash_of(run.curve).digest(run.bytes(i));
}

// What a buffer must hold after a call whose output is its first `size` bytes.
Bytes after(const Bytes &buffer, size_t size, const model::Result &want)
{
    const Bytes zeros(want.status == MCV_ERR_LENGTH ? 0 : size);
    return overwritten(buffer, want.status == MCV_OK ? want.output : zeros);
}

// Calls function(curve, output, inputs...). Half the time the output is one of the inputs. With
// an output size of 0 there is no output.
void call(CurveRun &run, const std::string &function, size_t size, std::vector<Input> inputs,
          const model::Result &want)
{
    const size_t shared = run.aliasing() % (2 * inputs.size());
    Bytes output = widened(shared < inputs.size() ? inputs[shared].bytes : Bytes(), size);
    const Bytes expected = after(output, size, want);
    Args args = {symbol(run.curve.symbol())};
    if (size != 0) {
        args.push_back(out(output));
    }
    for (size_t i = 0; i < inputs.size(); i++) {
        args.push_back(in(i == shared ? output : inputs[i].bytes));
        if (inputs[i].with_length) {
            args.emplace_back(inputs[i].bytes.size());
        }
    }
    run.expect_status(function, args, want.status);
    run.expect(function, output, expected);
}

void call_sign(CurveRun &run, const std::string &function, std::vector<Input> inputs,
               const model::Result &want)
{
    call(run, function, 2 * run.curve.scalar_bytes(), std::move(inputs), want);
}

void sizes(CurveRun &run)
{
    const Args curve = {symbol(run.curve.symbol())};
    run.expect("mcv_field_bytes", run.target.call("mcv_field_bytes", curve),
               run.curve.field_bytes());
    run.expect("mcv_scalar_bytes", run.target.call("mcv_scalar_bytes", curve),
               run.curve.scalar_bytes());
}

void wipe(CurveRun &run)
{
    Bytes buffer = run.bytes(0);
    run.target.call("mcv_wipe", {out(buffer), buffer.size()});
    run.expect("mcv_wipe", buffer, Bytes(buffer.size()));
}

void keygen(CurveRun &run)
{
    const Curve &c = run.curve;
    const Bytes seed = run.bytes(0, c.scalar_bytes() + 8);
    const model::Result want_priv = model::private_key(c, seed);
    model::Result want_pub = model::public_key(c, want_priv.output);
    want_pub.status = want_priv.status;

    std::array buffers = {unwritten(c.scalar_bytes()), unwritten(2 * c.field_bytes()), Bytes()};
    Bytes &holder = buffers.at(run.aliasing() % 3);
    holder = widened(seed, holder.size());
    const Bytes expected = after(buffers[0], c.scalar_bytes(), want_priv) +
                           after(buffers[1], 2 * c.field_bytes(), want_pub);
    const int status = run.target.call_for_status(
        "mcv_keygen", {symbol(c.symbol()), out(buffers[0]), out(buffers[1]), in(holder)});
    run.expect("the status of mcv_keygen", status, want_priv.status);
    run.expect("mcv_keygen", buffers[0] + buffers[1], expected);
}

void public_key(CurveRun &run)
{
    call(run, "mcv_public_key", 2 * run.curve.field_bytes(), {priv(run, 0)},
         model::public_key(run.curve, priv(run, 0)));
}

void check_public_key(CurveRun &run)
{
    call(run, "mcv_check_public_key", 0, {pub(run, 0)},
         model::check_public_key(run.curve, pub(run, 0)));
}

void scalar_reduce(CurveRun &run)
{
    call(run, "mcv_scalar_reduce", run.curve.scalar_bytes(), {sized(run, 0)},
         model::scalar_reduce(run.curve, run.bytes(0)));
}

void ecdh(CurveRun &run)
{
    call(run, "mcv_ecdh", run.curve.field_bytes(), {priv(run, 0), pub(run, 1)},
         model::ecdh(run.curve, priv(run, 0), pub(run, 1)));
}

void ecdh_blinded(CurveRun &run)
{
    call(run, "mcv_ecdh_blinded", run.curve.field_bytes(),
         {priv(run, 0), pub(run, 1), noise(run, 2)},
         model::ecdh_blinded(run.curve, priv(run, 0), pub(run, 1), noise(run, 2)));
}

void ecmqv(CurveRun &run)
{
    call(
        run, "mcv_ecmqv", run.curve.field_bytes(),
        {priv(run, 0), priv(run, 1), pub(run, 2), pub(run, 3), pub(run, 4)},
        model::ecmqv(run.curve, priv(run, 0), priv(run, 1), pub(run, 2), pub(run, 3), pub(run, 4)));
}

void sign(CurveRun &run)
{
    call_sign(run, "mcv_sign", {priv(run, 0), sized(run, 1)},
              model::sign(run.curve, priv(run, 0), run.bytes(1)));
}

void sign_hedged(CurveRun &run)
{
    call_sign(run, "mcv_sign_hedged", {priv(run, 0), sized(run, 1), sized(run, 2)},
              model::sign(run.curve, priv(run, 0), run.bytes(1), run.bytes(2)));
}

void sign_blinded(CurveRun &run)
{
    call_sign(run, "mcv_sign_blinded", {priv(run, 0), sized(run, 1), noise(run, 2)},
              model::sign_blinded(run.curve, priv(run, 0), run.bytes(1), noise(run, 2)));
}

void sign_message(CurveRun &run)
{
    call_sign(run, "mcv_sign_message", {priv(run, 0), sized(run, 1)},
              model::sign(run.curve, priv(run, 0), digest_of(run, 1)));
}

void sign_message_hedged(CurveRun &run)
{
    call_sign(run, "mcv_sign_message_hedged", {priv(run, 0), sized(run, 1), sized(run, 2)},
              model::sign(run.curve, priv(run, 0), digest_of(run, 1), run.bytes(2)));
}

void sign_with_nonce(CurveRun &run)
{
    call_sign(run, "mcv_sign_with_nonce", {priv(run, 0), sized(run, 1), priv(run, 2)},
              model::sign_with_nonce(run.curve, priv(run, 0), run.bytes(1), priv(run, 2)));
}

void verify(CurveRun &run)
{
    call(run, "mcv_verify", 0, {sig(run, 0), pub(run, 1), sized(run, 2)},
         model::verify(run.curve, sig(run, 0), pub(run, 1), run.bytes(2)));
}

void verify_message(CurveRun &run)
{
    call(run, "mcv_verify_message", 0, {sig(run, 0), pub(run, 1), sized(run, 2)},
         model::verify(run.curve, sig(run, 0), pub(run, 1), digest_of(run, 2)));
}

void point_mul(CurveRun &run)
{
    call(run, "mcv_point_mul", 2 * run.curve.field_bytes(), {priv(run, 0), pub(run, 1)},
         model::point_mul(run.curve, priv(run, 0), pub(run, 1)));
}

// Calls function(curve, output, a, b) on the first two operands, each of `size` bytes like the
// output. Now and then a and b are one buffer, and the output may be that too.
void call_binary(CurveRun &run, const std::string &function, size_t size,
                 model::Result (*reference)(const Curve &, const Bytes &, const Bytes &))
{
    const Bytes a = run.bytes(0, size);
    const Bytes b = run.bytes(1, size);
    const model::Result want = reference(run.curve, a, b);
    if (a != b || run.knob(0) % 2 == 0) {
        call(run, function, size, {a, b}, want);
        return;
    }
    std::array buffers = {unwritten(size), a};
    Bytes &output = buffers.at(run.aliasing() % 2);
    const Args args = {symbol(run.curve.symbol()), out(output), in(buffers[1]), in(buffers[1])};
    run.expect_status(function, args, want.status);
    run.expect(function, output, after(output, size, want));
}

void point_add(CurveRun &run)
{
    call_binary(run, "mcv_point_add", 2 * run.curve.field_bytes(), model::point_add);
}

void point_sub(CurveRun &run)
{
    call_binary(run, "mcv_point_sub", 2 * run.curve.field_bytes(), model::point_sub);
}

void scalar_add(CurveRun &run)
{
    call_binary(run, "mcv_scalar_add", run.curve.scalar_bytes(), model::scalar_add);
}

void scalar_mul(CurveRun &run)
{
    call_binary(run, "mcv_scalar_mul", run.curve.scalar_bytes(), model::scalar_mul);
}

void scalar_invert(CurveRun &run)
{
    call(run, "mcv_scalar_invert", run.curve.scalar_bytes(), {priv(run, 0)},
         model::scalar_invert(run.curve, priv(run, 0)));
}

void compress(CurveRun &run)
{
    call(run, "mcv_compress", run.curve.field_bytes() + 1, {pub(run, 0)},
         model::compress(run.curve, pub(run, 0)));
}

void decompress(CurveRun &run)
{
    Bytes compressed = run.bytes(0);
    compressed.resize(run.curve.field_bytes() + 1);
    call(run, "mcv_decompress", 2 * run.curve.field_bytes(), {compressed},
         model::point_from_sec1(run.curve, compressed));
}

void point_to_sec1(CurveRun &run)
{
    call(run, "mcv_point_to_sec1", 2 * run.curve.field_bytes() + 1, {pub(run, 0)},
         model::point_to_sec1(run.curve, pub(run, 0)));
}

void point_from_sec1(CurveRun &run)
{
    call(run, "mcv_point_from_sec1", 2 * run.curve.field_bytes(), {sized(run, 0)},
         model::point_from_sec1(run.curve, run.bytes(0)));
}

void signature_to_der(CurveRun &run)
{
    const size_t needed = 2 * run.curve.scalar_bytes() + 8;
    const size_t capacity = run.knob(0) % 8 == 7 ? needed - 1 : needed + run.knob(0) % 2;
    const Bytes raw = sig(run, 0);
    const model::Result want =
        capacity < needed ? model::Result{MCV_ERR_LENGTH} : model::signature_to_der(run.curve, raw);

    const bool in_place = run.aliasing() % 2 != 0;
    Bytes der = widened(in_place ? raw : Bytes(), capacity);
    Bytes len = unwritten(run.target.probe("size_bytes"));
    const Bytes expected = after(der, needed, want);
    const size_t expected_len =
        want.status == MCV_ERR_LENGTH ? run.target.read_size(len) : want.output.size();
    const int status = run.target.call_for_status(
        "mcv_signature_to_der",
        {symbol(run.curve.symbol()), out(der), out(len), capacity, in(in_place ? der : raw)});
    run.expect("the status of mcv_signature_to_der", status, want.status);
    run.expect("mcv_signature_to_der", der, expected);
    run.expect("the length from mcv_signature_to_der", run.target.read_size(len), expected_len);
}

void signature_from_der(CurveRun &run)
{
    call(run, "mcv_signature_from_der", 2 * run.curve.scalar_bytes(), {sized(run, 0)},
         model::signature_from_der(run.curve, run.bytes(0)));
}

const Rows<Operation> rows =
    over(weierstrass_curves(),
         {
             {"sizes", "api", "", sizes},
             {"wipe", "api", "b", wipe},
             {"keygen", "api", "r", keygen},
             {"public_key", "api", "s", public_key},
             {"check_public_key", "api", "P", check_public_key},
             {"scalar_reduce", "api", "d", scalar_reduce},
             {"ecdh", "api", "sP", ecdh},
             {"ecmqv", "api", "ssPPP", ecmqv, make_mqv_infinite},
             {"sign", "api", "sd", sign},
             {"sign_hedged", "api", "sdb", sign_hedged},
             {"sign_message", "api", "sb", sign_message},
             {"sign_message_hedged", "api", "sbb", sign_message_hedged},
             {"sign_with_nonce", "api", "sds", sign_with_nonce, make_s_zero},
             {"verify", "api", "SPd", verify, make_signature_valid},
             {"verify_message", "api", "SPb", verify_message, make_message_signature_valid},
             {"hazmat_point_mul", "api", "sP", point_mul},
             {"hazmat_point_add", "api", "PP", point_add, make_points_related},
             {"hazmat_point_sub", "api", "PP", point_sub, make_points_related},
             {"hazmat_scalar_add", "api", "ss", scalar_add, make_scalars_related},
             {"hazmat_scalar_mul", "api", "ss", scalar_mul, make_scalars_related},
             {"hazmat_scalar_invert", "api", "s", scalar_invert},
             {"compress", "api", "P", compress},
             {"decompress", "api", "C", decompress},
             {"point_to_sec1", "api", "P", point_to_sec1},
             {"point_from_sec1", "api", "C", point_from_sec1},
             {"signature_to_der", "api", "S", signature_to_der},
             {"signature_from_der", "api", "D", signature_from_der},
             {"ecdh_blinded", "api", "sPN", ecdh_blinded, aim_blinded_key},
             {"sign_blinded", "api", "sdN", sign_blinded, aim_blinded_key},
         });

} // namespace
