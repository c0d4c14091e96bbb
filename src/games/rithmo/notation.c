/* Squares, men and positions as text. */
#include "games/rithmo/rithmo.h"

enum { MAX_COUNT = 100000000, POSITION_WORDS = 7 };

name square_name(int square) {
    name written;
    snprintf(written.text, sizeof written.text, "%c%d", 'a' + file_of(square), rank_of(square) + 1);
    return written;
}

name move_name(move m) {
    name written;
    snprintf(written.text, sizeof written.text, "%s%s%s", SQUARE_NAME(move_from(m)),
             SQUARE_NAME(move_to(m)), kind_of(m) == PROCLAIMED ? "p" : "");

    for (int prisoner = 0; entry_file(m, prisoner) >= 0; prisoner++) {
        size_t used = strlen(written.text);
        snprintf(written.text + used, sizeof written.text - used, "%s%c", prisoner ? "" : "@",
                 'a' + entry_file(m, prisoner));
    }
    return written;
}

name man_name(const board *b, int man) {
    name written;
    snprintf(written.text, sizeof written.text, "%c%d",
             is_pyramid(b, man) ? 'P' : shape_letter(__builtin_ctz(b->shapes[man])),
             b->number[man]);
    return written;
}

name man_on(const board *b, int man, int square) {
    name written;
    snprintf(written.text, sizeof written.text, "%s %s", man_name(b, man).text,
             SQUARE_NAME(square));
    return written;
}

/* -1 if there is no number, and MAX_COUNT + 1 for any that is larger. */
static int read_number(const char **text) {
    int number = is_digit(**text) ? 0 : -1;
    for (; is_digit(**text); ++*text)
        number = MIN(number * 10 + **text - '0', MAX_COUNT + 1);
    return number;
}

int read_square(const char **text) {
    if (!is_letter(**text))
        return OFF_BOARD;
    int file = to_lower(*(*text)++) - 'a';
    return square_at(file, read_number(text) - 1);
}

static bool read_layers(board *b, int man, int side, const char **rest, const char *text,
                        arithmo_error *error) {
    if (b->pyramid[side] != NOBODY)
        return BAD_INPUT(error, "%s is %s's second pyramid", QUOTE(text), side_name(side));
    unsigned layers = 0;
    do {
        ++*rest;
        int number = read_number(rest), layer = 0;
        while (layer < layer_count(side) && layer_number(side, layer) != number)
            layer++;
        if (layer == layer_count(side) || layers >> layer & 1)
            return BAD_INPUT(error,
                             "%s: %s's pyramid has each of the squares from %d down to %d "
                             "at most once as a layer",
                             QUOTE(text), side_name(side), layer_number(side, 0),
                             layer_number(side, layer_count(side) - 1));
        layers |= 1U << layer;
    } while (**rest == '.');
    b->pyramid[side] = (uint8_t)man;
    board_set_layers(b, side, layers);
    return true;
}

static bool read_kind(board *b, int man, int side, const char **rest, const char *text,
                      arithmo_error *error) {
    static const char letters[] = "cts";
    if (to_lower(*text) == 'p')
        return read_layers(b, man, side, rest, text, error);
    const char *letter = strchr(letters, to_lower(*text));
    if (!letter)
        return BAD_INPUT(error, "%s is no man: he starts with C, T, S or P, as in T12@d8",
                         QUOTE(text));
    ++*rest;
    int number = read_number(rest);
    if (number < 1 || number > MAX_NUMBER)
        return BAD_INPUT(error, "%s needs a number from 1 to %d", QUOTE(text), MAX_NUMBER);
    b->number[man] = (uint16_t)number;
    b->shapes[man] = (uint8_t)(1 << (letter - letters));
    return true;
}

static bool read_man(board *b, int side, const char *text, arithmo_error *error) {
    int man = count_squares(occupied(b));
    if (man == MAX_MEN)
        return BAD_INPUT(error, "the board holds at most %d men, and %s is one more", MAX_MEN,
                         QUOTE(text));
    const char *rest = text;
    if (!read_kind(b, man, side, &rest, text, error))
        return false;
    int square = *rest++ == '@' ? read_square(&rest) : OFF_BOARD;
    bool placed = square != OFF_BOARD && to_lower(*rest) == 'p';
    if (square == OFF_BOARD || rest[placed])
        return BAD_INPUT(error, "%s needs a square from a1 to h16, as in T12@d8", QUOTE(text));
    if (b->at[square] != NOBODY)
        return BAD_INPUT(error, "%s is a second man on %s", QUOTE(text), SQUARE_NAME(square));
    if (placed && man == b->pyramid[side])
        return BAD_INPUT(error, "%s is a pyramid, which cannot be placed", QUOTE(text));
    if (placed && count_squares(b->placed & b->men[side]) == MAX_PLACED)
        return BAD_INPUT(error, "%s is a fourth placed man, and a side has at most three",
                         QUOTE(text));
    board_put(b, man, side, square);
    b->placed |= placed ? bit(square) : 0;
    return true;
}

static bool read_men(board *b, int side, const char *text, arithmo_error *error) {
    arithmo_text word = {0};
    bool ok = true;
    for (const char *rest = text; ok && strcmp(text, "-") != 0 && next_word(&rest, ",", &word);)
        ok = read_man(b, side, word.data, error);
    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    return ok;
}

/* Reads numbers that are joined by slashes. */
static bool read_counts(const char *text, int *const *counts, int count, const char *form,
                        arithmo_error *error) {
    const char *rest = text;
    for (int i = 0; i < count; i++) {
        *counts[i] = read_number(&rest);
        if (*counts[i] < 0 || *rest++ != (i + 1 < count ? '/' : '\0'))
            return BAD_INPUT(error, "%s is not %s", QUOTE(text), form);
        if (*counts[i] > MAX_COUNT)
            return OVER_LIMIT(error, "a position's counts are at most 10^8, unlike %s",
                              QUOTE(text));
    }
    return true;
}

static bool read_word(board *b, int index, const char *word, arithmo_error *error) {
    int side = index == 0 || index == 3 ? EVEN : ODD;
    tally *taken = &b->taken[side];
    if (index < 2)
        return read_men(b, side, word, error);
    if (index == 2) {
        b->side = same_word(word, "even") ? EVEN : ODD;
        return same_word(word, side_name(b->side)) ||
               BAD_INPUT(error, "the side to move is odd or even, not %s", QUOTE(word));
    }
    if (index < 5)
        return read_counts(word, (int *[]){&taken->men, &taken->sum, &taken->digits}, 3,
                           "a tally of men/sum/digits, such as 3/21/4", error);
    if (index < POSITION_WORDS)
        return read_counts(word, (int *[]){index == 5 ? &b->quiet : &b->ply}, 1,
                           "a number of plies", error);
    return BAD_INPUT(error, "a position has at most seven words, and %s is an eighth", QUOTE(word));
}

bool read_board(board *b, const rithmo_variant *variant, const char *text, arithmo_error *error) {
    if (!strcmp(text, "start")) {
        board_set_up(b, variant);
        return true;
    }
    board_clear(b, variant);
    arithmo_text word = {0};
    int words = 0;
    bool ok = true;
    for (const char *rest = text; ok && next_word(&rest, "", &word);)
        ok = read_word(b, words++, word.data, error);
    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    board_reckon(b, ODD);
    board_reckon(b, EVEN);
    b->hash = board_hash(b);
    return ok && (words >= 3 || BAD_INPUT(error,
                                          "%s is too short: a position has Even's men, Odd's men "
                                          "and the side to move, as in 'T6@d6 T12@d8 even'",
                                          QUOTE(text)));
}

static void write_men(const board *b, int side, arithmo_text *out) {
    for (bitboard men = b->men[side]; men;) {
        int square = pop_square(&men), man = b->at[square];
        if (man != b->pyramid[side])
            arithmo_text_add(out, man_name(b, man).text);
        for (unsigned left = man == b->pyramid[side] ? b->layers[side] : 0; left; left &= left - 1)
            arithmo_text_format(out, "%c%d", left == b->layers[side] ? 'P' : '.',
                                layer_number(side, __builtin_ctz(left)));
        arithmo_text_format(out, "@%s%s%s", SQUARE_NAME(square), is_placed(b, square) ? "p" : "",
                            men ? "," : "");
    }
    arithmo_text_add(out, b->men[side] ? " " : "- ");
}

void write_board(const board *b, arithmo_text *out) {
    write_men(b, EVEN, out);
    write_men(b, ODD, out);
    arithmo_text_add(out, b->side == ODD ? "odd" : "even");
    for (int side = EVEN; side >= ODD; side--)
        arithmo_text_format(out, " %d/%d/%d", b->taken[side].men, b->taken[side].sum,
                            b->taken[side].digits);
    arithmo_text_format(out, " %d %d", b->quiet, b->ply);
}
