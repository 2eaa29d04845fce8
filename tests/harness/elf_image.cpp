#include "elf_image.h"

#include <gelf.h>

#include <fstream>
#include <iterator>
#include <memory>
#include <stdexcept>

namespace
{

GElf_Shdr section_header(Elf *elf, size_t number)
{
    GElf_Shdr section{};
    gelf_getshdr(elf_getscn(elf, number), &section);
    return section;
}

uint32_t place_of(Elf *elf, const GElf_Ehdr &header, const GElf_Sym &symbol)
{
    const std::string section =
        elf_strptr(elf, header.e_shstrndx, section_header(elf, symbol.st_shndx).sh_name);
    const uint32_t bank = section.rfind(".bank", 0) == 0 ? std::stoul(section.substr(5)) : 0;
    return static_cast<uint32_t>(symbol.st_value) + bank * ElfImage::BANK;
}

uint32_t load_address(Elf *elf, uint32_t offset_in_file)
{
    GElf_Phdr segment;
    for (int i = 0; gelf_getphdr(elf, i, &segment) != nullptr; i++) {
        if (segment.p_type == PT_LOAD && offset_in_file - segment.p_offset < segment.p_filesz) {
            return segment.p_paddr + offset_in_file - segment.p_offset;
        }
    }
    throw std::runtime_error("a relocation lies in no segment");
}

void add_code_references(std::vector<ElfImage::CodeReference> &references, Elf *elf,
                         const GElf_Ehdr &header, Elf_Scn *relocations)
{
    const GElf_Shdr list = section_header(elf, elf_ndxscn(relocations));
    const GElf_Shdr patched = section_header(elf, list.sh_info);
    if (list.sh_type != SHT_RELA || (patched.sh_flags & SHF_ALLOC) == 0) {
        return;
    }
    Elf_Data *symbols = elf_getdata(elf_getscn(elf, list.sh_link), nullptr);
    GElf_Rela entry;
    for (int i = 0; gelf_getrela(elf_getdata(relocations, nullptr), i, &entry) != nullptr; i++) {
        GElf_Sym symbol{};
        gelf_getsym(symbols, static_cast<int>(GELF_R_SYM(entry.r_info)), &symbol);
        if ((section_header(elf, symbol.st_shndx).sh_flags & SHF_EXECINSTR) != 0) {
            references.push_back(
                {load_address(elf, patched.sh_offset + entry.r_offset - patched.sh_addr),
                 static_cast<unsigned>(GELF_R_TYPE(entry.r_info)),
                 place_of(elf, header, symbol) + static_cast<uint32_t>(entry.r_addend)});
        }
    }
}

} // namespace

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
    for (Elf_Scn *scn = nullptr; (scn = elf_nextscn(elf.get(), scn)) != nullptr;) {
        GElf_Shdr section;
        gelf_getshdr(scn, &section);
        const std::string name = elf_strptr(elf.get(), header.e_shstrndx, section.sh_name);
        add_code_references(code_references, elf.get(), header, scn);
        sections[name] = section.sh_type == SHT_NOBITS
                             ? Bytes(section.sh_size)
                             : slice(file, section.sh_offset, section.sh_size);
        GElf_Sym entry;
        for (int i = 0; section.sh_type == SHT_SYMTAB &&
                        gelf_getsym(elf_getdata(scn, nullptr), i, &entry) != nullptr;
             i++) {
            const bool is_function = GELF_ST_TYPE(entry.st_info) == STT_FUNC;
            const uint32_t thumb_bit = is_function && machine == EM_ARM ? 1 : 0;
            const auto added =
                symbols.emplace(elf_strptr(elf.get(), section.sh_link, entry.st_name),
                                Symbol{place_of(elf.get(), header, entry) & ~thumb_bit,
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
