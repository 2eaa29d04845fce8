include(ExternalProject)
ExternalProject_Add(runners SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/host
                    BINARY_DIR ${PROJECT_BINARY_DIR}/runners INSTALL_COMMAND "" BUILD_ALWAYS ON
                    CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release)
set(CMAKE_CROSSCOMPILING_EMULATOR ${PROJECT_BINARY_DIR}/runners/run_avr ${MCV_AVR_MCU} PARENT_SCOPE)

add_library(board OBJECT board.c)
target_include_directories(board PUBLIC .)
add_dependencies(board runners)
