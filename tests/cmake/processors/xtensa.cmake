mcv_processor(lx106 LIGHT SLOW mul SUFFIX .elf LINK ${plain_link}
              USUAL gcc-Os-default gcc-O2-default FULL gcc-Os-small)
