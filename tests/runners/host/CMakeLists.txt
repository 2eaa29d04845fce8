# The simulator runners. A cross build makes them as a project of their own, for the host.
cmake_minimum_required(VERSION 3.21)
project(motecurve_runners C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SIMAVR REQUIRED IMPORTED_TARGET simavr libelf)
add_executable(run_avr run_avr.c)
target_link_libraries(run_avr PkgConfig::SIMAVR)
