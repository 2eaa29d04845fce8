// The places of the one exception to constant time, which only an AVR build without MCV_STRICT_CT
// may use: the Block-Comb of GHASH branches on the key, and AES reads its S-box at secret places.
#pragma once

#include <algorithm>
#include <array>

#include "avr_instruction.h"
#include "elf_image.h"

class AvrException
{
public:
    explicit AvrException(const ElfImage &image) : image(image)
    {
        if (image.machine != EM_AVR || image.symbols.count("probe_is_strict") != 0) {
            return;
        }
        comb = find("balanced_comb");
        sbox = find("aes_sbox");
        sbox.address &= 0xffff; // a step's address has no bank
        sbox_readers = {find("aes_state_rounds"), find("aes_count_from_cache"),
                        find("mcv_avr_aes_sub_word")};
    }

    bool is_in_comb(uint32_t pc) const { return comb.holds(pc); }

    bool reads_sbox(uint32_t pc) const
    {
        return std::any_of(sbox_readers.begin(), sbox_readers.end(),
                           [pc](const Symbol &reader) { return reader.holds(pc); }) &&
               avr_instruction::access(image.halfword(pc)).is_flash;
    }

    bool is_in_sbox(uint32_t address) const { return sbox.holds(address); }

private:
    using Symbol = ElfImage::Symbol;

    Symbol find(const std::string &name) const
    {
        return image.symbols.count(name) != 0 ? image.symbol(name) : Symbol{};
    }

    const ElfImage &image;
    Symbol comb{};
    Symbol sbox{};
    std::array<Symbol, 3> sbox_readers{};
};
