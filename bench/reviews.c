/* Whether the coach's figures for Rithmomachia hold up, in games between two club players.
 *
 *   reviews chances RULES GAMES NODES    the chances that a search gives, against the results
 *   reviews blunders RULES GAMES NODES   the blunders that a default review calls, against a search
 *                                        of so many nodes
 */
#include "arithmo/arithmo.h"
#include "base/base.h"

#include <math.h>

enum { OPENING = 4, CLUB = 3, BANDS = 5, PLIES_APART = 3 };

typedef struct {
    double positions[BANDS], chances[BANDS], points[BANDS]; /* for the side that is ahead */
    double losses[7]; /* logarithmic, with the odds raised to the powers below */
    int blunders, still_blunders, now_mistakes;
} findings;

static const double powers[] = {0.5, 0.7, 0.85, 1, 1.2, 1.5, 2};

static void require(bool ok) {
    if (!ok) {
        fputs("usage: reviews chances|blunders RULES GAMES NODES\n", stderr);
        exit(2);
    }
}

static arithmo_session *play(arithmo_rules *rules, uint64_t seed) {
    arithmo_session *game = arithmo_session_new(rules, NULL, NULL);
    arithmo_text move = {0};
    require(game);
    while (arithmo_session_status(game).result == ARITHMO_NONE) {
        int level = arithmo_session_length(game) < OPENING ? 1 : CLUB;
        require(arithmo_choose(arithmo_session_position(game), level, random_next(&seed), NULL,
                               &move, NULL) &&
                arithmo_session_play(game, move.data, NULL, NULL));
    }
    arithmo_text_free(&move);
    return game;
}

/* Of one move alone. */
static arithmo_judgement judge(arithmo_rules *rules, const arithmo_position *before,
                               const char *move, uint64_t nodes) {
    arithmo_text start = {0};
    arithmo_review review = {0};
    arithmo_position_write(before, &start);
    arithmo_session *alone = arithmo_session_new(rules, arithmo_text_string(&start), NULL);
    require(alone && arithmo_session_play(alone, move, NULL, NULL) &&
            arithmo_review_game(alone, &(arithmo_job){.nodes = nodes}, &review, NULL));

    arithmo_judgement found = {review.moves[0].verdict, .before = review.moves[0].before};
    arithmo_review_free(&review);
    arithmo_session_free(alone);
    arithmo_text_free(&start);
    return found;
}

static void note_chance(findings *found, double chance, double points) {
    if (chance < 0.5)
        chance = 1 - chance, points = 1 - points;
    if (chance > 0.9999) /* a win that has been seen says nothing of the scale */
        return;

    int band = MIN((int)((chance - 0.5) * 2 * BANDS), BANDS - 1);
    found->positions[band]++;
    found->chances[band] += chance;
    found->points[band] += points;
    for (size_t i = 0; i < COUNT_OF(powers); i++) {
        double bent = 1 / (1 + pow((1 - chance) / chance, powers[i]));
        found->losses[i] -= points * log(bent) + (1 - points) * log(1 - bent);
    }
}

static void study(findings *found, arithmo_rules *rules, const arithmo_session *game, bool blunders,
                  uint64_t nodes) {
    arithmo_result result = arithmo_session_status(game).result;
    double points = result == ARITHMO_DRAWN ? 0.5 : result == ARITHMO_P1_WIN;
    arithmo_position *at = arithmo_position_copy(arithmo_session_start(game), NULL);
    arithmo_review review = {0};
    require(at && (!blunders || arithmo_review_game(game, NULL, &review, NULL)));

    for (size_t ply = 0; ply < arithmo_session_length(game); ply++) {
        const char *move = arithmo_session_move(game, ply);
        if (!blunders && ply >= OPENING && ply % PLIES_APART == 0)
            note_chance(found, judge(rules, at, move, nodes).before, points);
        if (blunders && review.moves[ply].verdict == ARITHMO_BLUNDER) {
            arithmo_verdict verdict = judge(rules, at, move, nodes).verdict;
            found->blunders++;
            found->still_blunders += verdict == ARITHMO_BLUNDER;
            found->now_mistakes += verdict == ARITHMO_MISTAKE;
        }
        require(arithmo_position_play(at, move, NULL, NULL));
    }
    arithmo_review_free(&review);
    arithmo_position_free(at);
}

static void print_chances(const findings *found) {
    size_t best = 0;
    for (size_t i = 0; i < COUNT_OF(powers); i++)
        best = found->losses[i] < found->losses[best] ? i : best;
    for (int band = 0; band < BANDS; band++)
        if (found->positions[band] > 0)
            printf("%5.0f positions said %.0f%%, and got %.0f%%\n", found->positions[band],
                   100 * found->chances[band] / found->positions[band],
                   100 * found->points[band] / found->positions[band]);
    printf("the odds fit best when raised to the power %g\n", powers[best]);
}

int main(int count, char **words) {
    uint64_t games = 0, nodes = 0;
    require(count == 5 && choice_index("chances|blunders", words[1]) >= 0 &&
            arithmo_read_count(words[3], &games, NULL) &&
            arithmo_read_count(words[4], &nodes, NULL));
    arithmo_rules *rules = arithmo_rules_open("rithmo", words[2], NULL);
    bool blunders = same_word(words[1], "blunders");
    require(rules);

    findings found = {0};
    for (uint64_t seed = 1; seed <= games; seed++) {
        arithmo_session *game = play(rules, mix(seed));
        study(&found, rules, game, blunders, nodes);
        arithmo_session_free(game);
    }

    if (blunders)
        printf("of %d blunders, %d are blunders still, and %d are mistakes\n", found.blunders,
               found.still_blunders, found.now_mistakes);
    else
        print_chances(&found);
    arithmo_rules_close(rules);
    return 0;
}
