#include "cli/cluster.h"

#include <mpi.h>

static int rank, ranks = 1, neighbours = 1;
static double started, waited;

bool cluster_start(int count, char **words) {
    int provided;
    MPI_Comm machine;
    MPI_Init_thread(&count, &words, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours);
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

/* The processes divide the residues by thread, so all must have as many threads. */
void cluster_share(arithmo_job *job) {
    job->threads = job->threads ? job->threads : MAX(job_threads(job) / neighbours, 1);
    MPI_Allreduce(MPI_IN_PLACE, &job->threads, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    MPI_Allreduce(MPI_IN_PLACE, &job->memory, 1, MPI_UINT64_T, MPI_MIN, MPI_COMM_WORLD);
    job->part = rank;
    job->parts = ranks;
    job->combine = combine;
}

bool cluster_agrees(uint64_t value) {
    uint64_t bits[] = {value, ~value};
    combine(NULL, bits, COUNT_OF(bits));
    return (bits[0] & bits[1]) == 0;
}

void cluster_finish(int exit_code) {
    if (exit_code)
        MPI_Abort(MPI_COMM_WORLD, exit_code);
    if (rank == 0 && getenv("ARITHMO_MPI_REPORT"))
        fprintf(stderr, "%d ranks: %.2f s, of which %.0f%% was communicating or waiting\n", ranks,
                MPI_Wtime() - started, 100 * waited / (MPI_Wtime() - started));
    MPI_Finalize();
}
