/* Streams a game's rows as text, CSV, JSON or a b-file. */
#include "base/json.h"
#include "base/position.h"

enum { MAX_COLUMNS = 8, FLUSH_BYTES = 1 << 16 };

struct arithmo_rows {
    arithmo_format format;
    /* A list of losing positions has no header in text. In JSON each row is one string, and in
     * a b-file each cell is a term of its own, numbered from 0. */
    bool is_list;
    const arithmo_job *job;
    arithmo_sink sink;
    arithmo_text out;
    json writer;
    const char *names[MAX_COLUMNS];
    int widths[MAX_COLUMNS];
    size_t columns, column;
    uint64_t cells;
    arithmo_text cell;
};

void arithmo_rows_column(arithmo_rows *rows, const char *name, int width) {
    assert(rows->columns < MAX_COLUMNS);
    rows->names[rows->columns] = name;
    rows->widths[rows->columns++] = rows->is_list ? 0 : MAX(width, (int)strlen(name));
}

static void add_plain_cell(arithmo_rows *rows, size_t column, const char *cell) {
    bool aligned = rows->format == ARITHMO_TEXT && !rows->is_list;
    if (column > 0)
        arithmo_text_add(&rows->out, rows->format == ARITHMO_CSV ? "," : aligned ? "  " : " ");
    size_t length = strlen(cell), width = (size_t)rows->widths[column];
    if (aligned && length < width)
        text_repeat(&rows->out, " ", width - length);
    arithmo_text_add_bytes(&rows->out, cell, length);
}

static void add_header(arithmo_rows *rows) {
    if (rows->format == ARITHMO_CSV || (rows->format == ARITHMO_TEXT && !rows->is_list)) {
        for (size_t i = 0; i < rows->columns; i++)
            add_plain_cell(rows, i, rows->names[i]);
        text_add_char(&rows->out, '\n');
    }
}

/* Moves on to the next cell, and returns its key in JSON. */
static const char *begin_cell(arithmo_rows *rows) {
    assert(rows->column < rows->columns);
    if (rows->cells++ == 0)
        add_header(rows);
    if (rows->format == ARITHMO_JSON && rows->column == 0 && !rows->is_list)
        json_open(&rows->writer, NULL, '{');
    return rows->names[rows->column++];
}

void arithmo_rows_word(arithmo_rows *rows, const char *word) {
    const char *key = begin_cell(rows);
    if (rows->format == ARITHMO_JSON && !rows->is_list) {
        json_string(&rows->writer, key, word);
    } else if (rows->format == ARITHMO_JSON) {
        arithmo_text_add(&rows->out, rows->column > 1 ? "," : rows->cells > 1 ? ", \"" : "\"");
        arithmo_text_add(&rows->out, word);
    } else if (rows->format == ARITHMO_BFILE && rows->is_list) {
        arithmo_text_format(&rows->out, "%s%" PRIu64 " %s", rows->column > 1 ? "\n" : "",
                            rows->cells - 1, word);
    } else {
        add_plain_cell(rows, rows->column - 1, word);
    }
}

static void add_digits(arithmo_rows *rows, const char *sign, uint64_t size) {
    arithmo_text_clear(&rows->cell);
    arithmo_text_add(&rows->cell, sign);
    text_add_number(&rows->cell, size);
    arithmo_rows_word(rows, arithmo_text_string(&rows->cell));
}

void arithmo_rows_position(arithmo_rows *rows, uint64_t position) {
    add_digits(rows, "", position);
}

void arithmo_rows_number(arithmo_rows *rows, int64_t number) {
    if (rows->format == ARITHMO_JSON)
        json_integer(&rows->writer, begin_cell(rows), number);
    else
        add_digits(rows, number < 0 ? "-" : "", (uint64_t)imaxabs(number));
}

void arithmo_rows_flag(arithmo_rows *rows, bool flag) {
    if (rows->format == ARITHMO_JSON)
        json_bool(&rows->writer, begin_cell(rows), flag);
    else
        arithmo_rows_word(rows, flag ? "yes" : "no");
}

void arithmo_rows_outcome(arithmo_rows *rows, arithmo_outcome outcome) {
    if (rows->format == ARITHMO_BFILE)
        arithmo_rows_number(rows, outcome == ARITHMO_WIN);
    else
        arithmo_rows_word(rows, arithmo_outcome_name(outcome));
}

void arithmo_rows_remark(arithmo_rows *rows, const char *format, ...) {
    if (rows->format != ARITHMO_TEXT)
        return;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&rows->out, format, arguments);
    va_end(arguments);
}

static bool flush(arithmo_rows *rows, arithmo_error *error) {
    if (!arithmo_text_check(&rows->out, error) || !arithmo_text_check(&rows->cell, error))
        return false;
    if (rows->out.length && !rows->sink.write(rows->sink.context, rows->out.data, rows->out.length))
        return FAIL(error, ARITHMO_FAILED, "the output could not be written");
    arithmo_text_clear(&rows->out);
    return true;
}

bool arithmo_rows_next(arithmo_rows *rows, arithmo_error *error) {
    if (rows->format != ARITHMO_JSON)
        text_add_char(&rows->out, '\n');
    else
        json_close(&rows->writer, rows->is_list ? '"' : '}');
    rows->column = 0;
    if (rows->out.length < FLUSH_BYTES && !rows->out.failed)
        return true;
    return flush(rows, error) && job_continues(rows->job, NULL, -1, error);
}

static bool write_rows(arithmo_rules *rules, const arithmo_range *range, arithmo_rows *rows,
                       arithmo_error *error) {
    const arithmo_game *game = rules->game;
    bool as_json = range->format == ARITHMO_JSON, counting = rows->is_list && range->count_only;
    if (as_json) {
        json_open(&rows->writer, NULL, '{');
        json_string(&rows->writer, "game", arithmo_rules_name(rules));
        if (!counting)
            json_open(&rows->writer, rows->is_list ? "losing" : "rows", '[');
    }
    uint64_t count = 0;
    if (rows->is_list ? !game->losing(rules->variant, range, rows->job, rows, &count, error)
                      : !game->table(rules->variant, range, rows->job, rows, error))
        return false;
    if (as_json) {
        if (!counting)
            json_close(&rows->writer, ']');
        if (rows->is_list)
            json_integer(&rows->writer, "count", (int64_t)count);
        arithmo_text_add(&rows->out, "}\n");
    } else if (counting) {
        arithmo_text_format(&rows->out, "%" PRIu64 "\n", count);
    } else if (rows->cells == 0 && rows->columns > 0) {
        add_header(rows);
    }
    return flush(rows, error);
}

static bool stream(arithmo_rules *rules, const arithmo_range *range, const arithmo_job *job,
                   arithmo_sink sink, bool is_list, arithmo_error *error) {
    if (range->has_to && range->from > range->to)
        return BAD_INPUT(error,
                         "the range is empty: --from '%" PRIu64 "' is past --to '%" PRIu64 "'",
                         range->from, range->to);
    arithmo_rows rows = {.format = range->format, .is_list = is_list, .job = job, .sink = sink};
    rows.writer.out = &rows.out;
    bool ok = write_rows(rules, range, &rows, error);
    arithmo_text_free(&rows.out);
    arithmo_text_free(&rows.cell);
    return ok;
}

bool arithmo_table(arithmo_rules *rules, const arithmo_range *range, const arithmo_job *job,
                   arithmo_sink sink, arithmo_error *error) {
    if (!rules->game->table)
        return BAD_INPUT(error, "'%s' has no table of values: try solve", rules->game->name);
    if (range->format == ARITHMO_BFILE && __builtin_popcount(range->values) != 1)
        return BAD_INPUT(error, "the format 'bfile' holds one value: choose it with --values");
    return stream(rules, range, job, sink, false, error);
}

bool arithmo_losing(arithmo_rules *rules, const arithmo_range *range, const arithmo_job *job,
                    arithmo_sink sink, arithmo_error *error) {
    if (!rules->game->losing)
        return BAD_INPUT(error, "'%s' has no list of losing positions: try %s", rules->game->name,
                         rules->game->table ? "table" : "solve");
    if (!range->has_to)
        return BAD_INPUT(error, "say how far to go, as in --to 100");
    return stream(rules, range, job, sink, true, error);
}
