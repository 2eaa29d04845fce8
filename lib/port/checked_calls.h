/* SPDX-License-Identifier: MIT */
/* Part of require.h. In a checked build, the C calls each of these kernels through its wrapper in
 * lib/contracts/checked_kernels.c, so the contract is asserted round C and assembly alike. The
 * kernel's prototype then declares the wrapper, and MCV_KERNEL keeps the name of its C body.
 *
 * Kernels that are reached through a pointer are checked where it is followed. Calls within the
 * assembly have conventions of their own, and are not checked.
 */
#ifndef MCV_CHECKED_CALLS_H
#define MCV_CHECKED_CALLS_H

#define mcv_limbs_copy(...)        mcv_limbs_copy_checked(__VA_ARGS__)
#define mcv_limbs_copy_if(...)     mcv_limbs_copy_if_checked(__VA_ARGS__)
#define mcv_limbs_swap_if(...)     mcv_limbs_swap_if_checked(__VA_ARGS__)
#define mcv_limbs_add(...)         mcv_limbs_add_checked(__VA_ARGS__)
#define mcv_limbs_sub(...)         mcv_limbs_sub_checked(__VA_ARGS__)
#define mcv_limbs_halve(...)       mcv_limbs_halve_checked(__VA_ARGS__)
#define mcv_limbs_less(...)        mcv_limbs_less_checked(__VA_ARGS__)
#define mcv_limbs_add_product(...) mcv_limbs_add_product_checked(__VA_ARGS__)
#define mcv_limbs_mul(...)         mcv_limbs_mul_checked(__VA_ARGS__)
#define mcv_limbs_from_bytes(...)  mcv_limbs_from_bytes_checked(__VA_ARGS__)
#define mcv_limbs_to_bytes(...)    mcv_limbs_to_bytes_checked(__VA_ARGS__)

#define mcv_select(...)        mcv_select_checked(__VA_ARGS__)
#define mcv_flash_select(...)  mcv_flash_select_checked(__VA_ARGS__)
#define mcv_inverse_batch(...) mcv_inverse_batch_checked(__VA_ARGS__)

#define mcv_sha256_compress(...) mcv_sha256_compress_checked(__VA_ARGS__)
#define mcv_sha512_compress(...) mcv_sha512_compress_checked(__VA_ARGS__)
#define mcv_ghash_set_key(...)   mcv_ghash_set_key_checked(__VA_ARGS__)
#define mcv_ghash_blocks(...)    mcv_ghash_blocks_checked(__VA_ARGS__)

#define mcv_aes_expand(...)            mcv_aes_expand_checked(__VA_ARGS__)
#define mcv_aes_sub_word(...)          mcv_aes_sub_word_checked(__VA_ARGS__)
#define mcv_aes_encode_round_keys(...) mcv_aes_encode_round_keys_checked(__VA_ARGS__)
#define mcv_aes_sub_planes(...)        mcv_aes_sub_planes_checked(__VA_ARGS__)
#define mcv_aes_pair(...)              mcv_aes_pair_checked(__VA_ARGS__)

#define mcv_curve25519_chain(...)          mcv_curve25519_chain_checked(__VA_ARGS__)
#define mcv_curve25519_edwards_double(...) mcv_curve25519_edwards_double_checked(__VA_ARGS__)
#define mcv_curve25519_edwards_add(...)    mcv_curve25519_edwards_add_checked(__VA_ARGS__)

#define mcv_opf_rolled_add(...)       mcv_opf_rolled_add_checked(__VA_ARGS__)
#define mcv_opf_rolled_sub(...)       mcv_opf_rolled_sub_checked(__VA_ARGS__)
#define mcv_opf_rolled_mul_small(...) mcv_opf_rolled_mul_small_checked(__VA_ARGS__)
#define mcv_opf_rolled_mul(...)       mcv_opf_rolled_mul_checked(__VA_ARGS__)
#define mcv_opf_rolled_sqr(...)       mcv_opf_rolled_sqr_checked(__VA_ARGS__)
#define mcv_opf_rolled_invert(...)    mcv_opf_rolled_invert_checked(__VA_ARGS__)

#define mcv_fp127_add(...)       mcv_fp127_add_checked(__VA_ARGS__)
#define mcv_fp127_sub(...)       mcv_fp127_sub_checked(__VA_ARGS__)
#define mcv_fp127_mul(...)       mcv_fp127_mul_checked(__VA_ARGS__)
#define mcv_fp127_sqr(...)       mcv_fp127_sqr_checked(__VA_ARGS__)
#define mcv_fp2_add(...)         mcv_fp2_add_checked(__VA_ARGS__)
#define mcv_fp2_sub(...)         mcv_fp2_sub_checked(__VA_ARGS__)
#define mcv_fp2_mul(...)         mcv_fp2_mul_checked(__VA_ARGS__)
#define mcv_fp2_sqr(...)         mcv_fp2_sqr_checked(__VA_ARGS__)
#define mcv_fp127_sqr_times(...) mcv_fp127_sqr_times_checked(__VA_ARGS__)
#define mcv_ted_double(...)      mcv_ted_double_checked(__VA_ARGS__)
#define mcv_ted_extend(...)      mcv_ted_extend_checked(__VA_ARGS__)
#define mcv_ted_add(...)         mcv_ted_add_checked(__VA_ARGS__)
#define mcv_ted_apply_psi(...)   mcv_ted_apply_psi_checked(__VA_ARGS__)
#define mcv_ted_comb(...)        mcv_ted_comb_checked(__VA_ARGS__)

#endif
