// CMAC, CTR and CCM* on a target, for vectors and random cases alike.
#pragma once

#include "cipher_calls.h"

// With Route::KEY_BYTES, these three make one call and ignore the cuts.
Bytes cmac_of(Target &target, Route route, const Bytes &key, const Bytes &data, const Cuts &cuts);
void verify_cmac(Target &target, Route route, const Bytes &key, const Bytes &data, const Cuts &cuts,
                 const Bytes &tag, mcv_status want);
Bytes ctr_of(Target &target, Route route, const Bytes &key, const Bytes &counter, const Bytes &text,
             const Cuts &cuts, bool in_place);

// Takes the key, the nonce and the length of the text from the message.
void call_ccm_star(Keyed &key, const AeadMessage &m, const Arg &output, const Arg &input,
                   mcv_status want = MCV_OK);
