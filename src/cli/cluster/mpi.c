#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "cli/cluster.h"

#include <mpi.h>
#include <sched.h>

static int rank, ranks = 1;
static int neighbours = 1; /* the ranks on this machine */
static int own_cores = 1;
static double started, waited;
static arithmo_job alone, shared; /* the job before and after it was shared */
static bool stopped;

/* mpirun may have bound each rank to cores of its own, or left several on the same ones. */
static void count_own_cores(MPI_Comm machine) {
    cpu_set_t mine;
    int users[CPU_SETSIZE];
    CPU_ZERO(&mine);
    sched_getaffinity(0, sizeof mine, &mine);
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        users[core] = CPU_ISSET(core, &mine);
    MPI_Allreduce(MPI_IN_PLACE, users, CPU_SETSIZE, MPI_INT, MPI_SUM, machine);

    double share = 0.01; /* against rounding */
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        share += CPU_ISSET(core, &mine) ? 1.0 / users[core] : 0;
    own_cores = MAX((int)share, 1);
}

bool cluster_start(int count, char **words) {
    int provided;
    MPI_Init_thread(&count, &words, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours);
    count_own_cores(machine);
    MPI_Comm_free(&machine);

    started = MPI_Wtime();
    return true;
}

static void combine(void *context, uint64_t *words, size_t count) {
    (void)context;
    double before = MPI_Wtime();
    MPI_Allreduce(MPI_IN_PLACE, words, (int)count, MPI_UINT64_T, MPI_BOR, MPI_COMM_WORLD);
    waited += MPI_Wtime() - before;
}

/* A signal reaches the ranks at different moments. They must stop at the same step, or the first
 * would wait for the others when it should be saving. It alone writes the output. */
static bool continue_together(void *context, const char *task, double share) {
    uint64_t stop = !alone.progress(context, task, share);
    if (!task)
        return !stop;
    combine(NULL, &stop, 1);
    stopped |= stop != 0;
    return !stop;
}

/* The processes divide work by thread and choose methods by memory, so all must have the same. */
void cluster_share(arithmo_job *job, bool memory_given) {
    alone = *job;
    if (!job->threads)
        job->threads = getenv("OMP_NUM_THREADS") ? job_threads(job) : own_cores;
    if (!memory_given)
        job->memory /= (uint64_t)neighbours;
    MPI_Allreduce(MPI_IN_PLACE, &job->threads, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    MPI_Allreduce(MPI_IN_PLACE, &job->memory, 1, MPI_UINT64_T, MPI_MIN, MPI_COMM_WORLD);

    job->part = rank;
    job->parts = ranks;
    job->combine = combine;
    job->progress = continue_together;
    shared = *job;
}

bool cluster_agrees(uint64_t value) {
    uint64_t bits[] = {value, ~value};
    combine(NULL, bits, COUNT_OF(bits));
    return (bits[0] & bits[1]) == 0;
}

void cluster_settle(void) {
    if (stopped)
        MPI_Barrier(MPI_COMM_WORLD);
}

void cluster_finish(int exit_code) {
    if (exit_code)
        MPI_Abort(MPI_COMM_WORLD, exit_code);

    double elapsed = MPI_Wtime() - started;
    if (rank == 0 && getenv("ARITHMO_MPI_REPORT"))
        fprintf(stderr,
                "%d ranks, each with %d thread%s and %" PRIu64
                " MiB: %.2f s, of which %.0f%% was communicating or waiting\n",
                ranks, shared.threads, plural(shared.threads), shared.memory >> 20, elapsed,
                100 * waited / elapsed);
    MPI_Finalize();
}
