#include "elf_image.h"

#include <gelf.h>

#include <fstream>
#include <iterator>
#include <memory>
#include <stdexcept>

ElfImage::ElfImage(const std::string &path) : path(path)
{
    std::ifstream stream(path, std::ios::binary);
    Bytes file{std::istreambuf_iterator<char>(stream), {}};
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, decltype(&elf_end)> elf(
        elf_memory(reinterpret_cast<char *>(file.data()), file.size()), elf_end);
    GElf_Ehdr header;
    if (gelf_getehdr(elf.get(), &header) == nullptr) {
        throw std::runtime_error(path + " is missing or is not an ELF file");
    }
    machine = header.e_machine;

    for (int i = 0; i < header.e_phnum; i++) {
        GElf_Phdr segment;
        gelf_getphdr(elf.get(), i, &segment);
        if (segment.p_type == PT_LOAD && segment.p_filesz != 0) {
            segments[segment.p_paddr] = slice(file, segment.p_offset, segment.p_filesz);
        }
    }
    size_t overlay = SIZE_MAX; // the number of that section, which comes before the symbols
    for (Elf_Scn *scn = nullptr; (scn = elf_nextscn(elf.get(), scn)) != nullptr;) {
        GElf_Shdr section;
        gelf_getshdr(scn, &section);
        const std::string name = elf_strptr(elf.get(), header.e_shstrndx, section.sh_name);
        overlay = name == ".overlay" ? elf_ndxscn(scn) : overlay;
        sections[name] = section.sh_type == SHT_NOBITS
                             ? Bytes(section.sh_size)
                             : slice(file, section.sh_offset, section.sh_size);
        GElf_Sym entry;
        for (int i = 0; section.sh_type == SHT_SYMTAB &&
                        gelf_getsym(elf_getdata(scn, nullptr), i, &entry) != nullptr;
             i++) {
            const bool is_function = GELF_ST_TYPE(entry.st_info) == STT_FUNC;
            const uint32_t thumb_bit = is_function && machine == EM_ARM ? 1 : 0;
            const uint32_t offset = entry.st_shndx == overlay ? OVERLAY : 0;
            const auto added = symbols.emplace(
                elf_strptr(elf.get(), section.sh_link, entry.st_name),
                Symbol{(static_cast<uint32_t>(entry.st_value) & ~thumb_bit) + offset,
                       static_cast<uint32_t>(entry.st_size)});
            if (is_function) {
                functions.insert(*added);
            }
        }
    }
}

const ElfImage::Symbol &ElfImage::symbol(const std::string &name) const
{
    const auto found = symbols.find(name);
    if (found == symbols.end()) {
        throw std::runtime_error(path + " has no symbol " + name);
    }
    return found->second;
}

uint32_t ElfImage::address_or(const std::string &name, uint32_t otherwise) const
{
    return symbols.count(name) != 0 ? symbol(name).address : otherwise;
}

uint16_t ElfImage::halfword(uint32_t address) const
{
    const auto &[start, bytes] = *std::prev(segments.upper_bound(address));
    return bytes.at(address - start) | bytes.at(address - start + 1) << 8;
}

bool ElfImage::section_has(const std::string &name, const std::string &text) const
{
    const Bytes &bytes = sections.at(name);
    return std::string(bytes.begin(), bytes.end()).find(text) != std::string::npos;
}

std::string ElfImage::locate(uint32_t address) const
{
    for (const auto &[name, symbol] : functions) {
        if (symbol.holds(address)) {
            return name + "+0x" + Int(address - symbol.address).get_str(16);
        }
    }
    return "0x" + Int(address).get_str(16);
}
