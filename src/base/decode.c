/* Text as people save it: in any usual encoding, and through a word processor. */
#include "base/decode.h"

typedef struct {
    arithmo_text *out;
    bool after_return;
} decoder;

static void add_utf8(arithmo_text *out, uint32_t c) {
    int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    text_add_char(out, (char)(more ? (0xff80U >> more | c >> 6 * more) & 0xff : c));
    while (more--)
        text_add_char(out, (char)(0x80 | (c >> 6 * more & 0x3f)));
}

/* The plain character that a fancy one stands for, or 0 for one that shows nothing. */
static uint32_t plain(uint32_t c) {
    if (c == 0xfeff || c == 0xad || c == 0x1a || c == 0x2060 || (c >= 0x200b && c <= 0x200f))
        return 0;
    if (c == '\r' || c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029)
        return '\n';
    if (c <= ' ' || (c >= 0x7f && c <= 0xa0) || (c >= 0x2000 && c <= 0x200a) || c == 0x202f ||
        c == 0x3000)
        return ' ';
    if ((c >= 0x201c && c <= 0x201f) || c == 0xab || c == 0xbb)
        return '"';
    if (c >= 0x2018 && c <= 0x201b)
        return '\'';
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
        return '-';
    if (c >= 0xff01 && c <= 0xff5e) /* full width */
        return c - 0xff01 + '!';
    return c == 0xd7 ? 'x' : c;
}

static void emit(decoder *text, uint32_t c) {
    if (c == 0x2026)
        arithmo_text_add(text->out, "...");
    else if (plain(c) && !(c == '\n' && text->after_return))
        add_utf8(text->out, plain(c));
    text->after_return = c == '\r' || (text->after_return && !plain(c));
}

/* The length of the well-formed UTF-8 character here, or 0. */
static size_t read_utf8(const uint8_t *bytes, size_t left, uint32_t *c) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = bytes[0] < 0x80   ? 1
                    : bytes[0] < 0xc0 ? 0
                    : bytes[0] < 0xe0 ? 2
                    : bytes[0] < 0xf0 ? 3
                                      : 4;
    if (length == 0 || length > left || bytes[0] > 0xf4)
        return 0;
    *c = length == 1 ? bytes[0] : bytes[0] & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *c = *c << 6 | (bytes[i] & 0x3f);
    }
    return *c >= least[length] && *c <= 0x10ffff && (*c < 0xd800 || *c > 0xdfff) ? length : 0;
}

/* A byte that is not UTF-8 is taken as Windows-1252, which is Latin-1 but for these. */
static bool decode_bytes(decoder *text, const uint8_t *bytes, size_t length) {
    static const uint16_t windows[32] = {
        0x20ac, ' ',    0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
        0x2039, 0x152,  ' ',    0x17d,  ' ',    ' ',    0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  ' ',    0x17e,  0x178};
    for (size_t at = 0; at < length;) {
        uint32_t c = 0;
        size_t used = read_utf8(bytes + at, length - at, &c);
        if (!used)
            c = bytes[at] < 0xa0 ? windows[bytes[at] - 0x80] : bytes[at];
        if (c == 0)
            return false;
        emit(text, c);
        at += MAX(used, 1);
    }
    return true;
}

static bool decode_utf16(decoder *text, const uint8_t *bytes, size_t length, bool big_endian) {
    uint32_t high = 0;
    for (size_t at = 0; at + 1 < length; at += 2) {
        uint32_t unit = (uint32_t)bytes[at + !big_endian] << 8 | bytes[at + big_endian];
        if (unit == 0)
            return false;
        if (unit < 0xd800 || unit > 0xdfff)
            emit(text, unit);
        else if (unit >= 0xdc00)
            emit(text, high ? 0x10000 + ((high - 0xd800) << 10) + (unit - 0xdc00) : 0xfffd);
        high = unit >= 0xd800 && unit < 0xdc00 ? unit : 0;
    }
    return length % 2 == 0;
}

bool decode_text(const char *data, size_t length, arithmo_text *out, arithmo_error *error) {
    const uint8_t *bytes = (const uint8_t *)data;
    size_t zeros[2] = {0, 0}; /* UTF-16 without a mark shows by where its zero bytes fall */
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += bytes[i] == 0;
    bool big = length >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff;
    bool little = length >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe;
    decoder text = {out, false};
    bool ok = big || little || MAX(zeros[0], zeros[1]) > length / 4
                  ? decode_utf16(&text, bytes, length, big || (!little && zeros[0] > zeros[1]))
                  : decode_bytes(&text, bytes, length);
    return arithmo_text_check(out, error) &&
           (ok || BAD_INPUT(error, "this is not text in UTF-8 or UTF-16: save it as plain text"));
}
