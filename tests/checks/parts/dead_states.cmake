# Dead contexts, keys and seeds, and texts that overlap, with enough cases to reach their edges.
set(rows "dead_|overlap|hmac_verify|keygen secp160r1|xdh(_keygen|_public_key)? opf160_mont")
add_test(NAME differential.dead_states COMMAND differential ${plain_image} 0 500 only ${rows})

function(plant_in_rows name file old new message)
    plant(${name} host-32 lib/${file} "${old}" "${new}")
    caught(differential "${message}" ${image} 0 500 only ${rows})
endfunction()

plant_in_rows(zero-digest hash/sha256.c "digest, 0xff" "digest, 0" "the output of a dead sha256")
plant_in_rows(keyless-hmac hash/hmac_sha256.c "s->hash.life != MCV_LIVE" 0 "the status of mcv_hmac_sha256_final: 0,")
plant_in_rows(spare-key-stream cipher/gcm_stream.c "!mcv_cipher_is_live(&g->cipher)" "!g->cipher.encrypt" "mcv_gcm_aad gave status 0")
plant_in_rows(clear-text cipher/gcm_core.c "g->hash.life = 0;" "" "mcv_gcm_[a-z]+ gave status 0")
plant_in_rows(overrun-text cipher/text.c "out == in ||" "1 ||" "the overlapping text")
plant_in_rows(long-dead-run protocol/seed.c "uint8_t run = 1;" "uint8_t run = 0;" "the status of mcv_.*keygen")
plant_in_rows(zero-x-key protocol/xdh.c "demand_nonzero_u(w, MCV_ERR_STATE)" 1 "the status of mcv_xdh")
