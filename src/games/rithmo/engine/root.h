/* The moves at the root of a search, and what is known of each. */
#ifndef GAMES_RITHMO_ENGINE_ROOT_H
#define GAMES_RITHMO_ENGINE_ROOT_H

#include "games/rithmo/engine/proofs.h"

enum { DEEPEST = MAX_PLY - 16 };
/* A win that is seen but not proved is given as an estimate of this, less its plies. */
enum { UNPROVED = 9900 };

typedef struct {
    move m;
    int score;              /* from the search */
    int plan_bonus;         /* what it gets besides, for serving a plan at once */
    arithmo_outcome proved; /* ARITHMO_UNKNOWN unless it has been */
    int plies;              /* of the proof */
    bool shortest;          /* no proof is shorter */
    bool put_off;           /* until another thread has searched it */
    line best;
} root_move;

typedef struct {
    searcher *work;
    root_move *moves; /* the best first, and those that are proved last */
    int count;
    int lines;           /* how many get a true score */
    bool proves_wins;    /* so the search leaves time for that, once it sees one */
    int depth;           /* that the search has finished */
    int best_depth;      /* at which the first move got its score */
    int exhausted_depth; /* to which every line has been tried */
} root;

/* deepen.c */
/* Searches on all the threads, each with a root of its own, and returns the helpers' nodes. */
uint64_t deepen_together(root *roots, int threads, int deepest);
/* When the budget ends, a helper may have found a better move that the leader had put off. Where
 * several lines are wanted the leader keeps its own, which were searched to one depth. */
void adopt_if_better(root *leader, const root *helper);

/* prove.c */
/* Whether the proofs give the position's value. */
bool is_settled(const root *top);
/* Tries every line, a ply longer each time, until the shortest win is known. */
void exhaust_to(root *top, prover *proofs, int depth);
/* Tries to prove the win or the loss that the search has seen, within so many plies. */
void prove_seen(root *top, prover *proofs, int deepest);

/* ranking.c */
bool rank_root(const root *top, uint64_t nodes, arithmo_solution *solution, arithmo_error *error);

#endif
