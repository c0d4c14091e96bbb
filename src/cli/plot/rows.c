#include "cli/plot/chart.h"

typedef struct {
    row_visit *visit;
    void *context;
    bool past_header, negative;
    int count;
    double cells[4];
} reader;

static bool read_csv(void *context, const char *bytes, size_t length) {
    reader *csv = context;
    for (const char *c = bytes; c < bytes + length; c++) {
        double *cell = &csv->cells[csv->count];
        csv->negative |= *c == '-';
        *cell = is_digit(*c) ? *cell * 10 + (csv->negative ? '0' - *c : *c - '0')
                : *c == 'w'  ? 1
                             : *cell;
        csv->negative &= *c != ',' && *c != '\n';
        csv->count += *c == ',' && csv->count + 1 < (int)COUNT_OF(csv->cells);
        if (*c != '\n')
            continue;
        if (csv->past_header)
            csv->visit(csv->context, csv->cells, csv->count + 1);
        *csv = (reader){csv->visit, csv->context, true};
    }
    return true;
}

bool each_row(const chart *figure, bool losing, row_visit *visit, void *context,
              arithmo_error *error) {
    arithmo_range range = figure->range;
    range.format = ARITHMO_CSV;
    return (losing ? arithmo_losing
                   : arithmo_table)(figure->rules, &range, figure->job,
                                    (arithmo_sink){read_csv, &(reader){visit, context}}, error);
}
