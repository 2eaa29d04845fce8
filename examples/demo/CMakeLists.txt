foreach(curve IN LISTS MCV_CURVES)
    add_executable(demo_${curve} demo.c)
    target_compile_definitions(demo_${curve} PRIVATE CURVE=mcv_${curve})
    target_link_libraries(demo_${curve} motecurve board)
    set_target_properties(demo_${curve} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

set(demo python3 ${PROJECT_SOURCE_DIR}/tools/scripts/demo.py ${CMAKE_CROSSCOMPILING_EMULATOR})
foreach(curve IN LISTS MCV_CURVES)
    add_test(NAME demo.${curve} COMMAND ${demo} $<TARGET_FILE:demo_${curve}> ${curve})
endforeach()

# OpenSSL must disown firmware that signs another message.
add_executable(demo_planted demo.c)
target_compile_definitions(demo_planted PRIVATE CURVE=mcv_p192 mcv_sign_message=mcv_sign)
target_link_libraries(demo_planted motecurve board)
mcv_expect_catch(demo "NOT SO: OpenSSL verifies" ${demo} $<TARGET_FILE:demo_planted> p192)
