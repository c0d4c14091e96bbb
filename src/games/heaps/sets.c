/* Reading a subtraction set, from a game's name or from a file as people save one. */
#include "arithmo/rules.h"
#include "base/decode.h"
#include "games/heaps/heaps.h"

typedef struct {
    uint64_t *items;
    size_t count, capacity;
} amount_list;

static bool add_amount(amount_list *list, const char *word, arithmo_error *error) {
    uint64_t amount;
    if (!arithmo_read_count(word, &amount, error))
        return false;
    if (amount == 0)
        return BAD_INPUT(error, "a move must take something, so %s cannot be an amount",
                         QUOTE(word));
    if (list->count == MAX_LISTED)
        return OVER_LIMIT(error, "a set has at most %s amounts, and %s is one more",
                          GROUPED(MAX_LISTED), QUOTE(word));
    if (!reserve(&list->items, &list->capacity, list->count + 1, sizeof amount))
        return no_memory(error);
    list->items[list->count++] = amount;
    return true;
}

static bool add_amounts(amount_list *list, const char *text, arithmo_error *error) {
    arithmo_text word = {0};
    bool ok = true;
    while (ok && next_word(&text, ",;|{}[]()\"'", &word))
        ok = add_amount(list, word.data, error);
    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    return ok;
}

/* Writes the amounts in order, each once, and frees them. */
static bool write_amounts(amount_list *list, bool ok, arithmo_text *out, arithmo_error *error) {
    ok = ok && (list->count ||
                BAD_INPUT(error, "the set is empty: give its amounts, as in 'subtract:1,3,4'"));
    if (ok)
        qsort(list->items, list->count, sizeof *list->items, rising_numbers);
    for (size_t i = 0; ok && i < list->count; i++)
        if (i == 0 || list->items[i] != list->items[i - 1])
            arithmo_text_format(out, "%s%" PRIu64, i ? "," : "", list->items[i]);
    free(list->items);
    return ok && arithmo_text_check(out, error);
}

bool read_amounts(const char *text, arithmo_text *spelt, arithmo_error *error) {
    for (const amount_sequence *sequence = amount_sequences; sequence->name; sequence++)
        if (same_word(text, sequence->name)) {
            arithmo_text_add(spelt, sequence->name);
            return true;
        }
    if (is_letter(*text) || *text == '@')
        return BAD_INPUT(error,
                         "%s is not a list of amounts, nor one of squares, cubes, primes, "
                         "triangular, fibonacci and factorials",
                         QUOTE(text));
    amount_list list = {0};
    return write_amounts(&list, add_amounts(&list, text, error), spelt, error);
}

/* Before the first amount, a line that starts with a word is a header, unless it ends in a list, as
 * "S = {1, 3, 4}" does. */
static const char *after_header(const char *line) {
    const char *first = line + strspn(line, " \t,;|{[(\"'"), *label = strpbrk(line, "=:");
    if (is_digit(*first) || (*first && strchr("+-.", *first) && is_digit(first[1])))
        return line;
    const char *list = label ? label + 1 + strspn(label + 1, " \t") : "";
    return *list && (*label == '=' || strchr("{[(", *list)) ? list : "";
}

bool arithmo_read_set(const char *bytes, size_t length, arithmo_text *game, arithmo_error *error) {
    arithmo_text text = {0};
    amount_list list = {0};
    arithmo_error cause;
    bool ok = decode_text(bytes, length, &text, error);
    char *line = text.data;
    for (size_t number = 1; ok && line; number++) {
        char *end = strchr(line, '\n');
        line[strcspn(line, "#\n")] = '\0';
        ok = add_amounts(&list, list.count ? line : after_header(line), &cause) ||
             FAIL(error, cause.code, "line %zu: %s", number, cause.message);
        line = end ? end + 1 : NULL;
    }
    arithmo_text_free(&text);
    arithmo_text_add(game, "subtract:");
    return write_amounts(&list, ok, game, error);
}
