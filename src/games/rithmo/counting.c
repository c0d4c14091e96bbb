/* Perft and random games, which check and time the moves. Both make every move that they count. */
#include "games/rithmo/moves.h"

typedef struct {
    battle *game;
    const arithmo_job *job;
    arithmo_error *error;
    uint64_t count;
} counter;

static int moves_now(const battle *game, move *moves) {
    return game->board.won_by || draw_of(game) ? 0 : list_moves(&game->board, moves);
}

static bool count_from(counter *work, int depth) {
    move moves[MAX_MOVES];
    undo record;
    bool ok = depth < 3 || job_continues(work->job, "counting", -1, work->error);
    for (int i = 0, count = moves_now(work->game, moves); ok && i < count; i++)
        for (move m = moves[i]; ok && m; m = next_entry(work->game, m)) {
            make_move(work->game, m, &record);
            if (depth == 1)
                work->count++;
            else
                ok = count_from(work, depth - 1);
            unmake_move(work->game, m, &record);
        }
    return ok;
}

bool count_sequences(battle *game, int depth, const arithmo_job *job, uint64_t *count,
                     arithmo_error *error) {
    counter work = {game, job, error, 0};
    bool ok = count_from(&work, depth);
    *count = work.count;
    return ok;
}

uint64_t play_random_games(const void *variant, int games, uint64_t seed) {
    uint64_t played = 0;
    move moves[MAX_MOVES];
    undo record;
    for (int i = 0; i < games; i++) {
        battle game = {0};
        board_set_up(&game.board, variant);
        for (int count; (count = moves_now(&game, moves)) > 0; played++)
            make_move(&game, moves[random_below(&seed, (uint32_t)count)], &record);
    }
    return played;
}
