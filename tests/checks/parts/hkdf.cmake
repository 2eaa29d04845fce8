# HKDF, with enough cases to reach its limits.
add_test(NAME differential.hkdf COMMAND differential ${plain_image} 0 2000 only hkdf)

plant(hkdf-limit host-32 lib/hash/hkdf_sha256.c "len <= HKDF_MAX_BYTES" "len < HKDF_MAX_BYTES")
caught(differential "mismatch in the status of mcv_hkdf" ${image} 0 2000 only hkdf)
