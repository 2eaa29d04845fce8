// With conformance.cpp, this makes the program that streams each vector of GHASH, GCM, CMAC and
// CTR cut in two at every offset, and a byte at a time. It costs a message for each of its bytes.
#include <numeric>

#include "../operations/modes_calls.h"
#include "../vectors/gcm_record.h"

namespace
{

std::vector<Cuts> ways_to_cut(size_t size)
{
    Cuts everywhere(size + 1);
    std::iota(everywhere.begin(), everywhere.end(), 0);
    std::vector<Cuts> ways = {everywhere};
    for (const size_t offset : everywhere) {
        ways.push_back({offset});
    }
    return ways;
}

void ghash(Target &target, const Record &r, const std::string & /*file*/)
{
    for (const Cuts &cuts : ways_to_cut(r["data"].size())) {
        require_equal("the hash", ghash_in_pieces(target, r["h"], r["data"], cuts), r["out"]);
    }
}

// The associated data and the text are cut at the same offset, and the key and IV set up once.
void gcm(Target &target, const Record &r, const std::string & /*file*/)
{
    const AeadMessage m = gcm_message(r);
    GcmStream started(target, m.key);
    started.init(m.iv);
    bool in_place = false;
    for (const Cuts &cuts : ways_to_cut(std::max(m.aad.size(), m.ct.size()))) {
        in_place = !in_place;
        if (r.has("valid")) {
            GcmStream(started).check_receiving(m, r.is_valid(), cuts, in_place);
        } else {
            GcmStream(started).check_sending(m, cuts, in_place);
        }
    }
}

void cmac(Target &target, const Record &r, const std::string & /*file*/)
{
    const mcv_status want = verdict(!r.has("valid") || r.is_valid());
    for (const Cuts &cuts : ways_to_cut(r["msg"].size())) {
        verify_cmac(target, Route::EXPANDED_KEY, r["key"], r["msg"], cuts, r["tag"], want);
    }
}

void ctr(Target &target, const Record &r, const std::string & /*file*/)
{
    bool in_place = false;
    for (const Cuts &cuts : ways_to_cut(r["pt"].size())) {
        in_place = !in_place;
        require_equal(
            "the streamed ciphertext",
            ctr_of(target, Route::EXPANDED_KEY, r["key"], r["counter"], r["pt"], cuts, in_place),
            r["ct"]);
    }
}

const Rows<VectorKind> rows({{"ghash_", ghash}, {"gcm_", gcm}, {"cmac_", cmac}, {"ctr_", ctr}});

} // namespace
