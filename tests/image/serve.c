/* The main program of an image that runs under qemu-user: makes the calls that the harness sends.
 * A request is this struct, and the reply is the same after the call. */
#include <stdint.h>
#include <stdio.h>

typedef uint32_t word;
typedef word function(word, word, word, word, word, word, word, word, word, word, word, word);

struct {
    union {
        function *callee;
        word result;
    } call;
    word arguments[12];
    uint8_t memory[8192];
} probe_request;

int main(void)
{
    const word *a = probe_request.arguments;

    while (fread(&probe_request, sizeof probe_request, 1, stdin) == 1) {
        probe_request.call.result = probe_request.call.callee(a[0], a[1], a[2], a[3], a[4], a[5],
                                                              a[6], a[7], a[8], a[9], a[10], a[11]);
        fwrite(&probe_request, sizeof probe_request, 1, stdout);
        fflush(stdout);
    }
    return 0;
}
