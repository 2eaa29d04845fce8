mcv_builds(plain "gcc;clang19" default)
mcv_builds(every "gcc;clang19" "default;c;small")
set(long_products umull umlal smull smlal)
set(row_m0 ASSEMBLY armv6m USUAL gcc-Os-default gcc-Os-c gcc-Os-small FULL ${every} gcc-O0-default)
set(row_m3 FOLDER armv6m USUAL gcc-Os-default FULL ${plain} gcc-O2-c clang19-Os-c gcc-Os-small
           SLOW ${long_products})
set(row_m4 ASSEMBLY armv7m USUAL gcc-Os-default gcc-Os-c gcc-Os-small FULL ${every} gcc-O0-default)

# ARMv8-M has the kernels of those, among other C.
set(row_m23 FOLDER armv6m FULL gcc-Os-default clang19-O2-c)
set(row_m33-nodsp FOLDER armv6m FULL gcc-O2-default clang19-Os-small SLOW ${long_products})
set(row_m33 FOLDER armv7m FULL gcc-O2-default)

foreach(core m0 m3 m4 m23 m33-nodsp m33)
    mcv_processor(${core} ${row_${core}} SUFFIX .elf
                  LINK -nostartfiles --specs=nano.specs -Wl,-e,0 -Wl,-z,noexecstack
                       -Wl,--defsym=flash_bytes=384K -T${PROJECT_SOURCE_DIR}/tests/runners/cortex_m.ld)
endforeach()
