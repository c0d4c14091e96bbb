#include "play/link/packing.h"

#include "base/base.h"

/* The first letters stand for a place each. A later one starts a pair. There is no punctuation,
 * which a chat program might cut from a link's end. */
static const char letters[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { LETTERS = sizeof letters - 1, LONE_LETTERS = 46, MOST_PLACES = 1000 };

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Too many to list count as none. */
static bool list_in_order(const arithmo_position *position, arithmo_list *moves,
                          arithmo_error *error) {
    bool truncated;
    if (!arithmo_position_moves(position, MOST_PLACES, moves, &truncated, error))
        return false;

    if (truncated)
        arithmo_list_cut(moves, 0);
    if (moves->count)
        qsort(moves->items, moves->count, sizeof *moves->items, by_bytes);
    return true;
}

static void add_place(size_t place, arithmo_text *out) {
    if (place < LONE_LETTERS) {
        text_add_char(out, letters[place]);
        return;
    }
    text_add_char(out, letters[LONE_LETTERS + (place - LONE_LETTERS) / LETTERS]);
    text_add_char(out, letters[(place - LONE_LETTERS) % LETTERS]);
}

static size_t read_letter(const char **packed) {
    const char *found = **packed ? strchr(letters, *(*packed)++) : NULL;
    return found ? (size_t)(found - letters) : MOST_PLACES;
}

static size_t read_place(const char **packed) {
    size_t first = read_letter(packed);
    return first < LONE_LETTERS
               ? first
               : LONE_LETTERS + (first - LONE_LETTERS) * LETTERS + read_letter(packed);
}

bool pack_moves(const arithmo_session *session, arithmo_text *out, arithmo_error *error) {
    arithmo_position *at = arithmo_position_copy(arithmo_session_start(session), error);
    arithmo_list moves = {0};
    bool ok = at != NULL;

    for (size_t ply = 0; ok && ply < arithmo_session_length(session); ply++) {
        const char *move = arithmo_session_move(session, ply);
        ok = list_in_order(at, &moves, error) && arithmo_position_play(at, move, NULL, error);
        char **found = ok && moves.count
                           ? bsearch(&move, moves.items, moves.count, sizeof move, by_bytes)
                           : NULL;
        if (!found) {
            arithmo_text_clear(out);
            break;
        }
        add_place((size_t)(found - moves.items), out);
    }

    arithmo_list_free(&moves);
    arithmo_position_free(at);
    return ok && arithmo_text_check(out, error);
}

bool play_packed(arithmo_session *session, const char *packed, arithmo_error *error) {
    arithmo_list moves = {0};
    bool ok = true;
    while (ok && *packed) {
        size_t place = read_place(&packed);
        ok = list_in_order(arithmo_session_position(session), &moves, error) &&
             (place < moves.count || BAD_INPUT(error, "its move %zu is no legal move",
                                               arithmo_session_length(session) + 1)) &&
             arithmo_session_play(session, moves.items[place], NULL, error);
    }
    arithmo_list_free(&moves);
    return ok;
}
