# docs/openssl.md beyond P-256.
user_test(openssl.ed25519 manual.ed25519)
mcv_size(p384 "${MCV_CURVES}")
list(REMOVE_ITEM sized p256)
foreach(curve IN LISTS sized)
    user_test(openssl.${curve} manual.openssl 3 ${curve})
endforeach()
