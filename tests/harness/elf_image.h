// The parts of a linked ELF file that the simulators need.
#pragma once

#include <elf.h>

#include <map>

#include "../reference/bytes.h"

struct ElfImage {
    explicit ElfImage(const std::string &path);

    // The sections .bank1, .bank2 and so on have the addresses of .text. To tell their code apart,
    // its symbols lie that many times BANK higher.
    static constexpr uint32_t BANK = 0x10000;

    struct Symbol {
        uint32_t address;
        uint32_t size;

        bool holds(uint32_t at) const { return at - address < size; }
    };

    // A relocation that refers to code. An image has them if it was linked with --emit-relocs.
    struct CodeReference {
        uint32_t loaded_at;
        unsigned type;
        uint32_t target;
    };

    const Symbol &symbol(const std::string &name) const;
    uint32_t address_or(const std::string &name, uint32_t otherwise) const;

    // The little-endian halfword that is loaded at an address.
    uint16_t halfword(uint32_t address) const;

    bool section_has(const std::string &name, const std::string &text) const;

    // An address of code as "function+0x12".
    std::string locate(uint32_t address) const;

    std::string path;
    unsigned machine = 0;
    std::map<uint32_t, Bytes> segments; // by load address
    std::map<std::string, Bytes> sections;
    std::multimap<std::string, Symbol> symbols;
    std::multimap<std::string, Symbol> functions; // those of them that name code
    std::vector<CodeReference> code_references;
};
