# Which hash a program links.
user_test(one_hash.avr hash_linkage.one_hash atmega128-gcc avr-gcc-Os-default)
if(MCV_FULL_TESTS)
    user_test(one_hash.m4 hash_linkage.one_hash m4-gcc m4-gcc-Os-default)
endif()
