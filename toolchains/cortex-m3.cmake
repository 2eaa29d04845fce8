# Cross-builds for a Cortex-M3 with arm-none-eabi-gcc.
set(CMAKE_SYSTEM_PROCESSOR cortex-m3)
include(${CMAKE_CURRENT_LIST_DIR}/cortex-m.cmake)
