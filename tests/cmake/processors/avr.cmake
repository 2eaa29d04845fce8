set(board SUFFIX .elf SUPPORT image/probe_avr.c RUNTIME __bswapsi2)
mcv_builds(every "gcc;clang19" "default;c;small")
set(more_flash --defsym=__TEXT_REGION_LENGTH__=512K) # as the simulator has
mcv_processor(avr ASSEMBLY avr ${board}
              LINK -Wl,${more_flash},--emit-relocs,-T,${PROJECT_SOURCE_DIR}/tests/image/avr_image.ld
              USUAL gcc-Os-default gcc-Os-c gcc-Os-small clang19-O2-default
              FULL ${every} clang16-Os-default clang16-O2-c clang22-Os-default clang22-O2-c
                   gcc14-Os-default gcc14-O2-default gcc14-Os-c gcc14-O2-c gcc14-Os-small)

# Return addresses have three bytes here.
mcv_processor(avr-2560 FOLDER avr ${board} LINK -Wl,${more_flash} FULL gcc-Os-default gcc-O0-default)
