#include "host.h"

#include <cstring>
#include <dlfcn.h>
#include <ucontext.h>
#include <valgrind/memcheck.h>

#include <array>
#include <tuple>

namespace
{

class Host : public Target
{
public:
    explicit Host(const std::string &path) : library(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL))
    {
        if (library == nullptr) {
            throw std::runtime_error(dlerror());
        }
    }

    void watch_stack() override
    {
        stack.resize(STACK_BYTES);
        getcontext(&template_context);
    }

    Bytes dead_stack() const override { return stack; }

private:
    static constexpr size_t STACK_BYTES = 16384;
    static constexpr size_t ARENA_SLOT_BYTES = 512;
    static constexpr size_t MAX_ARGUMENTS = 12;

    using Word = uintptr_t;
    using Words = std::array<Word, MAX_ARGUMENTS>;

    bool has_symbol(const std::string &name) const override
    {
        return dlsym(library, name.c_str()) != nullptr;
    }

    Word address_of(const std::string &name) const
    {
        void *address = dlsym(library, name.c_str());
        if (address == nullptr) {
            throw std::runtime_error("the image has no symbol " + name);
        }
        return reinterpret_cast<Word>(address);
    }

    // Every argument is an integer or a pointer, which all hosts pass alike.
    __attribute__((no_sanitize("undefined"))) static uint32_t jump(Word address, const Words &w)
    {
        using Function =
            uint32_t(Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word);
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return std::apply(reinterpret_cast<Function *>(address), w);
    }

    struct Pending {
        Word address;
        Words words;
        uint32_t result;
    };
    static inline Pending pending;

    // Runs on a painted stack, starting from the same registers every time.
    uint32_t jump_watched(Word address, const Words &words)
    {
        std::fill(stack.begin(), stack.end(), 0xc5);
        pending = {address, words, 0};
        context = template_context;
        context.uc_stack = {stack.data(), 0, stack.size()};
        context.uc_link = &resume;
        makecontext(&context, [] { pending.result = jump(pending.address, pending.words); }, 0);
        swapcontext(&resume, &context);
        return pending.result;
    }

    uint32_t invoke(const std::string &function, const Args &args) override
    {
        std::map<Bytes *, Bytes *> copies;
        std::set<Bytes *> states; // these carry Valgrind's marks on to the next call
        Words words{};
        for (size_t i = 0; i < args.size(); i++) {
            const Arg &arg = args[i];
            words.at(i) = arg.value;
            if (arg.buffer != nullptr) {
                if (copies.try_emplace(arg.buffer, &slots.at(i)).second) {
                    fill(slots[i], *arg.buffer);
                }
                uint8_t *data = copies[arg.buffer]->data();
                words[i] += reinterpret_cast<Word>(data);
                const uint8_t *linked = data + arg.link.to;
                std::memcpy(data + arg.link.at, static_cast<const void *>(&linked), arg.link.size);
                if (arg.is_secret) {
                    VALGRIND_MAKE_MEM_UNDEFINED(data, arg.buffer->size());
                    VALGRIND_MAKE_MEM_DEFINED(data + arg.public_start, arg.public_size);
                } else if (arg.is_scratch) {
                    states.insert(arg.buffer);
                }
            } else if (!arg.symbol.empty()) {
                words[i] += address_of(arg.symbol);
            }
        }
        const Word address = address_of(function);
        const uint32_t result = stack.empty() ? jump(address, words) : jump_watched(address, words);
        for (const Arg &arg : args) {
            if (arg.link.size != 0) {
                std::copy_n(&arg.buffer->at(arg.link.at), arg.link.size,
                            &copies[arg.buffer]->at(arg.link.at));
            }
        }
        for (const auto &[buffer, copy] : copies) {
            const bool is_state = states.count(buffer) != 0;
            if (!is_state) {
                VALGRIND_MAKE_MEM_DEFINED(copy->data(), copy->size());
            }
            if (is_state || *buffer != *copy) {
                *buffer = *copy;
            }
        }
        return result;
    }

    // A watched stack holds the buffers' addresses, so those must then stay the same. So must that
    // of a state which points into itself, as long as its size does.
    void fill(Bytes &slot, const Bytes &contents) const
    {
        if (!stack.empty()) {
            slot.reserve(ARENA_SLOT_BYTES);
        } else if (slot.size() != contents.size()) {
            slot = Bytes(contents.size());
        }
        slot = contents;
    }

    std::array<Bytes, MAX_ARGUMENTS> slots;
    Bytes stack;
    ucontext_t template_context{}, context{}, resume{};
    void *library; // never closed, so that reports at exit can still name its functions
};

} // namespace

std::unique_ptr<Target> open_host(const std::string &path)
{
    return std::make_unique<Host>(path);
}
