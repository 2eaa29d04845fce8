// Prints the cycles and stack of each operation on a simulated processor, as CSV.
#include <algorithm>

#include "../tests/checks/program.h"
#include "../tests/harness/machine.h"
#include "../tests/reference/model.h"

namespace
{

constexpr size_t INPUTS = 16;

Bytes hash_of_counter(size_t counter)
{
    return model::sha256(big_endian(counter, 4));
}

// Input number i: four key pairs and a digest, each from the SHA-256 of its own counter.
struct Inputs {
    Inputs(const Curve &c, size_t i)
        : seed(big_endian(from_big_endian(hash_of_counter(5 * i)), c.scalar_bytes() + 8)),
          digest(hash_of_counter(5 * i + 4))
    {
        for (size_t key = 0; key < 4; key++) {
            priv.push_back(model::private_key(c, hash_of_counter(5 * i + key)).output);
            pub.push_back(model::public_key(c, priv.back()).output);
        }
    }

    Bytes seed, digest;
    std::vector<Bytes> priv, pub;
};

class Meter
{
public:
    explicit Meter(Machine &machine) : machine(machine) {}

    void kernel(const std::string &row, const std::string &function, const Args &args)
    {
        machine.call(function, args);
        record(row);
    }

    // A figure counts only if the call gave the right answer.
    void operation(const Curve &c, const std::string &name, Args args, const model::Result &want)
    {
        Bytes output(want.output.size());
        if (!output.empty()) {
            args.insert(args.begin(), out(output));
        }
        args.insert(args.begin(), symbol(c.symbol()));
        if (machine.call_for_status("mcv_" + name, args) != MCV_OK || output != want.output) {
            throw Failure("mcv_" + name + " gave a wrong result");
        }
        record(c.name + "." + name);
    }

    void print() const
    {
        std::cout << "operation,mean,least,most,stack\n";
        for (const std::string &row : order) {
            uint64_t total = 0;
            uint64_t least = UINT64_MAX;
            uint64_t most = 0;
            size_t stack = 0;
            for (const Machine::Cost &cost : costs.at(row)) {
                total += cost.cycles;
                least = std::min(least, cost.cycles);
                most = std::max(most, cost.cycles);
                stack = std::max(stack, cost.stack_bytes);
            }
            std::cout << row << ',' << total / costs.at(row).size() << ',' << least << ',' << most
                      << ',' << stack << '\n';
        }
    }

    Machine &machine;

private:
    void record(const std::string &row)
    {
        if (costs.count(row) == 0) {
            order.push_back(row);
        }
        costs[row].push_back(machine.cost);
    }

    std::vector<std::string> order;
    std::map<std::string, std::vector<Machine::Cost>> costs;
};

void measure_field(Meter &meter, const Curve &c, const Inputs &x)
{
    const Bytes a = little_endian(from_big_endian(x.seed), c.field_bytes());
    const Bytes b = little_endian(from_big_endian(x.digest), c.field_bytes());
    const Arg field = in(meter.machine.descriptor(c.symbol()));
    Bytes r = a;
    for (const std::string name : {"add", "sub", "mul"}) {
        meter.kernel(c.name + ".field_" + name, c.symbol() + "_" + name,
                     {out(r), in(a), in(b), field});
    }
    for (const std::string name : {"sqr", "half"}) {
        meter.kernel(c.name + ".field_" + name, c.symbol() + "_" + name, {out(r), in(a), field});
    }
    meter.kernel(c.name + ".field_invert", "mcv_fe_invert", {out(r), field});

    // The products without reduction, where the image has them.
    for (const std::string method : {"hybrid", "karatsuba"}) {
        const std::string function = "bench_" + method + "_" + std::to_string(8 * a.size());
        Bytes product(2 * a.size());
        if (meter.machine.image.symbols.count(function) != 0) {
            meter.kernel(c.name + ".product_" + method, function, {out(product), in(a), in(b)});
            if (from_little_endian(product) != from_little_endian(a) * from_little_endian(b)) {
                throw Failure(function + " gave a wrong result");
            }
        }
    }
}

void measure_protocols(Meter &meter, const Curve &c, const Inputs &x)
{
    const auto &[seed, digest, priv, pub] = x;
    const model::Result sig = model::sign(c, priv[0], digest);
    const model::Result message_sig = model::sign(c, priv[0], model::sha256(digest));
    const model::Result compressed = model::compress(c, pub[0]);
    Bytes new_pub(2 * c.field_bytes());

    meter.operation(c, "keygen", {out(new_pub), in(seed)}, model::private_key(c, seed));
    meter.operation(c, "public_key", {in(priv[0])}, {MCV_OK, pub[0]});
    meter.operation(c, "ecdh", {in(priv[0]), in(pub[1])}, model::ecdh(c, priv[0], pub[1]));
    meter.operation(c, "sign", {in(priv[0]), in(digest), 32}, sig);
    meter.operation(c, "verify", {in(sig.output), in(pub[0]), in(digest), 32}, {});
    meter.operation(c, "sign_message", {in(priv[0]), in(digest), 32}, message_sig);
    meter.operation(c, "verify_message", {in(message_sig.output), in(pub[0]), in(digest), 32}, {});
    meter.operation(c, "ecmqv", {in(priv[0]), in(priv[1]), in(pub[1]), in(pub[2]), in(pub[3])},
                    model::ecmqv(c, priv[0], priv[1], pub[1], pub[2], pub[3]));
    meter.operation(c, "decompress", {in(compressed.output)}, {MCV_OK, pub[0]});
}

void measure(const Arguments &args)
{
    const std::unique_ptr<Machine> machine = open_machine(args[0]);
    Meter meter(*machine);
    for (const Curve &c : curves()) {
        for (size_t i = 0; i < INPUTS; i++) {
            measure_field(meter, c, Inputs(c, i));
            measure_protocols(meter, c, Inputs(c, i));
        }
    }
    Bytes digest(32);
    meter.kernel("sha256.1024", "mcv_sha256", {out(digest), in(Bytes(1024)), 1024});
    meter.print();
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE", measure);
}
