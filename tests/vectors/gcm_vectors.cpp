// The kinds of vector for GHASH and GCM, each in one piece. tests/checks/splits.cpp cuts them up.
#include "gcm_record.h"

namespace
{

void ghash(Target &target, const Record &r, const std::string & /*file*/)
{
    require_equal("the hash", ghash_in_pieces(target, r["h"], r["data"], {}), r["out"]);
}

void gcm(Target &target, const Record &r, const std::string & /*file*/)
{
    const AeadMessage m = gcm_message(r);
    const Keyed key(target, m.key, Route::KEY_BYTES);
    for (const bool in_place : {false, true}) {
        if (r.has("valid")) {
            check_one_shot_decryption(key, "gcm", m, r.is_valid(), in_place);
        } else {
            check_one_shot_encryption(key, "gcm", m, in_place);
        }
    }
}

const Rows<VectorKind> rows({VectorKind{"ghash_", ghash}, VectorKind{"gcm_", gcm}});

} // namespace
