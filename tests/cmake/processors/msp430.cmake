# One row for each kind of multiplier.
set(board SUFFIX .elf SUPPORT runners/msp430/runtime.c image/probe_msp430.c
          LINK --no-check-sections --emit-relocs -e 0 -T${PROJECT_SOURCE_DIR}/tests/image/msp430_image.ld)

mcv_builds(every clang19 "default;c;small")
mcv_processor(msp430 ASSEMBLY msp430 ${board} USUAL clang19-Os-default clang19-Os-c FULL ${every})

mcv_processor(msp430-mpy32 ASSEMBLY msp430 TWIN msp430 ${board} USUAL clang19-Os-default
              FULL clang19-O2-default clang19-O2-c clang19-Os-small)

mcv_processor(msp430-soft LIGHT FOLDER msp430 ${board} USUAL clang19-O2-default
              FULL clang19-Os-default clang19-Os-small)
