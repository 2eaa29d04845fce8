#include "rules.h"

std::unique_ptr<Rules> rules_for(const ElfImage &image)
{
    switch (image.machine) {
    case EM_AVR:
        return avr_rules(image);
    case EM_MSP430:
        return msp430_rules(image);
    case EM_ARM:
        return thumb_rules(image);
    case EM_RISCV:
        return riscv_rules(image);
    case EM_XTENSA:
        return xtensa_rules(image);
    default:
        throw std::runtime_error(image.path + " is for a processor that has no rules");
    }
}
