/* Tells the harness the size of each kind of job, for a field of so many bits. */
#include <motecurve/job.h>

size_t probe_keygen_job_bytes(size_t bits)
{
    return MCV_KEYGEN_JOB(bits) * sizeof(mcv_job);
}

size_t probe_ecdh_job_bytes(size_t bits)
{
    return MCV_ECDH_JOB(bits) * sizeof(mcv_job);
}

size_t probe_sign_job_bytes(size_t bits)
{
    return MCV_SIGN_JOB(bits) * sizeof(mcv_job);
}

size_t probe_verify_job_bytes(size_t bits)
{
    return MCV_VERIFY_JOB(bits) * sizeof(mcv_job);
}

size_t probe_xdh_keygen_job_bytes(size_t bits)
{
    return MCV_XDH_KEYGEN_JOB(bits) * sizeof(mcv_job);
}

size_t probe_xdh_job_bytes(size_t bits)
{
    return MCV_XDH_JOB(bits) * sizeof(mcv_job);
}

/* The harness calls this to put new contents where the buffers of an earlier call were. */
void probe_nothing(void) {}
