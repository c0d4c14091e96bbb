/* The moves of a record, with their numbers, comments and closing result. */
#include "play/session.h"

/* The longest move that a person types as several words: "take 4 from heap 2". */
enum { MOST_WORDS = 7 };

typedef struct {
    arithmo_session *session;
    const char *at;
    size_t line;
    arithmo_text word, comment;
    arithmo_turn turn;
    arithmo_error cause;
} reader;

static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};

const char *result_text(arithmo_result result) {
    return results[result];
}

bool read_result(const char *text, arithmo_result *result) {
    for (*result = ARITHMO_NONE; *result < ARITHMO_DRAWN; ++*result)
        if (!strcmp(text, results[*result]))
            return true;
    return !strcmp(text, results[ARITHMO_DRAWN]) || !strcmp(text, "½-½") || !strcmp(text, "1/2");
}

static bool ends_word(char c) {
    return !c || is_space(c) || c == '{' || c == ';';
}

/* Reads up to `words` words of one line, less a comma or marks like "!?" after the last. */
static const char *read_words(reader *moves, int words) {
    const char *end = moves->at;
    while (words-- > 0) {
        while (*end == ' ' || *end == '\t')
            end++;
        if (ends_word(*end))
            return NULL;
        while (!ends_word(*end))
            end++;
        if (end[-1] == ',' && words > 0)
            return NULL;
    }
    size_t length = (size_t)(end - moves->at);
    while (length > 1 && strchr(",!?", moves->at[length - 1]))
        length--;
    arithmo_text_clear(&moves->word);
    arithmo_text_add_bytes(&moves->word, moves->at, length);
    return end;
}

/* A move is one word. Only if that word is no move are longer phrases tried, longest first. */
static bool read_move(reader *moves, const char *end) {
    const char *typed = arithmo_text_string(&moves->word);
    bool played = arithmo_session_play(moves->session, typed, &moves->turn, &moves->cause);
    for (int words = MOST_WORDS; !played && words > 1 && moves->cause.code == ARITHMO_BAD_INPUT;
         words--) {
        end = read_words(moves, words);
        played = end && arithmo_session_play(moves->session, arithmo_text_string(&moves->word),
                                             &moves->turn, NULL);
    }
    if (played)
        moves->at = end;
    return played;
}

/* Comments in a row are gathered, and kept as one when the next move comes. */
static bool read_comment(reader *moves) {
    bool braced = *moves->at == '{';
    const char *start = moves->at + 1, *end = start + strcspn(start, braced ? "}" : "\n");
    if (braced && !*end)
        return BAD_INPUT(&moves->cause, "the comment %s has no closing brace", QUOTE(moves->at));
    for (const char *c = start; c < end; c++) {
        moves->line += moves->line && *c == '\n';
        if (is_space(*c))
            continue;
        if (moves->comment.length && (c == start || is_space(c[-1])))
            text_add_char(&moves->comment, ' ');
        text_add_char(&moves->comment, *c);
    }
    moves->at = end + braced;
    return true;
}

static bool keep_comment(reader *moves) {
    bool ok = arithmo_text_check(&moves->comment, &moves->cause) &&
              (!moves->comment.length ||
               arithmo_session_set_comment(moves->session, moves->session->length,
                                           moves->comment.data, &moves->cause));
    arithmo_text_clear(&moves->comment);
    return ok;
}

static bool read_moves(reader *moves, arithmo_result *result) {
    for (bool closed = false; *moves->at;) {
        const char *at = moves->at;
        size_t digits = strspn(at, "0123456789");
        if (is_space(*at) || *at == ',' || *at == '.') {
            moves->line += moves->line && *at == '\n';
            moves->at++;
        } else if (*at == '{' || *at == ';') {
            if (!read_comment(moves))
                return false;
        } else if (digits > 0 && at[digits] == '.') {
            moves->at += digits; /* a move number */
        } else {
            const char *end = read_words(moves, 1), *word = arithmo_text_string(&moves->word);
            arithmo_result stated;
            if (!arithmo_text_check(&moves->word, &moves->cause))
                return false;
            if (*at == '[')
                return BAD_INPUT(&moves->cause,
                                 "the tag %s comes after the moves: a record holds "
                                 "one game, with its tags first",
                                 QUOTE(word));
            if (closed)
                return BAD_INPUT(&moves->cause, "%s comes after the result", QUOTE(word));
            closed = read_result(word, &stated);
            if (closed)
                *result = stated, moves->at = end;
            else if (!keep_comment(moves) || !read_move(moves, end))
                return false;
        }
    }
    return keep_comment(moves);
}

bool play_movetext(arithmo_session *session, const char *text, size_t line, arithmo_result *result,
                   arithmo_error *error) {
    reader moves = {.session = session, .at = text, .line = line};
    bool ok = read_moves(&moves, result);
    if (!ok && line)
        arithmo_fail(error, moves.cause.code, "line %zu, move %zu: %s", moves.line,
                     session->length + 1, moves.cause.message);
    else if (!ok)
        arithmo_fail(error, moves.cause.code, "move %zu: %s", session->length + 1,
                     moves.cause.message);
    arithmo_text_free(&moves.word);
    arithmo_text_free(&moves.comment);
    arithmo_turn_free(&moves.turn);
    return ok;
}
