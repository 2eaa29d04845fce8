/* A test image holds the whole library, which is more than 64 KB have room for. So its code has an
 * address space of its own, loaded at 0x10000, from which the simulator fetches. No code is read as
 * data. Two parts of the C that never call each other share their addresses, and the simulator maps
 * the overlay for a call that starts in it; so of the self-tests, only those of the overlay and the
 * shared code run here. The embedded tests run in one space, as on a real part. */
SECTIONS {
    . = 0x0500;
    .data : { *(.data*) }
    .bss (NOLOAD) : { *(.bss* COMMON) . = ALIGN(2); bss_end = .; }
    .rodata 0x1500 : { *(.rodata*) }
    .curves 0x0100 : AT(0x10100) {
        */point.c.o(.text*) */glv.c.o(.text*) */glv_scalar.c.o(.text*) */public_sum.c.o(.text*)
        */co_z_ladder.c.o(.text*) */windows.c.o(.text*) */odd_multiples.c.o(.text*)
        */comb.c.o(.text*) */affine.c.o(.text*) */lucas_root.c.o(.text*) */xz_ladder.c.o(.text*)
        */edwards_comb.c.o(.text*) */edwards_point.c.o(.text*) */nonce.c.o(.text*)
        */ecdsa_sign.c.o(.text*) */ecdsa_verify.c.o(.text*) */ecmqv.c.o(.text*) */keys.c.o(.text*)
        */der.c.o(.text*) */sec1.c.o(.text*) */xdh.c.o(.text*) */points.c.o(.text*)
        */scalars.c.o(.text*) */sliding_sum.c.o(.text*) */bitwise_sum.c.o(.text*)
        */probe_methods.c.o(.text*) */curve_*.c.o(.text*)
    }
    .overlay 0x0100 : AT(0x20100) {
        */ted127_point.c.o(.text*) */ted127_split.c.o(.text*) */ted127_variable_base.c.o(.text*)
        */ted127_fixed_base.c.o(.text*) */ted127_encoding.c.o(.text*) */ted127_keys.c.o(.text*)
        */fp127_root.c.o(.text*) */aes.c.o(.text*) */aes_rounds.c.o(.text*) */aes_sbox.c.o(.text*)
        */aes_gcm.c.o(.text*) */gcm_core.c.o(.text*) */gcm_stream.c.o(.text*)
        */probe_gcm.c.o(.text*) */hkdf.c.o(.text*) */self_test.c.o(.text*)
        */ted127_comb.c.o(.text*) */probe_opf.c.o(.text*) */opf.c.o(.text*) */opf_prime.c.o(.text*)
        */ghash.c.o(.text*) */fp127.c.o(.text*) */fp127_power.c.o(.text*)
    }
    shared_code = 0x0100 + MAX(SIZEOF(.curves), SIZEOF(.overlay));
    .text shared_code : AT(0x10000 + shared_code) { *(.text*) }
    ASSERT(. <= 0x10000, "the code is over 64 KB: move more of the C into .curves and .overlay")
    /DISCARD/ : { *(__interrupt_vector_*) }
}
