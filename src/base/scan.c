/* Reading words and characters. */
#include "base/base.h"

bool same_word(const char *a, const char *b) {
    while (*a && to_lower(*a) == to_lower(*b))
        a++, b++;
    return !*a && !*b;
}

int choice_index(const char *choices, const char *word) {
    for (int index = 0;; index++) {
        size_t length = strcspn(choices, "|"), same = 0;
        while (same < length && to_lower(choices[same]) == to_lower(word[same]))
            same++;

        if (same == length && !word[same])
            return index;
        if (!choices[length])
            return -1;
        choices += length + 1;
    }
}

bool skip_word(const char **text, const char *word) {
    const char *at = *text;
    while (*word && to_lower(*at) == to_lower(*word))
        at++, word++;
    if (*word || is_letter(*at))
        return false;
    *text = skip_spaces(at);
    return true;
}

bool next_word(const char **text, const char *separators, arithmo_text *word) {
    const char *start = *text;
    while (*start && (is_space(*start) || strchr(separators, *start)))
        start++;
    const char *end = start;
    while (*end && !is_space(*end) && !strchr(separators, *end))
        end++;
    arithmo_text_clear(word);
    arithmo_text_add_bytes(word, start, (size_t)(end - start));
    *text = end;
    return end > start && !word->failed;
}

size_t utf8_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return 0;

    /* The second byte's range rules out long forms, surrogates, and whatever is past U+10FFFF. */
    unsigned least = bytes[0] == 0xe0 ? 0xa0 : bytes[0] == 0xf0 ? 0x90 : 0x80;
    unsigned most = bytes[0] == 0xed ? 0x9f : bytes[0] == 0xf4 ? 0x8f : 0xbf;
    if (bytes[1] < least || bytes[1] > most)
        return 0;

    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    for (size_t i = 2; i < length; i++)
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

size_t printable_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    bool control = bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0);
    return control ? 0 : utf8_length(text);
}
