# Cross-builds for a Cortex-M4 with arm-none-eabi-gcc.
set(CMAKE_SYSTEM_PROCESSOR cortex-m4)
include(${CMAKE_CURRENT_LIST_DIR}/cortex-m.cmake)
