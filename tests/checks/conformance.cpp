// Runs a folder of published vectors. A file is named <kind>_<curve>_<source>.txt, and holds
// records of "name = hex" lines. A record ends where a name repeats.
#include <filesystem>

#include "../harness/text_file.h"
#include "library.h"
#include "program.h"

namespace
{

class Record
{
public:
    const Bytes &operator[](const std::string &name) const
    {
        require(has(name), "a record has no '" + name + "'");
        return fields.at(name);
    }

    bool has(const std::string &name) const { return fields.count(name) != 0; }
    Bytes point(const std::string &prefix) const
    {
        return (*this)[prefix + "x"] + (*this)[prefix + "y"];
    }
    bool is_valid() const { return (*this)["valid"] == Bytes{1}; }

    std::map<std::string, Bytes> fields;
};

std::vector<Record> read_records(const std::string &path)
{
    std::vector<Record> records;
    size_t promised = 0;
    for_each_line(path, [&](const std::string &line) {
        const size_t equals = line.find('=');
        if (line.rfind("# records:", 0) == 0) {
            promised = std::strtoul(line.c_str() + line.find(':') + 1, nullptr, 10);
        } else if (!line.empty() && line[0] != '#') {
            require(equals != line.npos, "expected 'name = hex'");
            const std::string name = trimmed(line.substr(0, equals));
            if (records.empty() || records.back().has(name)) {
                records.emplace_back();
            }
            records.back().fields[name] = from_hex(trimmed(line.substr(equals + 1)));
        }
    });
    require(!records.empty() && records.size() == promised,
            path + " has " + std::to_string(records.size()) +
                " records, but its '# records:' line says " + std::to_string(promised));
    return records;
}

void keypair(const Library &l, const Record &r, bool /*deterministic*/ = false)
{
    require_equal("the public key", l.get("public_key", 2 * l.field, {in(r["d"])}), r.point("q"));
}

void ecdh(const Library &l, const Record &r, bool /*deterministic*/)
{
    keypair(l, r);
    require_equal("z", l.get("ecdh", l.field, {in(r["d"]), in(r.point("peer_"))}), r["z"]);
}

void ecmqv(const Library &l, const Record &r, bool /*deterministic*/)
{
    require_equal("z",
                  l.get("ecmqv", l.field,
                        {in(r["ds"]), in(r["de"]), in(r.point("qe_")), in(r.point("peer_qs_")),
                         in(r.point("peer_qe_"))}),
                  r["z"]);
}

void ecdsa_sign(const Library &l, const Record &r, bool deterministic)
{
    const Bytes sig = r["r"] + r["s"];
    const Bytes &digest = r["digest"];
    require_equal(
        "the signature",
        l.get("sign_with_nonce", sig.size(), {in(r["d"]), in(digest), digest.size(), in(r["k"])}),
        sig);
    l.get("verify", 0, {in(sig), in(r.point("q")), in(digest), digest.size()});
    if (deterministic && digest.size() == 32) {
        require_equal(
            "the deterministic signature",
            l.get("sign_message", sig.size(), {in(r["d"]), in(r["msg"]), r["msg"].size()}), sig);
    }
}

void ecdsa_verify(const Library &l, const Record &r, bool /*deterministic*/)
{
    const bool hashes = r["digest"].size() == 32;
    const Bytes &input = r[hashes ? "msg" : "digest"];
    const mcv_status status =
        l.call(hashes ? "verify_message" : "verify", 0,
               {in(r["r"] + r["s"]), in(r.point("q")), in(input), input.size()})
            .status;
    require((status == MCV_OK) == r.is_valid(),
            "verification gave status " + std::to_string(status));
}

// A coordinate wider than the field can be offered only as a SEC 1 point of the wrong length.
void pkv(const Library &l, const Record &r, bool /*deterministic*/)
{
    const Bytes pub = r.point("q");
    const Bytes sec1 = Bytes{4} + pub;
    const mcv_status status =
        l.call("point_from_sec1", 2 * l.field, {in(sec1), sec1.size()}).status;
    require((status == MCV_OK) == r.is_valid(), "validation gave status " + std::to_string(status));
    if (status != MCV_OK && pub.size() == 2 * l.field) {
        const Bytes one = l.c.scalar(1);
        const Bytes g = l.c.encode(l.c.g);
        for (const model::Result &result :
             {l.call("ecdh", l.field, {in(one), in(pub)}),
              l.call("ecmqv", l.field, {in(one), in(one), in(g), in(pub), in(g)}),
              l.call("ecmqv", l.field, {in(one), in(one), in(g), in(g), in(pub)})}) {
            require(result.status == status && result.output == Bytes(l.field),
                    "key agreement took an invalid point");
        }
    }
}

// From r_wide on; making that needs AES.
void eid(const Library &l, const Record &r, bool /*deterministic*/)
{
    require_equal("r", l.get("scalar_reduce", l.scalar, {in(r["r_wide"]), r["r_wide"].size()}),
                  r["r"]);
    require_equal("the identifier",
                  slice(l.get("public_key", 2 * l.field, {in(r["r"])}), 0, l.field), r["eid"]);
}

void run_file(const Library &l, const std::filesystem::path &path, const std::string &kind)
{
    static const std::map<std::string, void (*)(const Library &, const Record &, bool)> checks = {
        {"keypair", keypair},
        {"ecdh", ecdh},
        {"ecmqv", ecmqv},
        {"ecdsa_sign", ecdsa_sign},
        {"ecdsa_verify", ecdsa_verify},
        {"pkv", pkv},
        {"eid", eid},
    };
    const std::string name = path.filename();
    require(checks.count(kind) != 0, name + " is of a kind that this test does not know");
    size_t number = 0;
    for (const Record &record : read_records(path)) {
        number++;
        try {
            checks.at(kind)(l, record, name.find("rfc6979") != name.npos);
        } catch (const Failure &failure) {
            throw Failure(name + ", record " + std::to_string(number) + ": " + failure.what());
        }
    }
    std::cout << name << ": " << number << " records pass\n";
}

void conformance(const Arguments &args)
{
    if (args.size() < 2) {
        std::cout << "SKIPPED: set MCV_VECTORS to a folder of vectors\n";
        return;
    }
    const std::unique_ptr<Target> target = open_target(args[0]);
    const std::filesystem::directory_iterator folder(args[1]);
    size_t files = 0;
    for (const std::filesystem::path &path : std::set<std::filesystem::path>(folder, {})) {
        const std::string name = path.filename();
        for (const Curve &c : curves()) {
            if (const size_t end = name.find("_" + c.name + "_"); end != name.npos) {
                run_file(Library(*target, c), path, name.substr(0, end));
                files++;
            }
        }
    }
    require(files != 0, args[1] + " has no vectors for these curves");
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE [FOLDER]", conformance);
}
