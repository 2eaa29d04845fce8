# Cross-builds for a Cortex-M0 with arm-none-eabi-gcc.
set(CMAKE_SYSTEM_PROCESSOR cortex-m0)
include(${CMAKE_CURRENT_LIST_DIR}/cortex-m.cmake)
