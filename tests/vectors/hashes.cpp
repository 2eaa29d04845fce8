// The published vectors of SHA-384 and SHA-512.
#include "../operations/operation.h"
#include "record.h"

namespace
{

VectorKind kind(const std::string &hash)
{
    return {hash + "_", [hash](Target &target, const Record &r, const std::string & /*file*/) {
                Bytes digest = unwritten(r["digest"].size());
                target.call("mcv_" + hash, {out(digest), in(r["msg"]), r["msg"].size()});
                require_equal("the digest", digest, r["digest"]);
            }};
}

const Rows<VectorKind> rows({kind("sha384"), kind("sha512")});

} // namespace
