# The examples, given noise and bad input.
user_test(example.key_exchange examples.key_exchange)
user_test(example.demo_requests examples.demo_requests)

user_test(example.uno_timer uno_timer.example)
if(MCV_FULL_TESTS)
    user_test(example.sensor.mishaps examples.sensor_mishaps)
    user_test(example.uno_timer.sketch uno_timer.sketch)
endif()

# SPAKE2+, against a model and against the RFC's vector.
function(spake2plus_tests board image runs)
    set(name example.spake2plus.${board})
    user_test(${name} spake2plus.model ${board} ${image} ${runs})
    user_test(${name}.published spake2plus.published ${board} ${image} ${MCV_VECTORS})
    set_tests_properties(users.${name}.published PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED")
endfunction()

user_test(example.spake2plus.bad_input spake2plus.bad_input)
mcv_size(10 200)
spake2plus_tests(host-gcc host-32 ${sized})
spake2plus_tests(m4-gcc m4-gcc-Os-default 2)
if(MCV_FULL_TESTS)
    spake2plus_tests(m0-gcc m0-gcc-Os-default 2)
    spake2plus_tests(atmega128-gcc avr-gcc-Os-default 1)
endif()

user_test(example.token tokens.on_the_host)
user_test(example.token.avr tokens.on_a_chip atmega128-gcc avr-gcc-Os-default)
