/* The search's short cuts, against the plain ways of doing the same. */
#include "games/rithmo/engine/engine.h"
#include "games/rithmo/rithmo.h"
#include "support.h"

enum { GAMES = 6, PLIES = 600, PLIES_PER_OUTLOOK = 100 };

/* Is given a game, and a random move that it has not yet made. */
typedef void check(searcher *work, move m);

/* The outlook is left to grow old, as it does in a deep search. */
static void in_random_games(check *visit) {
    static const char *const settings[] = {"victory=great", "preset=proper", "victory=bodies:40"};
    searcher *work = calloc(1, sizeof *work);
    assert_non_null(work);
    for (uint64_t game = 0, seed = 1; game < GAMES; game++) {
        arithmo_position *start = position_of("rithmo", settings[game % COUNT_OF(settings)], NULL);
        const battle *opening = &((const rithmo_state *)start->state)->game;
        engine *kept = engine_of(opening->board.variant, NULL);
        assert_non_null(kept);
        searcher_start(work, &kept->shared, opening);
        for (board *b = &work->game.board; b->ply < PLIES && ending_of(&work->game) == GOES_ON;) {
            if (b->ply % PLIES_PER_OUTLOOK == 0)
                outlook_prepare(&kept->shared.view, b, &kept->distance, kept->weights, true);
            move moves[MAX_MOVES];
            move m = moves[random_below(&seed, (uint32_t)list_moves(b, moves))];
            for (int side = ODD; side <= EVEN; side++)
                find_threats(&kept->shared.view, b, side, &work->frames[0].found[side]);
            const threats *own = &work->frames[0].found[b->side];
            if (own->count && is_legal(b, own->blows[0]) && random_below(&seed, 2))
                m = own->blows[0];
            visit(work, m);
            make_move(&work->game, m, &work->frames[0].record);
        }
        arithmo_position_free(start);
    }
    free(work);
}

static void check_updates(searcher *work, move m) {
    const outlook *view = &work->shared->view;
    const board *b = &work->game.board;
    frame *before = &work->frames[0];
    int standing = evaluate_standing(view, b);
    make_move(&work->game, m, &before->record);
    for (int side = ODD; side <= EVEN && !before->record.count; side++) {
        threats fresh = {0}, updated = {0};
        find_threats(view, b, side, &fresh);
        update_threats(view, b, side, &before->found[side], b->at[move_to(m)], &updated);
        assert_memory_equal(fresh.duels, updated.duels, sizeof fresh.duels);
        assert_memory_equal(fresh.blows, updated.blows, sizeof fresh.blows);
        assert_int_equal(evaluate_threats(view, b, side, &fresh),
                         evaluate_threats(view, b, side, &updated));
        /* They round differently. */
        assert_true(abs(update_standing(view, b, standing, m) - evaluate_standing(view, b)) <= 1);
    }
    unmake_move(&work->game, m, &before->record);
}

TEST(an_updated_judgement_equals_a_fresh_one) {
    in_random_games(check_updates);
}

/* The killers and the favourite are left from earlier plies, so some are illegal and some alike. */
static void check_picker(searcher *work, move m) {
    const board *b = &work->game.board;
    frame *here = &work->frames[0];
    here->killers[b->ply % 3 % 2] = m;
    picker moves;
    picker_start(&moves, work, here, here->killers[b->ply % 5 % 2]);
    move legal[MAX_MOVES];
    int left = list_moves(b, legal);
    for (move next; (next = picker_next(&moves, false));) {
        int at = 0;
        while (at < left && legal[at] != next)
            at++;
        assert_true(at < left);
        legal[at] = legal[--left];
    }
    assert_int_equal(left, 0);
    reward_move(work, m, 1000);
}

TEST(the_picker_hands_out_each_legal_move_once) {
    in_random_games(check_picker);
}

TEST(a_pyramid_does_not_threaten_with_a_shape_that_it_has_lost) {
    arithmo_position *position = position_of("rithmo", NULL, "P16.9.4.1@d4 T30@d8 even");
    board b = ((const rithmo_state *)position->state)->game.board;
    engine *kept = engine_of(b.variant, NULL);
    assert_non_null(kept);
    outlook_prepare(&kept->shared.view, &b, &kept->distance, kept->weights, false);
    threats found;
    find_threats(&kept->shared.view, &b, EVEN, &found);
    assert_int_equal(found.count, 1);
    int pyramid = b.pyramid[EVEN];
    board_lift(&b, pyramid);
    board_set_layers(&b, EVEN, b.layers[EVEN] & 3 << 4); /* its two circles */
    board_put(&b, pyramid, EVEN, b.square[pyramid]);
    find_threats(&kept->shared.view, &b, EVEN, &found);
    assert_int_equal(found.count, 0);
    arithmo_position_free(position);
}

/* T6 would finish the line 2, 4, 6 by marching from e9 to e11, but C3 stands in the way. */
TEST(a_plan_goes_round_whoever_blocks_it) {
    arithmo_position *position =
        position_of("rithmo", "victory=great", "S289@a1,T6@e9,C2@c11p,C4@d11p C3@e10 even");
    battle game = ((const rithmo_state *)position->state)->game;
    engine *kept = engine_of(game.board.variant, NULL);
    assert_non_null(kept);
    const outlook *view = &kept->shared.view;
    outlook_prepare(&kept->shared.view, &game.board, &kept->distance, kept->weights, true);
    assert_int_equal(triumph_cost(view, &game.board, EVEN), 3);
    move onward, idle;
    OK(read_move(&game.board, "e9g9", &onward, &error));
    OK(read_move(&game.board, "a1a4", &idle, &error));
    assert_true(haste_of(view, &game, onward) > 0);
    assert_int_equal(haste_of(view, &game, idle), 0);
    arithmo_position_free(position);
}

/* T9 completes the block, but no march can bring him to g15, so some mark must be given up. */
TEST(a_man_who_cannot_march_back_is_not_counted_on) {
    arithmo_position *position =
        position_of("rithmo", "victory=greater", "S15@f14p,S25@g14p,S45@f15p,T9@g15 C3@a1 even");
    const board *b = &((const rithmo_state *)position->state)->game.board;
    engine *kept = engine_of(b->variant, NULL);
    assert_non_null(kept);
    outlook_prepare(&kept->shared.view, b, &kept->distance, kept->weights, true);
    assert_true(triumph_cost(&kept->shared.view, b, EVEN) > 2);
    arithmo_position_free(position);
}

MAIN(RUN(an_updated_judgement_equals_a_fresh_one), RUN(the_picker_hands_out_each_legal_move_once),
     RUN(a_pyramid_does_not_threaten_with_a_shape_that_it_has_lost),
     RUN(a_plan_goes_round_whoever_blocks_it), RUN(a_man_who_cannot_march_back_is_not_counted_on))
