#include "modes_calls.h"

#include "operation.h"

Bytes cmac_of(Target &target, Route route, const Bytes &key, const Bytes &data, const Cuts &cuts)
{
    Stream cmac(target, "cmac", key, route);
    Bytes tag = unwritten(16);
    if (route == Route::KEY_BYTES) {
        cmac.call("mcv_aes_cmac",
                  {out(tag), secret_in(key), key.size(), secret_in(data), data.size()});
    } else {
        cmac.start();
        cmac.absorb("update", data, cuts);
        cmac.finish("final", {out(tag)});
    }
    return tag;
}

void verify_cmac(Target &target, Route route, const Bytes &key, const Bytes &data, const Cuts &cuts,
                 const Bytes &tag, mcv_status want)
{
    Stream cmac(target, "cmac", key, route);
    if (route == Route::KEY_BYTES) {
        cmac.call(
            "mcv_aes_cmac_verify",
            {secret_in(tag), tag.size(), secret_in(key), key.size(), secret_in(data), data.size()},
            want);
    } else {
        cmac.start();
        cmac.absorb("update", data, cuts);
        cmac.finish("verify", {secret_in(tag), tag.size()}, want);
    }
}

Bytes ctr_of(Target &target, Route route, const Bytes &key, const Bytes &counter, const Bytes &text,
             const Cuts &cuts, bool in_place)
{
    Stream ctr(target, "ctr", key, route);
    if (route != Route::KEY_BYTES) {
        ctr.start({in(counter)});
        return ctr.crypt("crypt", text, cuts, in_place);
    }
    Bytes output = in_place ? text : unwritten(text.size());
    ctr.call("mcv_aes_ctr", {out(output), secret_in(key), key.size(), in(counter),
                             secret_in(in_place ? output : text), text.size()});
    return output;
}

void call_ccm_star(Keyed &key, const AeadMessage &m, const Arg &output, const Arg &input,
                   mcv_status want)
{
    key.call_whole(
        "ccm_star",
        {output, secret_in(m.key), m.key.size(), secret_in(m.iv), m.iv.size(), input, m.pt.size()},
        1, want);
}
