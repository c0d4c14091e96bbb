/* Proofs of wins, by the rules alone. One side *attacks*, and must win against every defence within
 * so many plies.
 *
 * A shortest win never comes back to a position. So the only repetitions that matter are of the
 * positions that had stood twice before the proof began, and a result does not depend on the way to
 * its position. That lets the proofs keep a table. */
#ifndef GAMES_RITHMO_ENGINE_PROOFS_H
#define GAMES_RITHMO_ENGINE_PROOFS_H

#include "games/rithmo/engine/search.h"

enum { NO_PROOF = (1 << 14) - 1 };

/* Each count of plies is 0 until something is known. */
typedef struct {
    uint64_t key;
    move winning_move;
    unsigned won_within : 6;
    unsigned safe_within : 6;   /* the attacker has no win so short */
    unsigned failed_within : 6; /* the proof-number search has given up at this length */
    unsigned number : 14;       /* its proof number */
} proof_entry;

/* Starts as {0}, and may be started again. */
typedef struct {
    searcher *work;
    int attacker;
    proof_entry *entries;
    size_t capacity, mask;
    int twice_count;
    uint64_t twice[HISTORY / 2]; /* the positions whose next time is a draw */
} prover;

/* proofs.c */
/* Empties the table, which gets room for about so many entries. */
bool prover_start(prover *proofs, searcher *work, uint64_t entries, arithmo_error *error);
/* Of the searcher's position. */
uint64_t proof_key(const prover *proofs);
ending proof_ending(const prover *proofs);
/* An entry that says nothing, if the table has none. */
proof_entry proof_read(const prover *proofs, uint64_t key);
void proof_write(prover *proofs, proof_entry entry);

/* In all that follows, a move that wins is left as the frame's `played`, and a proof's length as
 * its `proof_plies`. Nothing is proved once the search has stopped. */

/* Whether the attacker, to move, wins by the move that last did so at this ply. */
bool finishes_again(prover *proofs, int ply);
/* Or by any. It enters the frame, and finds his threats. */
bool wins_at_once(prover *proofs, int ply);

/* exhaust.c: tries every line, so that a failure is a proof too. */
/* The attacker is to move, in a game that goes on. */
bool wins_within(prover *proofs, int ply, int plies);
/* The defender is to move. A move that saves him is left as the frame's `played`. */
bool loses_within(prover *proofs, int ply, int plies);

/* proof_numbers.c: the same two, but they go deeper, and a failure shows nothing. */
bool find_win(prover *proofs, int ply, int plies);
bool find_loss(prover *proofs, int ply, int plies);

#endif
