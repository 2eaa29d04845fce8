// Byte reversal, and the self-test's cheapest part. tests/users runs the rest of the self-test.
#include <motecurve/base.h>

#include "mutator.h"
#include "secret_calls.h"

namespace
{

void reverse_bytes(Run &run)
{
    const Bytes before = run.bytes(0, run.knob(0) % 67);
    Bytes after = before;
    run.target.call("mcv_reverse_bytes", {out(after), after.size()});
    run.expect("mcv_reverse_bytes", after, Bytes(before.rbegin(), before.rend()));
}

void self_test(Run &run)
{
    run.expect_status("mcv_self_test", {symbol("mcv_test_sha256")}, MCV_OK);
}

const Rows<Operation> rows = over({any_bytes()}, {
                                                     {"reverse_bytes", "api", "b", reverse_bytes},
                                                     {"self_test", "api", "", self_test},
                                                 });

const Rows<SecretCall> secret_rows({SecretCall{"mcv_reverse_bytes", [](Target &t, unsigned v) {
                                                   Bytes key = secret_bytes(21, v, 0);
                                                   t.call("mcv_reverse_bytes",
                                                          {secret(out(key)), key.size()});
                                               }}});
const Rows<TakesNoSecret> public_only({TakesNoSecret{"mcv_self_test"}});

} // namespace
