/* The opponent that the engine is measured against: a plain alpha-beta of fixed depth, on men taken
 * and a small bonus for advancing. `yardstick DEPTH` speaks enough UGI for `arithmo match`. */
#include "arithmo/arithmo.h"
#include "games/rithmo/rithmo.h"

enum { MAN = 100, WIN = 1000000 };

static int evaluate(const board *b) {
    int score = MAN * (b->taken[EVEN].men - b->taken[ODD].men);
    for (bitboard men = b->men[EVEN]; men;)
        score += rank_of(pop_square(&men));
    for (bitboard men = b->men[ODD]; men;)
        score -= RANKS - 1 - rank_of(pop_square(&men));
    return b->side == EVEN ? score : -score;
}

/* Captures go first, which saves time and changes no value. */
static int search(battle *game, int depth, int alpha, int beta, move *best) {
    ending end = ending_of(game);
    if (end != GOES_ON)
        return end == VICTORY || end == NO_MOVE ? -WIN - depth : 0;
    if (depth == 0)
        return evaluate(&game->board);
    move moves[MAX_MOVES];
    undo record;
    int count = list_moves(&game->board, moves);
    for (int i = 0, first = 0; depth > 1 && i < count; i++) {
        move m = moves[i];
        make_move(game, m, &record);
        unmake_move(game, m, &record);
        if (record.count)
            moves[i] = moves[first], moves[first++] = m;
    }
    for (int i = 0; i < count && alpha < beta; i++) {
        make_move(game, moves[i], &record);
        int score = -search(game, depth - 1, -beta, -alpha, &(move){0});
        unmake_move(game, moves[i], &record);
        if (score > alpha)
            alpha = score, *best = moves[i];
    }
    return alpha;
}

static arithmo_session *set_position(const char *settings, char *text) {
    arithmo_rules *rules = arithmo_rules_open("rithmomachia", settings, NULL);
    char *moves = strstr(text, " moves "), *start = strstr(text, "fen ");
    if (moves)
        *moves = '\0';
    arithmo_session *session =
        rules ? arithmo_session_new(rules, start ? start + 4 : NULL, NULL) : NULL;
    arithmo_rules_close(rules);
    if (!session || (moves && !arithmo_session_play_all(session, moves + 7, NULL)))
        exit(1);
    return session;
}

int main(int count, char **words) {
    int depth = count > 1 ? (int)strtol(words[1], NULL, 10) : 3;
    arithmo_session *session = NULL;
    arithmo_text settings = {0};
    char line[1 << 16], rule[32], value[128];
    while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0) {
        if (!strcmp(line, "ugi\n")) {
            puts("id name Yardstick\nugiok");
        } else if (!strcmp(line, "isready\n")) {
            puts("readyok");
        } else if (sscanf(line, "setoption name %31[a-z-] value %127s", rule, value) == 2) {
            arithmo_text_format(&settings, "%s=%s ", rule, value);
        } else if (!strncmp(line, "position", 8)) {
            arithmo_session_free(session);
            session = set_position(settings.data, line);
        } else if (!strncmp(line, "go", 2) && session) {
            battle game = ((rithmo_state *)arithmo_session_position(session)->state)->game;
            move best = 0;
            search(&game, depth, -2 * WIN, 2 * WIN, &best);
            printf("bestmove %s\n", move_name(best).text);
        }
        fflush(stdout);
    }
    arithmo_session_free(session);
    arithmo_text_free(&settings);
    return 0;
}
