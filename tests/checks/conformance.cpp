// Runs a folder of published vectors. A file is named <kind>_<curve>_<source>.txt, and holds
// records of "name = hex" lines. A record ends where a name repeats.
#include <filesystem>

#include "../harness/pattern.h"
#include "../harness/text_file.h"
#include "../reference/curve.h"
#include "../vectors/record.h"
#include "program.h"
#include "some.h"

namespace
{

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

void run_file(Target &target, const std::filesystem::path &path, const VectorKind &kind)
{
    const std::string name = path.filename();
    size_t number = 0;
    size_t too_large = 0;
    for (const Record &record : read_records(path)) {
        number++;
        try {
            kind.check(target, record, name);
        } catch (const Failure &failure) {
            throw Failure(name + ", record " + std::to_string(number) + ": " + failure.what());
        } catch (const std::length_error &) { // from CallMemory
            too_large++;
        }
    }
    require_some(number - too_large, "record of " + name);
    std::cout << name << ": " << number - too_large << " records pass";
    if (too_large != 0) {
        std::cout << ", and " << too_large << " not run, as larger than this chip's RAM";
    }
    std::cout << '\n';
}

// Whether this program has any kind of vector for a Weierstrass curve that the file is named for.
bool names_a_known_curve(const std::string &file)
{
    for (const Curve &c : curves()) {
        const std::string part = "_" + c.name + "_";
        for (const VectorKind &kind : Rows<VectorKind>::all()) {
            if (file.find(part) != file.npos && kind.prefix.find(part) != file.npos) {
                return true;
            }
        }
    }
    return false;
}

void conformance(const Arguments &args)
{
    if (args.size() < 2) {
        std::cout << "SKIPPED: set MCV_VECTORS to a folder of vectors\n";
        return;
    }
    const std::unique_ptr<Target> target = open_target(args[0]);
    const std::filesystem::directory_iterator folder(args[1]);
    const Pattern wanted(args.size() > 2 ? args[2] : "");
    size_t files = 0;
    for (const std::filesystem::path &path : std::set<std::filesystem::path>(folder, {})) {
        const std::string name = path.filename();
        if (path.extension() != ".txt" || !wanted.is_in(name)) {
            continue;
        }
        const size_t before = files;
        for (const VectorKind &kind : Rows<VectorKind>::all()) {
            if (name.rfind(kind.prefix, 0) == 0) {
                run_file(*target, path, kind);
                files++;
            }
        }
        if (files == before) {
            require(!names_a_known_curve(name),
                    name + " is for a curve here, but of no known kind");
            std::cout << name << ": not run, as it is of no known kind\n";
        }
    }
    require_some(files, "file of " + args[1]);
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE [FOLDER [PATTERN_OF_NAMES]]", conformance);
}
