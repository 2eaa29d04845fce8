// The check of each operation. list.cpp gives their operands.
#pragma once

#include "operation.h"

namespace check
{

using Check = void(Run &);

// limbs.cpp
Check limbs_add, limbs_sub, limbs_add_product, limbs_mul, limbs_sqr, limbs_misc;
Check ram_select, flash_select, inverse_steps, inverse_combine;

// field.cpp
Check field_add, field_sub, field_mul, field_sqr, field_half, field_canonicalize, field_negate;
Check field_invert, field_sqrt;
Check scalar_add, scalar_mul, scalar_invert, scalar_from_bytes;

// group.cpp
Check point_double, point_add, point_add_co_z, point_add_complete, point_add_var, point_to_affine;
Check odd_multiples, mul_variable_base, mul_fixed_base, mul_double_base, nonce;

// hash.cpp
Check sha256_compress, sha256, hmac;

// api.cpp
Check sizes, wipe, keygen, public_key, check_public_key, scalar_reduce, ecdh, ecmqv;
Check sign, sign_hedged, sign_message, sign_message_hedged, sign_with_nonce, verify, verify_message;
Check compress, decompress, point_to_sec1, point_from_sec1, signature_to_der, signature_from_der;

} // namespace check
