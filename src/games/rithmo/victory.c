#include "games/rithmo/victory.h"

/* Fills in a figure from offsets. False if it strays outside. */
static bool lay(figure *shape, int square, const int (*offsets)[2], bitboard within) {
    for (int i = 0; i < shape->count; i++) {
        int at = square_at(file_of(square) + offsets[i][0], rank_of(square) + offsets[i][1]);
        if (at == OFF_BOARD || !(within & bit(at)))
            return false;
        shape->squares[i] = (uint8_t)at;
    }
    return true;
}

bool each_figure(int square, bitboard within, figure_visit *visit, void *context) {
    static const int directions[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    int offsets[4][2];
    for (int turn = 0; turn < 4; turn++)
        for (int count = 3; count <= 4; count++)
            for (int before = 0; before < count; before++) {
                figure shape = {count, .line = true};
                for (int i = 0; i < count; i++)
                    for (int axis = 0; axis < 2; axis++)
                        offsets[i][axis] = (i - before) * directions[turn][axis];
                if (lay(&shape, square, offsets, within) && visit(context, &shape))
                    return true;
            }
    for (int size = 1; size <= 2; size++)
        for (int corner = 0; corner < 4; corner++) {
            figure shape = {4, .line = false};
            for (int i = 0; i < 4; i++) {
                offsets[i][0] = size * (i % 2 - corner % 2);
                offsets[i][1] = size * (i / 2 - corner / 2);
            }
            if (lay(&shape, square, offsets, within) && visit(context, &shape))
                return true;
        }
    return false;
}

typedef struct {
    const board *b;
    figure best;
} judge;

static bool grade_figure(void *context, const figure *shape) {
    judge *work = context;
    uint64_t numbers[4];
    int rises = 0;
    for (int i = 0; i < shape->count; i++) {
        numbers[i] = work->b->number[work->b->at[shape->squares[i]]];
        rises += i > 0 && numbers[i] > numbers[i - 1];
    }
    bool ordered = !shape->line || rises == 0 || rises == shape->count - 1;
    int grade = ordered ? triumph_grade(numbers, shape->count) : 0;
    if (grade > work->best.grade) {
        work->best = *shape;
        work->best.grade = grade;
    }
    return false;
}

figure triumph_at(const board *b, int side, int square) {
    judge work = {b};
    bitboard members = b->men[side] & b->variant->enemy_camp[side];
    if (b->variant->proclaiming)
        members &= b->placed | bit(square);
    if (b->pyramid[!side] == NOBODY && members & bit(square) && count_squares(members) >= 3)
        each_figure(square, members, grade_figure, &work);
    return work.best;
}

int victory_by_triumph(const board *b, int side, int square) {
    int grade = triumph_at(b, side, square).grade;
    for (int i = 0; grade && i < b->variant->condition_count; i++)
        if (b->variant->conditions[i].grade && b->variant->conditions[i].grade <= grade)
            return i + 1;
    return 0;
}
