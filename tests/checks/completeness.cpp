// Every assembly kernel and public function must be called by an operation, and every public
// function must be among the secret calls or be named below as taking none.
#include <filesystem>
#include <regex>

#include "../harness/machine.h"
#include "../harness/text_file.h"
#include "../operations/mutator.h"
#include "../operations/secret_calls.h"
#include "program.h"

namespace
{

bool takes_no_secret(const std::string &function)
{
    static const std::set<std::string> names = {
        "mcv_field_bytes",      "mcv_scalar_bytes",       "mcv_check_public_key",
        "mcv_verify",           "mcv_verify_message",     "mcv_compress",
        "mcv_decompress",       "mcv_point_to_sec1",      "mcv_point_from_sec1",
        "mcv_signature_to_der", "mcv_signature_from_der", "mcv_sha256_init",
    };
    return names.count(function) != 0;
}

std::set<std::string> public_functions(const std::string &folder)
{
    const std::regex declaration(R"(^(mcv_must_check )?(void|size_t|mcv_status) (mcv_\w+)\()");
    std::set<std::string> names;
    for (const auto &header : std::filesystem::directory_iterator(folder)) {
        for_each_line(header.path(), [&](const std::string &line) {
            if (std::smatch match; std::regex_search(line, match, declaration)) {
                names.insert(match[3]);
            }
        });
    }
    if (names.empty()) {
        throw std::runtime_error("no function is declared in " + folder);
    }
    return names;
}

void completeness(const Arguments &args)
{
    const std::unique_ptr<Target> by_operations = open_target(args[1]);
    Random random(1);
    for (const Operation &operation : operations()) {
        for (const Curve &curve : curves()) {
            for (size_t i = 0; i < 16; i++) {
                run_case(*by_operations, random_case(operation, curve, random));
            }
        }
    }
    const std::unique_ptr<Target> with_secrets = open_target(args[1]);
    for (const SecretCall &call : secret_calls()) {
        call.run(*with_secrets, 0);
    }

    std::string missing;
    std::set<std::string> wanted = public_functions(args[0]);
    for (const std::string &function : wanted) {
        if (!takes_no_secret(function) && with_secrets->functions_called().count(function) == 0) {
            missing += "\n  " + function + " is not in tests/operations/secret_calls.cpp";
        }
    }
    for (size_t i = 2; i < args.size(); i++) {
        for (const std::string &kernel : open_machine<KernelMachine>(args[i])->kernels()) {
            wanted.insert(kernel);
        }
    }
    for (const std::string &function : wanted) {
        if (by_operations->functions_called().count(function) == 0) {
            missing += "\n  " + function + " has no row in tests/operations/list.cpp";
        }
    }
    if (!missing.empty()) {
        throw Failure("something is not checked" + missing);
    }
    std::cout << wanted.size() << " kernels and public functions are all checked\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 3, "HEADER_FOLDER HOST_IMAGE ASSEMBLY_IMAGE...", completeness);
}
