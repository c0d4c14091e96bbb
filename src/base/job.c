#include "base/base.h"

#ifdef _OPENMP
#include <omp.h>
#endif

int job_threads(const arithmo_job *job) {
#ifdef _OPENMP
    return job && job->threads > 0 ? job->threads
                                   : MIN(omp_get_max_threads(), omp_get_thread_limit());
#else
    (void)job;
    return 1;
#endif
}

bool job_continues(const arithmo_job *job, const char *task, double share, arithmo_error *error) {
    if (job && job->progress && !job->progress(job->context, task, share))
        return FAIL(error, ARITHMO_CANCELLED, "interrupted");
    return true;
}

static grouped_count describe_bytes(uint64_t bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    double size = (double)bytes;
    size_t unit = 0;
    for (; size >= 1024; unit++)
        size /= 1024;
    grouped_count described;
    snprintf(described.text, sizeof described.text, "%.4g %s", size, units[unit]);
    return described;
}

bool job_affords(const arithmo_job *job, uint64_t bytes, const char *task, arithmo_error *error) {
    uint64_t allowed = MIN(job && job->memory ? job->memory : UINT64_MAX, SIZE_MAX / 2);
    if (bytes <= allowed)
        return true;
    return OVER_LIMIT(error,
                      "%s needs about %s of memory, and %s is allowed: try a smaller number, or "
                      "raise --memory",
                      task, describe_bytes(bytes).text, describe_bytes(allowed).text);
}
