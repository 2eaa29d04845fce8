#include "powerpc.h"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace
{

// The request of tests/image/serve.c is a function and its arguments, then memory for buffers.
constexpr size_t WORD = 4;
constexpr size_t HEADER = 13 * WORD;

class PowerPc : public Target
{
public:
    explicit PowerPc(ElfImage elf) : image(std::move(elf))
    {
        const auto [address, size] = image.symbol("probe_request");
        request.resize(size);
        memory = CallMemory(&request[HEADER], address + HEADER, address + size, WORD);

        std::array<int, 2> ends{};
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
        if (fork() == 0) {
            dup2(ends[1], STDIN_FILENO);
            dup2(ends[1], STDOUT_FILENO);
            execlp("qemu-ppc", "qemu-ppc", image.path.c_str(), nullptr);
            _exit(1);
        }
        close(ends[1]);
        channel = ends[0];
    }

    ~PowerPc() override { close(channel); }

    void set_placement(uint8_t offset) override { placement = offset; }
    bool is_big_endian() const override { return true; }

private:
    uint32_t invoke(const std::string &function, const Args &args) override
    {
        Bytes header = big_endian(image.symbol(function).address, WORD);
        for (const uint32_t value : memory.lay_out(args, image, placement)) {
            header = header + big_endian(value, WORD);
        }
        header.resize(HEADER);
        std::copy(header.begin(), header.end(), request.begin());
        const auto size = static_cast<ssize_t>(request.size());
        if (send(channel, request.data(), size, MSG_NOSIGNAL) != size ||
            recv(channel, request.data(), size, MSG_WAITALL) != size) {
            throw Failure("qemu-ppc stopped, or did not start, in " + function);
        }
        memory.finish(function, 0);
        return from_big_endian(slice(request, 0, WORD)).get_ui();
    }

    const ElfImage image;
    Bytes request;
    CallMemory memory;
    uint8_t placement = 0;
    int channel = -1;
};

} // namespace

std::unique_ptr<Target> open_powerpc(ElfImage image)
{
    return std::make_unique<PowerPc>(std::move(image));
}
