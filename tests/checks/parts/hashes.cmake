# What SHA-384 and SHA-512 do not share with SHA-256, and what a curve's row says of its signatures.
# dead_states.cmake and hkdf.cmake run their other operations.
set(rows "^api (hmac_)?sha(384|512) ")
add_test(NAME differential.long_hashes COMMAND differential ${plain_image} 0 2000 only ${rows})

plant(short-length host-32 lib/hash/sha512.c "(BLOCK_BYTES / 8)" 8)
caught(differential "mismatch in mcv_.*sha(384|512)" ${image} 0 2000 only ${rows})
plant(uncut-digest host-32 lib/hash/sha384.c "s->chain, MCV_SHA384_BYTES" "s->chain, MCV_SHA384_BYTES + 1")
caught(differential "mismatch in mcv_sha384" ${image} 0 2000 only "^api sha384 ")
plant(keyless-long-hmac host-32 lib/hash/hmac_sha512.c "s->hash.life != MCV_LIVE" 0)
caught(differential "the status of mcv_hmac_sha512_final" ${image} 0 1 only dead_sha512)

function(plant_in_signing name file old new curve)
    plant(${name} host-32 lib/${file} "${old}" "${new}")
    caught(rfc6979 "FAILED: mcv_sign.* on ${curve}" ${MCV_PYTHON} -B
           ${CMAKE_CURRENT_SOURCE_DIR}/rfc6979.py ${image} 4)
endfunction()

plant_in_signing(sha256-message protocol/decode.c "own != NULL" 0 p384)
plant_in_signing(wrong-zero-key protocol/nonce_sha384.c "zero_key_chains[1]" "zero_key_chains[0]" p384)
plant_in_signing(higher-s protocol/ecdsa_sign.c "*t & " "~*t & " secp256k1)
plant_in_signing(always-lower-s protocol/ecdsa_sign.c " & is_asked" "" secp160r1)
