#include "cli/cluster.h"

#include <limits.h>
#include <unistd.h>

bool cluster_start(int count, char **words) {
    const char *size = getenv("OMPI_COMM_WORLD_SIZE"), *rank = getenv("OMPI_COMM_WORLD_RANK");
    if (!size || !rank || !strcmp(size, "1") || count < 2 || !same_word(words[1], "losing"))
        return true;
    char path[PATH_MAX + 8] = "";
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX);
    if (length > 0) {
        memcpy(path + length, "-mpi", sizeof "-mpi");
        execv(path, words);
    }
    if (strcmp(rank, "0") != 0)
        return false;
    fputs("arithmo: this build has no arithmo-mpi, so one process does all the work\n", stderr);
    return true;
}

void cluster_share(arithmo_job *job) {
    (void)job;
}

bool cluster_agrees(uint64_t value) {
    (void)value;
    return true;
}

void cluster_finish(int exit_code) {
    (void)exit_code;
}
