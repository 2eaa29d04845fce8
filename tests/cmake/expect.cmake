# mcv_expect_catch(name message command...): the command must fail, and print the message.
function(mcv_expect_catch name message)
    add_test(NAME planted.${name}
             COMMAND ${PROJECT_SOURCE_DIR}/tests/checks/expect_failure.sh "${message}" ${ARGN})
endfunction()
