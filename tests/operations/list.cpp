// The list of operations. A new kernel or public function joins the differential tests, the twin
// check, the fuzzer and the carry coverage by a row here; a test fails until it has one.
#include "checks.h"
#include "mutator.h"

const std::vector<Operation> &operations()
{
    static const std::vector<Operation> list = {
        {"limbs_add", "field", "nn", check::limbs_add},
        {"limbs_sub", "field", "nn", check::limbs_sub},
        {"limbs_add_product", "field", "nnn", check::limbs_add_product},
        {"limbs_mul", "field", "nn", check::limbs_mul},
        {"limbs_sqr", "field", "n", check::limbs_sqr},
        {"limbs_misc", "field", "nn", check::limbs_misc},
        {"select", "field", "n", check::ram_select},
        {"flash_select", "field", "", check::flash_select},
        {"inverse_steps", "field", "nnn", check::inverse_steps},
        {"inverse_combine", "field", "nnnnnn", check::inverse_combine},
        {"sha256_compress", "field", "nnn", check::sha256_compress},

        {"field_add", "field", "ee", check::field_add, aim_sum},
        {"field_sub", "field", "ee", check::field_sub, aim_sum},
        {"field_mul", "field", "ee", check::field_mul, aim_product},
        {"field_sqr", "field", "e", check::field_sqr, aim_square},
        {"field_half", "field", "e", check::field_half},
        {"field_canonicalize", "field", "e", check::field_canonicalize},
        {"field_negate", "field", "e", check::field_negate},
        {"scalar_add", "field", "ss", check::scalar_add},
        {"scalar_mul", "field", "ss", check::scalar_mul},
        {"scalar_from_bytes", "field", "sd", check::scalar_from_bytes},

        {"field_invert", "group", "e", check::field_invert},
        {"field_sqrt", "group", "e", check::field_sqrt},
        {"scalar_invert", "group", "s", check::scalar_invert},
        {"point_double", "group", "ee", check::point_double},
        {"point_add", "group", "eee", check::point_add},
        {"point_add_co_z", "group", "eee", check::point_add_co_z},
        {"point_add_complete", "group", "eee", check::point_add_complete},
        {"point_add_var", "group", "eee", check::point_add_var},
        {"point_to_affine", "group", "ee", check::point_to_affine},
        {"odd_multiples", "group", "e", check::odd_multiples},
        {"mul_variable_base", "group", "se", check::mul_variable_base},
        {"mul_fixed_base", "group", "s", check::mul_fixed_base},
        {"mul_double_base", "group", "sse", check::mul_double_base},
        {"nonce", "group", "ss", check::nonce},

        {"sizes", "api", "", check::sizes},
        {"wipe", "api", "b", check::wipe},
        {"sha256", "api", "b", check::sha256},
        {"hmac", "api", "bb", check::hmac},
        {"keygen", "api", "r", check::keygen},
        {"public_key", "api", "s", check::public_key},
        {"check_public_key", "api", "P", check::check_public_key},
        {"scalar_reduce", "api", "d", check::scalar_reduce},
        {"ecdh", "api", "sP", check::ecdh},
        {"ecmqv", "api", "ssPPP", check::ecmqv, make_mqv_infinite},
        {"sign", "api", "sd", check::sign},
        {"sign_hedged", "api", "sdb", check::sign_hedged},
        {"sign_message", "api", "sb", check::sign_message},
        {"sign_message_hedged", "api", "sbb", check::sign_message_hedged},
        {"sign_with_nonce", "api", "sds", check::sign_with_nonce, make_s_zero},
        {"verify", "api", "SPd", check::verify, make_signature_valid},
        {"verify_message", "api", "SPb", check::verify_message, make_message_signature_valid},
        {"compress", "api", "P", check::compress},
        {"decompress", "api", "C", check::decompress},
        {"point_to_sec1", "api", "P", check::point_to_sec1},
        {"point_from_sec1", "api", "C", check::point_from_sec1},
        {"signature_to_der", "api", "S", check::signature_to_der},
        {"signature_from_der", "api", "D", check::signature_from_der},
    };
    return list;
}
